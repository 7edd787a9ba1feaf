/**
 * A statement often rules out just the inputs that shrinking heads for: a 0, no positive value, or all values the same. A random
 * input seldom is one of those, so no count of failures can show such a promise. Shrinking keeps each that every example kept.
 */
import { groupBy } from '../../common/group-by.js';
import { visitParts } from '../../../problem/shape/cells.js';
import type { Field, Frame, Scalar } from '../../../problem/shape/layout.js';
import type { Shape } from '../../../problem/shape/shape.js';

/** `shortest` is the least length of that column in the examples. */
type Habit = (values: readonly number[], shortest: number) => boolean;

const HABITS: readonly Habit[] = [
  (values) => !values.includes(0),
  (values) => values.length === 0 || values.some((value) => value > 0),
  // A shorter column is unlike the examples anyway, and is put as a question. Two equal values often are the whole bug.
  (values, shortest) => values.length < Math.max(2, shortest) || values.some((value) => value !== values[0]),
];

/** Each list of numbers, and all the values of each single number. */
function columnsOf({ layout }: Shape, frame: Frame): [Field, number[]][] {
  const lists: [Field, number[]][] = [];
  const singles = new Map<Field, number[]>();
  visitParts(layout.block, frame, (part, holder, place) => {
    if (part.kind !== 'field' || part.item.kind !== 'number' || part.isCount) return;
    if (part.length) lists.push([part, (holder[place] as Scalar[]).map(Number)]);
    else (singles.get(part) ?? singles.set(part, []).get(part)!).push(Number(holder[place]));
  });
  return [...lists, ...singles];
}

/** Whether an input has every habit that all the examples have. */
export function habitsOf(shape: Shape, examples: readonly Frame[]): (frame: Frame) => boolean {
  const columns = examples.flatMap((frame) => columnsOf(shape, frame));
  const checks = new Map(
    [...groupBy(columns, ([field]) => field)].map(([field, own]) => {
      const seen = own.map(([, values]) => values);
      const shortest = seen.reduce((least, { length }) => Math.min(least, length), Infinity);
      const kept = HABITS.filter((habit) => seen.every((values) => habit(values, shortest)));
      return [field, (values: readonly number[]) => kept.every((habit) => habit(values, shortest))];
    }),
  );
  return (frame) => columnsOf(shape, frame).every(([field, values]) => checks.get(field)?.(values) ?? true);
}
