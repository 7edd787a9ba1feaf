/** Named values that are filled into a program's files as they are read. */
import { resolve } from 'node:path';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { asBuffer, isInside } from '../../common/files.js';
import type { Program } from '../program.js';

/** From `name` and `name.variant` to the text that they stand for. */
export type Constants = ReadonlyMap<string, string>;

const MENTION = /\{\{(\w+(?:\.\w+)?)\}\}/g;

function replaced(text: string, constants: Constants, encode: (value: string) => string): string {
  return text.replace(MENTION, (mention, name: string) => encode(constants.get(name) ?? mention));
}

/** Replaces each `{{name}}` and `{{name.variant}}`. An unknown name stays, and a value is not searched for more names. */
export const withConstants = (text: string, constants: Constants): string =>
  replaced(text, constants, (value) => value);

/** The same for a file as it was saved. All its other bytes stay, and a binary file stays whole. */
export function bytesWithConstants(saved: Uint8Array, constants: Constants): Uint8Array {
  if (constants.size === 0) return saved;
  if (getBOMEncoding(saved)?.startsWith('utf-16'))
    return Buffer.from(withConstants(legacyHookDecode(saved), constants));
  if (saved.includes(0)) return saved;
  const encode = (value: string): string => Buffer.from(value).toString('latin1');
  return Buffer.from(replaced(asBuffer(saved).toString('latin1'), constants, encode), 'latin1');
}

/** What the build of a program gets for one of the files that it reaches. */
export function filledFor({ constants }: Program, path: string, saved: Uint8Array): Uint8Array {
  const isCovered = constants?.folders.some((folder) => isInside(folder, resolve(path)));
  return isCovered ? bytesWithConstants(saved, constants!.values) : saved;
}
