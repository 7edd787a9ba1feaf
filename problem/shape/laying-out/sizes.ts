/** The bounds of a list, a column or a word, as expressions that can be used after it. Implied conditions are made from them. */
import { isConstant, type Scope } from '../formulas/typed.js';
import { isFinite } from '../integers.js';
import { sourceOf, type Field, type Formula } from '../layout.js';
import type { Bounds } from '../rule.js';
import { call, constant, type Expression } from '../spec.js';

/** Nothing if the formula has no one value here. */
export function expressionOf(formula: Formula | undefined, { names }: Scope): Expression | undefined {
  if (!formula || formula.usesIndex) return undefined;
  if (isConstant(formula)) return isFinite(formula.evaluate([])) ? constant(formula.evaluate([])) : undefined;
  const known = [...names.values()];
  return [...formula.fields].every((field) => known.includes(field) && !field.isVariable)
    ? formula.written?.expression
    : undefined;
}

const between = (low: Expression | undefined, high: Expression | undefined): Bounds | undefined =>
  low && high && { low, high };

/** On its ranks. A decimal has none, since its ranks are not its values. */
export function boundsOf({ item, low, high }: Field, scope: Scope): Bounds | undefined {
  return item.kind === 'number' && item.places > 0
    ? undefined
    : between(expressionOf(low, scope), expressionOf(high, scope));
}

export const product = (one?: Bounds, other?: Bounds): Bounds | undefined =>
  one && other && { low: call('*', one.low, other.low), high: call('*', one.high, other.high) };

/** How many values it has. */
export function sizeOf(field: Field, scope: Scope): Bounds | undefined {
  const exactly = (count: Formula | undefined): Bounds | undefined =>
    between(expressionOf(count, scope), expressionOf(count, scope));
  const { length } = sourceOf(field);
  const own = length ? exactly(length) : between(constant(1), constant(1));
  if (!field.column) return own;
  const { loop, of: source } = field.column;
  return loop.body.includes(source) ? (length ? product(exactly(loop.count), own) : exactly(loop.count)) : undefined;
}
