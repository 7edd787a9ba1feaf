import { ReadError } from './reader.js';
import { quote } from './text.js';

/** The first place where a readable file differs from its clean form, and the cause in a user's words. */
export function findUntidiness(text: string, clean: string): ReadError | undefined {
  if (text === clean) return undefined;
  let offset = 0;
  while (text[offset] === clean[offset]) offset++;
  const before = text.slice(0, offset);
  const column = offset - before.lastIndexOf('\n');
  return new ReadError(before.split('\n').length, column, nameCause(text.slice(offset), clean[offset] ?? '', column));
}

function nameCause(rest: string, expected: string, column: number): string {
  const found = rest.charAt(0);
  if (found === '') return 'no line break at the end of the file';
  if (found === '\uFEFF') return 'a byte order mark (BOM)';
  if (column === 1 && /^[^\S\n]*(\n|$)/.test(rest)) return 'a blank line';
  if (found === '\r') return 'a Windows line end (CRLF)';
  if (/^[^\S\n]+(\n|$)/.test(rest)) return 'trailing space at the end of the line';
  if (found === '\t') return 'a tab';
  if (found === ' ') return column === 1 ? 'a space at the start of the line' : 'an extra space';
  if (found.toUpperCase() === expected) return `a lower-case ${found}, where ${expected} is expected`;
  if (found.toLowerCase() === expected) return `an upper-case ${found}, where ${expected} is expected`;
  if (/[0-9+]/.test(found)) return 'a number with a leading zero or plus sign';
  return `${quote(found)}, where ${quote(expected)} is expected`;
}
