/**
 * A helper may read the folder that it lies in. It is shown a copy, at the same path. The folder itself could hold sockets, which
 * lead out of a sandbox, and files that the sandbox's temporary user may not open.
 */
import { chmodSync, constants, copyFileSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { cacheFolder } from '../../common/cache.js';
import { isFolder, isInside, MIB } from '../../common/files.js';
import { ifPossible, isOwnedFolder } from '../../common/leftovers.js';
import { SCRATCH_FOLDERS, softwareMounts } from './mounts.js';

const MOST_ENTRIES = 1000;
const MOST_BYTES = 64 * MIB;

export interface OwnFolder {
  readonly path: string;
  readonly copy: string;
}

const realFolders = (paths: readonly string[]): string[] => paths.filter(isFolder).map((path) => realpathSync(path));

/** Nothing for a program that lies in a place which is not one problem's: a home, /tmp, or any folder above those. */
export function ownFolderOf(program: string): string | undefined {
  const [folder] = realFolders([program, dirname(program)]);
  if (folder === undefined || dirname(folder) === '/home') return undefined;
  const common = realFolders([homedir(), tmpdir(), '/root', '/home', '/var/tmp', '/etc', ...SCRATCH_FOLDERS]);
  return common.some((place) => isInside(folder, place)) ? undefined : folder;
}

/** Hidden files, such as .git and .env, hold keys more often than data. Requires: both paths are real. */
export const belongsTo = (folder: string, path: string): boolean =>
  relative(folder, path)
    .split('/')
    .every((name) => !name.startsWith('.'));

/** The nearest files first, and among those the smallest, since the folder may also hold all the tests. */
function filesToCopy(top: string): string[] {
  const skipped = realFolders([cacheFolder()]);
  const found: { path: string; size: number; depth: number }[] = [];
  const folders = [{ folder: top, depth: 0 }];
  for (const { folder, depth } of folders) {
    if (found.length >= MOST_ENTRIES) break;
    ifPossible(() => {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        const path = join(folder, entry.name);
        if (entry.name.startsWith('.') || isOwnedFolder(entry.name) || skipped.includes(path)) continue;
        if (entry.isDirectory() && folders.length < MOST_ENTRIES) folders.push({ folder: path, depth: depth + 1 });
        ifPossible(() => {
          const stats = statSync(path);
          if (stats.isFile() && (!entry.isSymbolicLink() || belongsTo(top, realpathSync(path))))
            found.push({ path, size: stats.size, depth });
        });
      }
    });
  }
  let room = MOST_BYTES;
  const fits = ({ size }: { size: number }): boolean => size <= room && (room -= size) >= 0;
  found.sort((one, other) => one.depth - other.depth || one.size - other.size);
  return found
    .filter(fits)
    .slice(0, MOST_ENTRIES)
    .map(({ path }) => path);
}

/** Nothing for a folder among the system's software, which a sandbox shows anyway. `copy` is an empty folder. */
export function copyOwnFolder(path: string, copy: string): OwnFolder | undefined {
  if (softwareMounts([]).shown.some((shown) => isInside(shown, path) || isInside(path, shown))) return undefined;
  const places = new Set([copy]);
  for (const file of filesToCopy(path)) {
    const target = join(copy, relative(path, file));
    if (!places.has(dirname(target))) mkdirSync(dirname(target), { recursive: true });
    for (let place = dirname(target); !places.has(place); place = dirname(place)) places.add(place);
    try {
      copyFileSync(file, target, constants.COPYFILE_FICLONE);
      chmodSync(target, 0o755);
    } catch (error) {
      // The helper could not have read such a file outside the sandbox either.
      if (!['EACCES', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }
  for (const place of places) chmodSync(place, 0o755);
  return { path, copy };
}
