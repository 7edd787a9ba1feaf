/** The files that all formats have, wherever each puts them. */
import type { TestData } from '../package.js';
import { entryName, type Contents, type ExportedFile, type Group, type Submission } from './contents.js';

/** The formats run things in the order of their names as text, where 10 comes before 2. */
const place = (index: number, count: number): string => String(index + 1).padStart(String(count).length, '0');

export function groupName(groups: readonly Group[], group: Group): string {
  return `${place(groups.indexOf(group), groups.length)}-${entryName(group.name)}`;
}

function testFiles(stem: string, { input, answer }: TestData): ExportedFile[] {
  return [
    { path: `${stem}.in`, content: input },
    { path: `${stem}.ans`, content: answer },
  ];
}

/** `separator` stands between the names of a group and its test: with "/", groups are folders. */
export function dataFiles({ samples, groups }: Contents, separator: '/' | '-'): ExportedFile[] {
  const shown = samples.flatMap((sample, index) => {
    const stem = `data/sample/${place(index, samples.length)}`;
    const dialogue =
      sample.interaction === undefined ? [] : [{ path: `${stem}.interaction`, content: sample.interaction }];
    return [...testFiles(stem, sample), ...dialogue];
  });
  const secret = groups.flatMap((group) =>
    group.tests.flatMap((test, index) => {
      const name = `${place(index, group.tests.length)}-${entryName(test.name.replace(/^.*\/\d+-/, ''))}`;
      return testFiles(`data/secret/${groupName(groups, group)}${separator}${name}`, test);
    }),
  );
  return [...shown, ...secret];
}

/** problemtools uses `run` only where there is also a `build`, which here fails early on a host without Node. */
export function validatorFiles(folder: string, code: string): ExportedFile[] {
  const script = (name: string, command: string): ExportedFile => ({
    path: `${folder}/${name}`,
    content: `#!/bin/sh\n# Needs Node.js 20 or later.\nexec ${command}\n`,
    isExecutable: true,
  });
  return [
    script('build', 'node --check "$(dirname "$0")/validator.cjs"'),
    script('run', 'node "$(dirname "$0")/validator.cjs" "$@"'),
    { path: `${folder}/validator.cjs`, content: code },
  ];
}

export function submissionFiles(folder: string, { files }: Submission): ExportedFile[] {
  return files.map(({ path, content }) => ({ path: `submissions/${folder}/${path}`, content }));
}

export const totalPoints = (groups: readonly Group[]): number => groups.reduce((sum, { points }) => sum + points, 0);
