import { closeSync, fstatSync, openSync, readdirSync, readSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join, relative } from 'node:path';
import { causeOf, Refusal } from './refusal.js';

export const MIB = 1024 * 1024;

export function tooLarge(name: string, maxBytes: number): Refusal {
  return new Refusal(
    `${name} is larger than the limit of ${maxBytes < MIB ? `${maxBytes / 1024} KiB` : `${maxBytes / MIB} MiB`}`,
  );
}

function withOpenFile<Result>(path: string, read: (descriptor: number) => Result): Result {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    return read(descriptor);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`cannot read ${path}: ${causeOf(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Never holds much more than `maxBytes`, whatever the path names: a huge file, a pipe or a device. */
export function readLimited(path: string, maxBytes: number): Buffer {
  return withOpenFile(path, (descriptor) => {
    const { size } = fstatSync(descriptor);
    let bytes = Buffer.allocUnsafe(size > maxBytes ? 0 : size + 1);
    for (let length = 0; size <= maxBytes && length <= maxBytes;) {
      if (length === bytes.length) bytes = Buffer.concat([bytes], Math.min(2 * length, maxBytes + 1));
      const got = readSync(descriptor, bytes, length, bytes.length - length, null);
      if (got === 0) return bytes.subarray(0, length);
      length += got;
    }
    throw tooLarge(path, maxBytes);
  });
}

/** The first bytes of a plain file, however large it is. */
export function readStart(path: string, maxBytes: number): Buffer {
  const start = Buffer.alloc(maxBytes);
  return withOpenFile(path, (descriptor) => start.subarray(0, readSync(descriptor, start)));
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => statsOf(path)?.isDirectory() ?? false;
export const isFile = (path: string): boolean => statsOf(path)?.isFile() ?? false;

export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Folders that all link to each other have more paths through them than could ever be listed. */
const MAX_FOLDER_LINKS = 10_000;

/**
 * Relative paths of the files at any depth, 2 before 10. Hidden entries, such as macOS's `._` files, are left out.
 * Links are followed, except back into a folder that is being listed.
 */
export function listFiles(top: string): string[] {
  let links = 0;
  const list = (folder: string, above: readonly string[]): string[] => {
    try {
      const real = realpathSync.native(folder);
      if (above.includes(real)) return [];
      return readdirSync(folder, { withFileTypes: true })
        .filter((entry) => !entry.name.startsWith('.'))
        .sort((one, other) => naturalOrder(one.name, other.name))
        .flatMap((entry) => {
          const path = join(folder, entry.name);
          const isLinked = entry.isSymbolicLink() && isFolder(path);
          if (isLinked && ++links > MAX_FOLDER_LINKS)
            throw new Refusal(`${top} has more than the limit of ${MAX_FOLDER_LINKS} links to folders`);
          if (!isLinked && !entry.isDirectory()) return [entry.name];
          return list(path, [...above, real]).map((inner) => `${entry.name}/${inner}`);
        });
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(`cannot read the folder ${folder}: ${causeOf(error)}`);
    }
  };
  return list(top, []);
}

/** The same bytes as a Buffer, with no copy. A Buffer from a worker thread arrives as a plain Uint8Array. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Whether the path is the folder or lies in it. Requires: both are absolute. */
export function isInside(folder: string, path: string): boolean {
  return !/^\.\.($|\/)/.test(relative(folder, path));
}
