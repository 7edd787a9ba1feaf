/** The files that all formats have, wherever each puts them. */
import { posix } from 'node:path';
import type { TestData } from '../../judging/package.js';
import {
  entryName,
  type Contents,
  type Document,
  type ExportedFile,
  type Group,
  type Layout,
  type ExportedSolution,
} from './contents.js';
import { keyOf } from './repeats.js';

/** That of Debian 12 and Ubuntu 24.04. */
export const OLDEST_NODE = 'Node 18 or later';

const ENDINGS = { markdown: 'md', latex: 'tex', html: 'html' };

export function documentFiles(stem: string, { markup, text, figures }: Document): ExportedFile[] {
  return [
    { path: `${stem}.${ENDINGS[markup]}`, content: text },
    ...figures.map(({ path, content }) => ({ path: posix.join(posix.dirname(stem), path), content })),
  ];
}

/** The formats run things in the order of their names as text, where 10 comes before 2. */
const place = (index: number, count: number): string => String(index + 1).padStart(String(count).length, '0');

export function groupName(groups: readonly Group[], group: Group): string {
  return `${place(groups.indexOf(group), groups.length)}-${entryName(group.name)}`;
}

const sampleStem = (index: number, count: number): string => `data/sample/${place(index, count)}`;

/** `separator` stands between the names of a group and its test: with "/", groups are folders. */
export function dataFiles({ samples, groups, outputCheck }: Contents, separator: '/' | '-'): ExportedFile[] {
  const firstStems = new Map<string, string>();
  const testFiles = (stem: string, test: TestData): ExportedFile[] => {
    const key = keyOf(test);
    const first = firstStems.get(key);
    firstStems.set(key, first ?? stem);
    return [
      { path: `${stem}.in`, content: test.input, sameAs: first && `${first}.in` },
      // The referee reads no answer, and BAPCtools wants none.
      { path: `${stem}.ans`, content: outputCheck.kind === 'interactive' ? '' : test.answer },
    ];
  };
  const shown = samples.flatMap((sample, index) => {
    const stem = sampleStem(index, samples.length);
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

/** BAPCtools waits a tenth of a second for the judge's first line, and Node may need longer to start. */
const SEND_INPUT = `# The game opens with the input, which need not wait for Node to start.
cat "$1"
export GRUNDY_INPUT_IS_SENT=1
`;

/** problemtools uses `run` only where there is also a `build`, which here fails early on a host without Node. */
function validatorFiles(folder: string, code: string, opening = ''): ExportedFile[] {
  const script = (name: string, commands: string): ExportedFile => ({
    path: `${folder}/${name}`,
    content: `#!/bin/sh\n# Needs ${OLDEST_NODE}.\n${commands}\n`,
    isExecutable: true,
  });
  return [
    script('build', 'exec node --check "$(dirname "$0")/validator.cjs"'),
    script('run', `${opening}exec node "$(dirname "$0")/validator.cjs" "$@"`),
    { path: `${folder}/validator.cjs`, content: code },
  ];
}

/** `outputFolder` is for the output validator, if the problem has one of its own. */
export function validators({ inputValidator, outputCheck }: Contents, outputFolder: string): ExportedFile[] {
  const input = validatorFiles('input_validators/validate', inputValidator);
  if (outputCheck.kind === 'tokens') return input;
  const opening = outputCheck.kind === 'interactive' ? SEND_INPUT : '';
  return [...input, ...validatorFiles(outputFolder, outputCheck.code, opening)];
}

/** A solution's verdict folder, or why it has none. */
export type Place = { readonly folder: string } | { readonly reason: string };

export function placeSubmissions(
  submissions: readonly ExportedSolution[],
  placeOf: (submission: ExportedSolution) => Place,
): Pick<Layout, 'files' | 'leftOut'> {
  const files: ExportedFile[] = [];
  const leftOut: Layout['leftOut'][number][] = [];
  for (const submission of submissions) {
    const where = placeOf(submission);
    if ('reason' in where) leftOut.push({ solution: submission.name, reason: where.reason });
    else files.push(...submission.files.map((file) => ({ ...file, path: `submissions/${where.folder}/${file.path}` })));
  }
  return { files, leftOut };
}

export const totalPoints = (groups: readonly Group[]): number => groups.reduce((sum, { points }) => sum + points, 0);
