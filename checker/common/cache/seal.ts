/** A cache entry lists its own files, so that one which a crash or a failing disk has damaged is noticed. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { crc32 } from 'node:zlib';

const SEAL = '.seal';

type Listing = [path: string, checksum: string][];

export const checksumOf = (bytes: Uint8Array): string => `${bytes.length} ${crc32(bytes)}`;

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

export function seal(folder: string): void {
  // A build script may have left a link of this name, which leads out of the folder.
  rmSync(join(folder, SEAL), { recursive: true, force: true });
  const listing: Listing = filesUnder(folder).map((path) => [relative(folder, path), checksumOf(readFileSync(path))]);
  writeFileSync(join(folder, SEAL), JSON.stringify(listing));
}

export function isIntact(folder: string): boolean {
  try {
    const listing = JSON.parse(readFileSync(join(folder, SEAL), 'utf8')) as Listing;
    return listing.every(([path, checksum]) => checksumOf(readFileSync(join(folder, path))) === checksum);
  } catch {
    return false;
  }
}
