/** Where `audit --fix` puts its tests. */
import { join, posix } from 'node:path';
import { isFolder } from '../../../checker/common/files.js';
import type { Test } from '../../../checker/judging/package.js';
import type { Runner } from '../../../checker/programs/runner.js';
import { trySaving } from '../shared/try-saving.js';
import { namesPackage } from '../../workspace/workspace.js';
import { writeBesideEarlier } from '../shared/write-files.js';

export interface Destination {
  readonly folderFor: (subtask: string) => string;
  /** The audited tests are elsewhere. */
  readonly isApart: boolean;
}

/** A new test lies beside the last of its subtask, and so has that one's settings. */
async function groupsOf(runner: Runner, place: string): Promise<Destination | undefined> {
  const { readPackage } = await import('../../../checker/packages/icpc/read-package.js');
  const { folder, scoring } = await readPackage(runner, place);
  if (!folder.isWritable) return undefined;
  const folderFor = (subtask: string): string => {
    const { path, tests } = scoring.parts.find(({ name }) => name === subtask)!;
    const groups = tests.map(({ name }) => posix.dirname(name));
    return join(place, 'data', groups.includes(path) ? path : (groups.at(-1) ?? path));
  };
  return { folderFor, isApart: false };
}

/** Nothing if the tests are a game's, or a copy such as that of a zip. */
export async function destinationFor(
  runner: Runner,
  problem: string,
  { tests, out }: { tests?: string; out?: string },
): Promise<Destination | undefined> {
  if (out !== undefined) return { folderFor: () => out, isApart: out !== tests };
  if (tests !== undefined) return isFolder(tests) ? { folderFor: () => tests, isApart: false } : undefined;
  return isFolder(problem) && namesPackage(problem) ? groupsOf(runner, problem) : undefined;
}

/** `added` lists what was saved, even if a later test could not be. */
export function saveTests(tests: readonly Test[], { folderFor }: Destination): { added: string[]; saveError?: string } {
  const added: string[] = [];
  const { saveError } = trySaving(() => {
    for (const test of tests) {
      const { input, answer } = test.load();
      added.push(
        `${writeBesideEarlier(join(folderFor(test.subtask), test.name), { '.in': input, '.ans': answer })}.in`,
      );
    }
  });
  return { added, saveError };
}
