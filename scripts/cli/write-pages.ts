import { existsSync, statSync } from 'node:fs';
import { MIB, readLimited } from '../../checker/files.js';
import { Refusal } from '../../checker/refusal.js';
import { GENERATOR_TAG } from '../views/html/page.js';

const MAX_PAGE_BYTES = 16 * MIB;

export function isUsersFile(path: string): boolean {
  if (!existsSync(path) || statSync(path).size === 0) return false;
  return statSync(path).size > MAX_PAGE_BYTES || !readLimited(path, MAX_PAGE_BYTES).includes(GENERATOR_TAG);
}

/** A page of an earlier run may be replaced; any other file is the user's. Called before the work, to refuse early. */
export function requireReplaceable(paths: readonly string[], force = false): void {
  const clash = force ? undefined : paths.find(isUsersFile);
  if (clash !== undefined)
    throw new Refusal(`${clash} exists and is not a page of grundy's: choose another place, or add --force`);
}
