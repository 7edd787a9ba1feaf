/** The bounds that a layout gives its fields and its sums, whatever the input. */
import { greatest, isFinite, least, type Int } from './integers.js';
import {
  assignRank,
  conditionsUnder,
  highestRank,
  INDEX_REGISTER,
  lowestRank,
  type Field,
  type Layout,
  type Registers,
} from './layout.js';
import type { FreeRange } from './rule.js';

export interface Range {
  readonly min?: Int;
  readonly max: Int;
}

/** The bounds of each field, when every field before it is at one end of its range. */
function boundsWithOthersAt(
  layout: Pick<Layout, 'fields' | 'registers'>,
  end: 'min' | 'max',
  registers = [...layout.registers],
): Required<Range>[] {
  return layout.fields.map((field) => {
    const bounds = { min: lowestRank(field, registers), max: highestRank(field, registers) };
    const rank = isFinite(bounds[end]) ? bounds[end] : bounds.max;
    if (isFinite(rank)) assignRank(field, rank, registers);
    return bounds;
  });
}

/** The range of ranks, for each field that has an upper bound. A bound that depends on other fields is taken at its widest. */
export function rangesOf(layout: Layout): Map<Field, Range> {
  const [afterLargest, afterLeast] = [boundsWithOthersAt(layout, 'max'), boundsWithOthersAt(layout, 'min')];
  return new Map(
    layout.fields.flatMap((field, place) => {
      const [one, other] = [afterLargest[place]!, afterLeast[place]!];
      if (!isFinite(one.max)) return [];
      const hasMin = !field.low.usesIndex && isFinite(other.min);
      const min = hasMin ? least(other.min, isFinite(one.min) ? one.min : other.min) : undefined;
      return [[field, { min, max: isFinite(other.max) ? greatest(one.max, other.max) : one.max }] as const];
    }),
  );
}

/** The range of the last of these fields over `length` values or rows, when those before it may have any value. */
export function widestRange(fields: readonly Field[], given: Registers, length: number): FreeRange {
  const all = (['min', 'max'] as const).flatMap((end) =>
    [1, length].map((index) => {
      const registers = given.with(INDEX_REGISTER, index);
      for (const { previous } of fields) if (previous !== undefined) registers[previous] = NaN;
      return boundsWithOthersAt({ fields, registers }, end).at(-1)!;
    }),
  );
  return { low: all.map(({ min }) => min).reduce(least), high: all.map(({ max }) => max).reduce(greatest) };
}

/** A vertex, or a length that a count gives, is as large as that count makes it. Decimals are not measured. */
export function isMeasured({ item, low, high, pointsInto }: Field): boolean {
  if (item.kind === 'choice' || low === high || pointsInto || high.usesIndex) return false;
  return item.kind === 'word' || item.places === 0;
}

/** The register of each sum over the file, by the formula that is added up. The next register holds its bound. */
export function sumsOf({ block }: Layout): Map<string, number> {
  const conditions = conditionsUnder(block);
  const termIn = (source: string): string => source.replace(/^sum\s*|\s*[<≤].*$/gs, '');
  return new Map(conditions.flatMap(({ sum, source }) => (sum ? [[termIn(source), sum.register] as const] : [])));
}

/** About the most that one input adds to a sum. Infinity if the sum is over a list or over rows. */
export function largestTerm(layout: Layout, register: number): Int {
  const registers = [...layout.registers];
  boundsWithOthersAt(layout, 'max', registers);
  const conditions = layout.block.flatMap((part) => (part.kind === 'field' && !part.length ? part.conditions : []));
  return conditions.find(({ sum }) => sum?.register === register)?.sum!.term(registers) ?? Infinity;
}
