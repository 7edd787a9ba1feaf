import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ownFile } from '../../checker/common/own-files.js';

/** A new folder with these files in it. It is removed when the run ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(process.env.GRUNDY_TEST_ROOT!, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileWith = (name: string, content: string | Uint8Array) => join(folderWith({ [name]: content }), name);

export const ownText = (path: string) => readFileSync(ownFile(path), 'utf8');
