import { abridge, listInWords } from '../../problem/text.js';

/** A value as the setter would have typed it, in brief. */
export function literal(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(abridge(value, 60));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export const anyOf = (legal: readonly unknown[]): string => listInWords(legal.map(literal), Infinity, 'or');

/** The error for a value of a game that has the wrong type. `path` is what the setter calls it: "problem.asks". */
export const misfit = (path: string, expected: string, value: unknown): Error =>
  new Error(`${path} must be ${expected}, but is ${literal(value)}`);
