import { existsSync, statSync } from 'node:fs';
import { MIB, readLimited } from '../../../checker/common/files.js';
import { Refusal } from '../../../checker/common/refusal.js';
import { writeWhole } from '../../../checker/common/whole-file.js';
import { GENERATOR_TAG } from '../../views/html/page.js';
import { printable } from '../../views/terminal/printable.js';
import { trySaving } from './try-saving.js';
import type { Workspace } from '../../workspace/workspace.js';

export const MAX_PAGE_BYTES = 16 * MIB;

export function isUsersFile(path: string): boolean {
  if (!existsSync(path) || statSync(path).size === 0) return false;
  return statSync(path).size > MAX_PAGE_BYTES || !readLimited(path, MAX_PAGE_BYTES).includes(GENERATOR_TAG);
}

/** A page of an earlier run may be replaced; any other file is the user's. Called before the work, to refuse early. */
export function requireReplaceable(paths: readonly string[], force = false): void {
  const clash = force ? undefined : paths.find(isUsersFile);
  if (clash !== undefined)
    throw new Refusal(`${clash} exists, and grundy did not write it: choose another place, or add --force`);
}

/** For `--html`, if it was given. `wrote` holds the lines for the report. */
export async function savePage(
  workspace: Workspace,
  path: string | undefined,
  makePage: () => Promise<string>,
): Promise<{ saveError?: string; wrote?: string[] }> {
  if (path === undefined) return {};
  const html = await makePage();
  const { saveError } = trySaving(workspace, 'The page', () => writeWhole(path, html), '--html');
  return saveError === undefined ? { wrote: ['', `Wrote ${printable(path)}`] } : { saveError };
}
