/** A field as it starts out, before conditions and rules are put on it. */
import { resolveBound, resolveCount } from '../formulas/resolve.js';
import { constantFormula, isConstant, type Scope } from '../formulas/typed.js';
import { boundToUnits } from '../integers.js';
import type { Field, Formula, Item } from '../layout.js';
import { ShapeError, type FieldSpec } from '../spec.js';

const MAX_PLACES = 30;

export function itemOf(
  { item, length, at }: FieldSpec,
  scope: Scope,
  mayBeEmpty: boolean,
): Pick<Field, 'item' | 'low' | 'high'> {
  if (item.kind === 'choice') {
    const isNumeric = item.words.every((word) => /^(0|-?[1-9]\d{0,14})$/.test(word));
    return { item: { ...item, isNumeric }, low: constantFormula(0), high: constantFormula(item.words.length - 1) };
  }
  const inner = { ...scope, hasIndex: scope.hasIndex || length !== undefined };
  const resolve = item.kind === 'word' ? resolveCount : resolveBound;
  const low = item.low ? resolve(item.low, inner) : constantFormula(-Infinity);
  const high = item.high ? (item.high === item.low ? low : resolve(item.high, inner)) : constantFormula(Infinity);
  if (isConstant(low) && isConstant(high) && low.evaluate([]) > high.evaluate([]))
    throw new ShapeError(
      `no value is in this range, because ${low.evaluate([])} is more than ${high.evaluate([])}`,
      item.low?.at ?? at,
    );
  if (item.kind === 'word')
    return { item: { kind: 'word', letters: item.letters, mayBeEmpty, pattern: item.pattern }, low, high };

  const places = Math.max(low.places, high.places);
  if (places > MAX_PLACES) throw new ShapeError(`a decimal may have at most ${MAX_PLACES} places`, at);
  const inUnits = (bound: Formula): Formula =>
    places === 0
      ? bound
      : { ...bound, linear: undefined, evaluate: (registers) => boundToUnits(bound.evaluate(registers), places) };
  return { item: { kind: 'number', places } satisfies Item, low: inUnits(low), high: inUnits(high) };
}

type Given = Pick<Field, 'item' | 'low' | 'high' | 'register' | 'label'> & Partial<Field>;

export const newField = (given: Given): Field => ({
  kind: 'field',
  lineLabel: given.label,
  listRules: [],
  wordRules: [],
  endsLine: false,
  conditions: [],
  narrowing: { lows: [], highs: [] },
  snaps: [],
  demands: [],
  follows: new Set(),
  powers: [],
  isUsed: false,
  isRemembered: false,
  isCount: false,
  countsCases: false,
  isBound: false,
  isCoupled: false,
  isPointedTo: false,
  ...given,
});
