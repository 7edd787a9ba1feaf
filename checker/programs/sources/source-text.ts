import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MIB, readLimited } from '../../common/files.js';
import { filledFor } from './constants.js';
import type { Program, SourceFile } from '../program.js';

const MAX_SOURCE_BYTES = 16 * MIB;
const PYTHON_CODING = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)/;

/** What a language's compiler is given for a file as it was saved. */
export type SourceForm = (saved: Uint8Array) => SourceFile['content'];

export const readSource = (path: string): Uint8Array => readLimited(path, MAX_SOURCE_BYTES);

export const savedBytesOf = (program: Program): Uint8Array =>
  filledFor(program, program.path, program.text === undefined ? readSource(program.path) : Buffer.from(program.text));

/** Decoded as a browser would before pasting it into a judge, for compilers that refuse BOMs and stray bytes. */
export const asText = (saved: Uint8Array): string => legacyHookDecode(saved);

/** C and C++ put a literal's bytes into the program, whatever letters they stand for. */
export const asOwnBytes: SourceForm = (saved) => (getBOMEncoding(saved) === null ? saved : asText(saved));

/** Python decodes a file by the coding that it declares. Every other file is given to it as UTF-8. */
export const asPython: SourceForm = (saved) => {
  const text = asText(saved);
  const isOwnCoding = getBOMEncoding(saved) === null && !/^utf/i.test(PYTHON_CODING.exec(text)?.[2] ?? 'utf');
  return isOwnCoding ? saved : text.replace(PYTHON_CODING, '$1utf-8');
};

export const readSourceText = (path: string): string => asText(readSource(path));

export function textOf(program: Program): string {
  return asText(savedBytesOf(program));
}
