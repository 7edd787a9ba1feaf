/** What is known of a formula once its names are resolved, and how the formulas of its parts make it. */
import type { Int } from '../integers.js';
import { isMany, type Evaluate, type Field, type Formula, type Registers, type Scalar } from '../layout.js';
import { ShapeError, type Expression } from '../spec.js';

export interface Scope {
  readonly names: ReadonlyMap<string, Field>;
  readonly hasIndex: boolean;
  /** Given where `previous` may be used, which needs a register of its own. */
  readonly registers?: Registers;
}

export type Type = 'number' | 'text' | 'condition';
export type Value = Scalar | boolean;

export interface Resolved<Result = Int> extends Formula<Result> {
  /** The most decimal places of anything in it. */
  readonly places: number;
  /** The lists that it names as if they were one value. */
  readonly lists: ReadonlySet<Field>;
  /** The lists that must be complete before it has a value, as in `total(a)` or `a[1]`. */
  readonly wholeLists: ReadonlySet<Field>;
  /** Those of which it takes the previous value. They are not among its `fields`, since that value is known before them. */
  readonly earlier: ReadonlySet<Field>;
}

export type Typed = Resolved<Value> & { readonly type: Type };

const NONE = new Set<Field>();
export const NOTHING = { fields: NONE, lists: NONE, wholeLists: NONE, earlier: NONE, usesIndex: false, places: 0 };

export const isConstant = ({ fields, usesIndex }: Formula<unknown>): boolean => fields.size === 0 && !usesIndex;
export const constantFormula = (value: Int): Resolved => ({ ...NOTHING, evaluate: () => value });

export function typeOf({ item }: Field): Type {
  return item.kind === 'number' || (item.kind === 'choice' && item.isNumeric) ? 'number' : 'text';
}

export function fieldNamed(name: string, { names }: Scope, at: Expression['at']): Field {
  const field = names.get(name);
  if (field) return field;
  // A count that is not written has a name that cannot be typed.
  const known = [...names.keys()].filter((other) => !other.startsWith('#'));
  throw new ShapeError(
    `"${name}" is not known here: a name can be used only after its field, and inside the same braces`,
    at,
    { name, known },
  );
}

export function resolveName(field: Field): Typed {
  const { register, item } = field;
  field.isUsed = true;
  return {
    ...NOTHING,
    type: typeOf(field),
    evaluate: (registers) => registers[register] as Scalar,
    fields: new Set([field]),
    lists: new Set(isMany(field) ? [field] : []),
    places: item.kind === 'number' ? item.places : 0,
    linear: isMany(field) || field.isVariable ? undefined : { field, factor: 1, offset: 0 },
  };
}

export function joined(type: Type, args: readonly Typed[], evaluate: Evaluate<Value>): Typed {
  const all = (set: 'fields' | 'lists' | 'wholeLists' | 'earlier'): Set<Field> =>
    new Set(args.flatMap((arg) => [...arg[set]]));
  const result = {
    type,
    evaluate,
    fields: all('fields'),
    lists: all('lists'),
    wholeLists: all('wholeLists'),
    earlier: all('earlier'),
    usesIndex: args.some(({ usesIndex }) => usesIndex),
    places: Math.max(...args.map(({ places }) => places)),
  };
  if (!isConstant(result)) return result;
  const value = evaluate([]);
  return { ...result, evaluate: () => value };
}
