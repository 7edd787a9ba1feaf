import { existsSync, readFileSync, statSync } from 'node:fs';
import { Refusal } from '../../../checker/common/refusal.js';
import { writeAllOrNone } from '../../../checker/common/whole-file.js';

type Content = string | Uint8Array;

/** Whether writing would destroy something. */
function isInTheWay(path: string, content: Content): boolean {
  const existing = existsSync(path) ? statSync(path) : undefined;
  if (!existing) return false;
  return (
    !existing.isFile() ||
    existing.size !== Buffer.byteLength(content) ||
    !readFileSync(path).equals(Buffer.from(content))
  );
}

/** Refuses to replace a file that has other content. */
export function requireNothingLost(path: string, content: Content): void {
  if (isInTheWay(path, content))
    throw new Refusal(`${path} exists with other content: choose another --out, or add --force`);
}

/** Writes files that belong together as STEM.ENDING, or as STEM-2.ENDING and so on if others are there. Returns the stem used. */
export function writeBesideEarlier(stem: string, contents: Readonly<Record<string, Content>>): string {
  const files = Object.entries(contents);
  for (let copy = 1; ; copy++) {
    const free = copy === 1 ? stem : `${stem}-${copy}`;
    if (files.some(([ending, content]) => isInTheWay(free + ending, content))) continue;
    writeAllOrNone(
      files.map(([ending, content]) => [free + ending, content] as const).filter(([path]) => !existsSync(path)),
    );
    return free;
  }
}
