/** Run-time type checks. They are needed because a setter's game is bundled without a type check. */
import { abridge, listInWords } from './text.js';

/** Throws unless the value is as it should be. `path` is what the setter calls it: "problem.asks". */
export type Demand = (value: unknown, path: string) => void;

/** A value as the setter would have typed it, in brief. */
export function literal(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(abridge(value, 60));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function must(be: string, holds: (value: unknown) => boolean): Demand {
  return (value, path) => {
    if (!holds(value)) throw new Error(`${path} must be ${be}, but is ${literal(value)}`);
  };
}

export const anything: Demand = () => undefined;
export const text = must('a string', (value) => typeof value === 'string');
export const flag = must('true or false', (value) => typeof value === 'boolean');
export const method = must('a function', (value) => typeof value === 'function');
export const bigint = must('a bigint, such as 3n', (value) => typeof value === 'bigint');
export const iterable = must('a list or a generator', (value) => Symbol.iterator in Object(value));
const object = must('an object', (value) => typeof value === 'object' && value !== null && !Array.isArray(value));

export function wholeFrom(min: number): Demand {
  return must(`a whole number from ${min} up`, (value) => Number.isInteger(value) && (value as number) >= min);
}

export function oneOf(...legal: readonly string[]): Demand {
  return must(listInWords(legal.map(literal), Infinity, 'or'), (value) => legal.includes(value as string));
}

export function optional(demand: Demand): Demand {
  return (value, path) => (value === undefined ? undefined : demand(value, path));
}

export function listOf(item: Demand, { mayBeEmpty = true } = {}): Demand {
  const list = must(
    mayBeEmpty ? 'a list' : 'a list with at least one item',
    (value) => Array.isArray(value) && (mayBeEmpty || value.length > 0),
  );
  return (value, path) => {
    list(value, path);
    if (item !== anything) for (const [index, one] of (value as unknown[]).entries()) item(one, `${path}[${index}]`);
  };
}

export function recordOf(item: Demand): Demand {
  return (value, path) => {
    object(value, path);
    for (const [name, one] of Object.entries(value as object)) item(one, `${path}.${name}`);
  };
}

/** Given a type, the compiler makes sure that no field of that type is left unchecked. */
export function fields<Shape>(demands: { readonly [Name in keyof Shape]-?: Demand }): Demand {
  const entries = Object.entries<Demand>(demands);
  return (value, path) => {
    object(value, path);
    for (const [name, demand] of entries) demand((value as Record<string, unknown>)[name], `${path}.${name}`);
  };
}
