/**
 * The one check for a damaged cache. A seal lists the files of a folder, each with its checksum. A crash or a failing disk may
 * damage a file between two commands, and a user may clear the cache during one. Neither must become a solution's verdict.
 */
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { crc32 } from 'node:zlib';
import { causeOf, Refusal } from '../refusal.js';

const SEAL = '.seal';

export const CACHE_DAMAGED =
  'files in the cache were changed or removed while they were in use. Run the command again to rebuild them';

type Listing = [name: string, checksum: string][];

const checksumOf = (bytes: Uint8Array): string => `${bytes.length} ${crc32(bytes)}`;

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

const listingOf = (folder: string): Listing =>
  filesUnder(folder).map((path) => [relative(folder, path), checksumOf(readFileSync(path))]);

export class SealedFolder {
  /** It differs for a folder that was made again, even with the same content. */
  readonly stamp: string | undefined;
  private readonly checksums: ReadonlyMap<string, string>;

  /** Without a listing, the files are taken to be right as they are now. */
  constructor(
    readonly folder: string,
    listing = listingOf(folder),
  ) {
    this.checksums = new Map(listing);
    this.stamp = this.stampNow();
  }

  /** Nothing if the folder is missing, or if a file is not as its seal says. */
  static open(folder: string): SealedFolder | undefined {
    try {
      const sealed = new SealedFolder(folder, JSON.parse(readFileSync(join(folder, SEAL), 'utf8')) as Listing);
      for (const name of sealed.checksums.keys()) sealed.read(name);
      return sealed;
    } catch {
      return undefined;
    }
  }

  /** Writes the seal of a folder that has just been filled. */
  static seal(folder: string): Listing {
    // A build script may have left a link of this name, which leads out of the folder.
    rmSync(join(folder, SEAL), { recursive: true, force: true });
    const listing = listingOf(folder);
    writeFileSync(join(folder, SEAL), JSON.stringify(listing));
    return listing;
  }

  /** For a file that the judge reads itself. Throws a `Refusal` that names `title` if the file is not as it was sealed. */
  read(name: string, title = join(this.folder, name)): Buffer {
    let bytes: Buffer;
    try {
      bytes = readFileSync(join(this.folder, name));
    } catch (error) {
      throw new Refusal(`cannot read ${title} (${causeOf(error)}): ${CACHE_DAMAGED}`);
    }
    if (checksumOf(bytes) !== this.checksums.get(name)) throw new Refusal(`${title} is damaged: ${CACHE_DAMAGED}`);
    return bytes;
  }

  /** For files that a program uses: whether they have stayed untouched. It reads none, so it is cheap enough for every run. */
  isIntact(): boolean {
    return this.stamp !== undefined && this.stampNow() === this.stamp;
  }

  private stampNow(): string | undefined {
    try {
      const files = [...this.checksums.keys()].map((name) => statSync(join(this.folder, name)));
      return files.map(({ ino, size, mtimeMs }) => `${ino} ${size} ${mtimeMs}`).join();
    } catch {
      return undefined;
    }
  }
}
