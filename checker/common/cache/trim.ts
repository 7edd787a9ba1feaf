/** Keeps the cache, laid out as ROOT/VERSION/KIND/ENTRY, within its size. */
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIB } from '../files.js';
import { ifPossible, isOwnedFolder, sweepLeftovers } from '../leftovers.js';
import { filesUnder } from './seal.js';

const MAX_CACHE_BYTES = 2048 * MIB;
const HOUR_MS = 3600 * 1000;
/** A judge that is still running may need an entry that it opened this long ago. */
const IN_USE_MS = 24 * HOUR_MS;
const STAMP = 'trimmed';

const foldersIn = (parent: string): string[] =>
  readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !isOwnedFolder(entry.name))
    .map(({ name }) => join(parent, name));

function removeLeastUsed(entries: readonly string[], maxBytes: number): void {
  const newestFirst = entries
    .map((path) => ({ path, usedMs: statSync(path).mtimeMs }))
    .sort((one, other) => other.usedMs - one.usedMs);
  let bytes = 0;
  for (const { path, usedMs } of newestFirst) {
    for (const file of filesUnder(path)) bytes += statSync(file).size;
    if (bytes > maxBytes && usedMs < Date.now() - IN_USE_MS) rmSync(path, { recursive: true, force: true });
  }
}

/** Removes the drafts of killed judges, and once an hour the entries that were least recently used. */
export function trimCache(root: string, maxBytes = MAX_CACHE_BYTES): void {
  ifPossible(() => {
    const kinds = foldersIn(root).flatMap(foldersIn);
    kinds.forEach(sweepLeftovers);
    const trimmedMs = statSync(join(root, STAMP), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (trimmedMs > Date.now() - HOUR_MS) return;
    removeLeastUsed(kinds.flatMap(foldersIn), maxBytes);
    writeFileSync(join(root, STAMP), '');
  });
}
