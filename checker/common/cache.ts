import { createHash } from 'node:crypto';
import { chmodSync, existsSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { SealedFolder } from './cache/seal.js';
import { ifPossible, makeOwnedFolder } from './leftovers.js';
import { causeOf, Refusal } from './refusal.js';
import { makeFolder } from './whole-file.js';

/** Raise it when the contents of an entry change their meaning: older entries are then simply not found. */
const CACHE_VERSION = 'v2';

export function cacheFolder(): string {
  // The library reads this variable only on Linux, and our messages name it on every system.
  const chosen = process.env.XDG_CACHE_HOME;
  return join(chosen ? join(chosen, 'grundy-judge') : envPaths('grundy-judge', { suffix: '' }).cache, CACHE_VERSION);
}

export function digest(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 32);
}

/** Another judge may have put its own there meanwhile, which is as good and may be in use. */
function moveIntoPlace(draft: string, folder: string): SealedFolder {
  const listing = SealedFolder.seal(draft);
  if (existsSync(folder)) {
    const theirs = SealedFolder.open(folder);
    if (theirs) return theirs;
    rmSync(folder, { recursive: true, force: true });
  }
  try {
    renameSync(draft, folder);
    return new SealedFolder(folder, listing);
  } catch (error) {
    const theirs = SealedFolder.open(folder);
    if (!theirs) throw error;
    return theirs;
  }
}

const WRITING_FAULTS = ['ENOSPC', 'EDQUOT', 'EROFS'];

/**
 * Opens `folder`, first made by `fill` if it is not there or is damaged. It is filled under another name and then renamed, so
 * it is whole or absent, even when two judges race or one is killed.
 */
export async function fillOnce(folder: string, fill: (draft: string) => Promise<void>): Promise<SealedFolder> {
  const found = SealedFolder.open(folder);
  if (found) {
    ifPossible(() => utimesSync(folder, new Date(), new Date()));
    return found;
  }
  let draft: string | undefined;
  try {
    makeFolder(dirname(folder), 0o700);
    draft = makeOwnedFolder(`${folder}.draft-`);
    chmodSync(draft, 0o755);
    await fill(draft);
    return moveIntoPlace(draft, folder);
  } catch (error) {
    if (draft !== undefined && !WRITING_FAULTS.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    throw new Refusal(
      `cannot write to the cache in ${dirname(folder)}: ${causeOf(error)}. Set XDG_CACHE_HOME to move it.`,
    );
  } finally {
    if (draft !== undefined) rmSync(draft, { recursive: true, force: true, maxRetries: 2 });
  }
}
