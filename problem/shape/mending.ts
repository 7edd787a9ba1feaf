/** Changes values that were made one by one, so that together they meet their rules and demands. Drawing and shrinking both do so. */
import type { Random } from '../random.js';
import { ranksOf, scalarsOf } from './columns.js';
import { placeIn } from './formulas/on-lists.js';
import { add, boundToUnits, isFinite, subtract, type Int } from './integers.js';
import {
  keysOf,
  lettersOf,
  wordOf,
  type Demand,
  type Field,
  type Registers,
  type Scalar,
  type Values,
} from './layout.js';
import { obstacleOf, type Obstacle } from './obstacles.js';
import type { FreeRange } from './rule.js';
import { narrowTo } from './tallies/extremes.js';
import { TALLIES } from './tallies/registry.js';
import type { Cells, Tally, Wish } from './tallies/tally.js';

/** The rank of a value that a formula gives. -1 for a letter or a choice that the field does not have. */
function rankOfValue({ item }: Field, value: Scalar): Int {
  if (item.kind === 'number') return item.places === 0 ? (value as Int) : boundToUnits(value as Int, item.places);
  return (item.kind === 'word' ? item.letters.split('') : item.words).indexOf(String(value));
}

function wishOf({ tally, comparison, bound, args }: Demand, field: Field, values: Values, registers: Registers): Wish {
  const [first, second] = args.map((arg) => arg(registers));
  const isCount = tally === TALLIES.count;
  const wanted = isCount ? (bound(registers) as Int) : rankOfValue(field, bound(registers));
  let letters = 0;
  const rowEnds =
    second === undefined ? undefined : (values.rowEnds ?? values.map((word) => (letters += (word as string).length)));
  return {
    about: isCount
      ? rankOfValue(field, first!)
      : rowEnds
        ? placeIn(rowEnds, Number(first) - 1, Number(second) - 1)
        : Number(first) - 1,
    low: comparison[0] === '<' ? -Infinity : add(wanted, Number(comparison === '>')),
    high: comparison[0] === '>' ? Infinity : subtract(wanted, Number(comparison === '<')),
  };
}

function wishesOf(field: Field, values: Values, registers: Registers): Map<Tally, Wish[]> {
  const wishes = new Map(Object.values(TALLIES).map((tally) => [tally, [] as Wish[]]));
  const isInOrder = field.item.kind === 'number' && field.listRules.some((rule) => 'order' in rule);
  for (const demand of field.demands) {
    if (demand.unless?.(registers)) continue;
    const wish = wishOf(demand, field, values, registers);
    // The values are put in order afterwards, and the first of them is then the least.
    const end =
      isInOrder &&
      demand.tally === TALLIES.element &&
      (wish.about === 0 ? TALLIES.min : wish.about === values.length - 1 && TALLIES.max);
    if (wish.low <= wish.high) wishes.get(end || demand.tally)!.push(wish);
  }
  return wishes;
}

/** The field is a list, a column, or a single word. Without `random`, as little as possible is changed. It may change `values` itself. */
export function mendedValues(
  field: Field,
  values: Values,
  range: FreeRange,
  registers: Registers,
  random?: Random,
): Scalar[] | Obstacle {
  const { listRules, demands, item } = field;
  const isWord = item.kind === 'word';
  let result: Scalar[] = values;
  if (isWord ? demands.length > 0 : isFinite(range.low) && isFinite(range.high)) {
    const cells: Cells = {
      ranks: ranksOf(field, values),
      range: isWord ? { low: 0, high: lettersOf(field).length - 1 } : range,
      settled: new Set(),
      areDistinct: !isWord && listRules.some((rule) => rule.forbidsRepeats),
      random,
    };
    const wishes = demands.length > 0 ? wishesOf(field, values, registers) : undefined;
    for (const { high } of wishes?.get(TALLIES.max) ?? []) narrowTo(cells, { high });
    for (const { low } of wishes?.get(TALLIES.min) ?? []) narrowTo(cells, { low });
    for (const rule of isWord ? [] : listRules)
      if (rule.repair?.(cells.ranks, cells.range, random) === false) return obstacleOf(field, rule);
    for (const [tally, own] of wishes ?? []) if (own.length > 0) tally.meet(cells, own);
    if (wishes && !areWithin(cells.ranks, cells.range))
      return { source: `the conditions on ${field.label} together`, at: field.at };
    result = scalarsOf(field, cells.ranks, values);
  }
  for (const rule of listRules) if (rule.order) result = inOrder(result, rule.order(keysOf(field, result)));
  return result;
}

export const areWithin = (ranks: readonly Int[], { low, high }: FreeRange): boolean =>
  ranks.every((rank) => rank >= low && rank <= high);

export function inOrder<Item>(items: readonly Item[], order: Int32Array): Item[] {
  const result = items.slice();
  for (let place = 0; place < order.length; place++) result[place] = items[order[place]!]!;
  return result;
}

/** Nothing if its rules allow no such length. The demands on a list of words are met for the whole list. */
export function mendedWord(
  field: Field,
  text: string,
  lengths: FreeRange,
  registers: Registers,
  random?: Random,
): string | undefined {
  let word: string | undefined = text;
  for (const rule of field.wordRules) if (word !== undefined) word = rule.repair(wordOf(field, word), lengths, random);
  if (word === undefined || field.length || field.demands.length === 0) return word;
  return (mendedValues(field, [word], lengths, registers, random) as string[])[0];
}
