import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, Refusal } from '../../checker/refusal.js';

type Content = string | Uint8Array;

function writing(path: string, write: (path: string) => void): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    write(path);
  } catch (error) {
    throw new Refusal(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** Whether writing would destroy something. */
export function isInTheWay(path: string, content: Content): boolean {
  const existing = existsSync(path) ? statSync(path) : undefined;
  if (!existing) return false;
  return (
    !existing.isFile() ||
    existing.size !== Buffer.byteLength(content) ||
    !readFileSync(path).equals(Buffer.from(content))
  );
}

export function replaceFile(path: string, content: Content): void {
  writing(path, () => writeFileAtomic.sync(path, Buffer.from(content), { fsync: false }));
}

/** Writes files that belong together as STEM.ENDING, or as STEM-2.ENDING and so on if others are there. Returns the stem used. */
export function writeBesideEarlier(stem: string, contents: Readonly<Record<string, Content>>): string {
  const files = Object.entries(contents);
  for (let copy = 1; ; copy++) {
    const free = copy === 1 ? stem : `${stem}-${copy}`;
    if (files.some(([ending, content]) => isInTheWay(free + ending, content))) continue;
    for (const [ending, content] of files) {
      if (!existsSync(free + ending)) writing(free + ending, (path) => writeFileSync(path, content, { flag: 'wx' }));
    }
    return free;
  }
}
