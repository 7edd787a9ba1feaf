import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { causeOf, Refusal } from './refusal.js';

/** Raise it when the contents of an entry change their meaning: older entries are then simply not found. */
const CACHE_VERSION = 'v1';

export function cacheFolder(): string {
  return join(envPaths('grundy-judge', { suffix: '' }).cache, CACHE_VERSION);
}

export function digest(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 32);
}

/**
 * Returns `folder`, first made by `fill` if it is not there. It is filled under another name and then renamed, so it is
 * whole or absent, even when two judges race or one is killed.
 */
export async function fillOnce(folder: string, fill: (draft: string) => Promise<void>): Promise<string> {
  if (existsSync(folder)) return folder;
  let draft: string;
  try {
    await mkdir(dirname(folder), { recursive: true, mode: 0o700 });
    draft = await mkdtemp(`${folder}.draft-`);
    await chmod(draft, 0o755);
  } catch (error) {
    throw new Refusal(
      `cannot write to the cache in ${dirname(folder)}: ${causeOf(error)}. Set XDG_CACHE_HOME to move it.`,
    );
  }
  try {
    await fill(draft);
    await rename(draft, folder).catch((error: unknown) => {
      if (!existsSync(folder)) throw error;
    });
    return folder;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
