/** Where `audit --fix` puts its tests. */
import { join } from 'node:path';
import type { Workspace } from '../../workspace/workspace.js';
import { isFolder } from '../../../checker/common/files.js';
import type { Package, Test } from '../../../checker/judging/package.js';
import { trySaving } from '../common/try-saving.js';
import { writeBesideEarlier } from '../common/write-files.js';

export interface Destination {
  readonly folderFor: (subtask: string) => string;
  /** The audited tests are elsewhere. */
  readonly isApart: boolean;
}

/** Nothing if the tests are not in a folder of the user's. */
export function destinationFor(
  { tests: { folderFor } }: Package,
  { tests, out }: { tests?: string; out?: string },
): Destination | undefined {
  if (out !== undefined) return { folderFor: () => out, isApart: out !== tests };
  if (tests !== undefined) return isFolder(tests) ? { folderFor: () => tests, isApart: false } : undefined;
  return folderFor && { folderFor, isApart: false };
}

/** `added` lists what was saved, even if a later test could not be. */
export function saveTests(
  workspace: Workspace,
  tests: readonly Test[],
  { folderFor }: Destination,
): { added: string[]; saveError?: string } {
  const added: string[] = [];
  const { saveError } = trySaving(workspace, 'A new test', () => {
    for (const test of tests) {
      const { input, answer } = test.load();
      added.push(
        `${writeBesideEarlier(join(folderFor(test.subtask), test.name), { '.in': input, '.ans': answer })}.in`,
      );
    }
  });
  return { added, saveError };
}
