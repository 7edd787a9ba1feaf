import { absolute, divide, greatest, isFinite, power, type Int } from './integers.js';
import {
  assignRank,
  highestDrawn,
  INDEX_REGISTER,
  lowestRank,
  MOST_OPEN,
  partsUnder,
  type Field,
  type Layout,
} from './layout.js';

export interface Extremes {
  /** About the largest count or length that the bounds allow. Rules and sums may keep inputs below it. */
  readonly size: number;
  /** The same for the distance from 0 of the other numbers. */
  readonly maxValue: number;
  /** The same for each count and each word by itself. */
  readonly sizes: ReadonlyMap<Field, number>;
}

/** Gives every field its upper bound in turn, and sees where that leads. */
export function extremesOf({ block, registers: initial }: Layout): Extremes {
  const registers = [...initial];
  let [size, maxValue]: Int[] = [0, 0];
  const sizes = new Map<Field, number>();
  const grow = (count?: Int): void => {
    if (count !== undefined && isFinite(count)) registers[INDEX_REGISTER] = size = greatest(size!, count);
  };
  for (const part of partsUnder(block)) {
    if (part.kind === 'loop')
      grow(
        part.count
          ? part.count.linear
            ? 0
            : part.count.evaluate(registers)
          : (part.mostTurns?.(registers) ?? MOST_OPEN),
      );
    if (part.kind !== 'field') continue;
    const { item } = part;
    if (!part.length?.linear) grow(part.length?.evaluate(registers));
    const [low, high] = [lowestRank(part, registers), highestDrawn(part, registers)];
    if (!isFinite(high)) continue;
    if (part.isCount || item.kind === 'word') {
      grow(high);
      sizes.set(part, Number(high));
    } else if (item.kind === 'number' && !part.pointsInto)
      maxValue = greatest(
        maxValue!,
        divide(greatest(absolute(high), isFinite(low) ? absolute(low) : 0), power(10, item.places)),
      );
    assignRank(part, high, registers);
  }
  return { size: Number(size), maxValue: Number(maxValue), sizes };
}
