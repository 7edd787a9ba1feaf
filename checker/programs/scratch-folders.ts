import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { makeTemporaryFolder } from '../common/leftovers.js';

export const removeFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 2 });

/** Temporary folders that are removed together. */
export class ScratchFolders implements AsyncDisposable {
  readonly root = makeTemporaryFolder();
  private count = 0;

  make(): string {
    const folder = join(this.root, String(this.count++));
    mkdirSync(folder);
    return folder;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return removeFolder(this.root);
  }
}
