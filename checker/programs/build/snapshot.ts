import { statSync } from 'node:fs';
import { digest } from '../../common/cache.js';
import { filesUnder } from '../../common/cache/seal.js';

export const CACHE_DAMAGED =
  'files in the cache were changed or removed while they were in use. Run the command again to rebuild them';

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs } = statSync(path);
    return `${path} ${ino} ${size} ${mtimeMs}`;
  } catch {
    return 'gone';
  }
}

/**
 * The files of some folders as they are now. A seal shows that a cache entry is whole when it is opened. A snapshot shows that it has stayed whole.
 * It reads no file, so it is cheap enough for every run. It also sees an entry that was damaged and then made again.
 */
export class Snapshot {
  readonly id: string;
  private readonly stamps: readonly (readonly [path: string, stamp: string])[];

  constructor(folders: readonly string[], paths: readonly string[] = folders.flatMap(filesUnder)) {
    this.stamps = paths.map((path) => [path, stampOf(path)]);
    this.id = digest([...folders, ...this.stamps.map(([, stamp]) => stamp)]);
  }

  isIntact(): boolean {
    return this.stamps.every(([path, stamp]) => stampOf(path) === stamp);
  }
}
