import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { MIB, readLimited } from '../files.js';
import type { Program } from './program.js';

const MAX_SOURCE_BYTES = 16 * MIB;

/** Decoded as a browser would before pasting it into a judge, since compilers refuse BOMs and stray bytes. */
export function readSourceText(path: string): string {
  return legacyHookDecode(readLimited(path, MAX_SOURCE_BYTES));
}

export function textOf(program: Program): string {
  return program.text ?? readSourceText(program.path);
}
