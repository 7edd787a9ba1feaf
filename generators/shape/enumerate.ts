/** Lists every input within small windows of values, in the order of a dictionary. */
import { graphFault } from '../../problem/shape/graph-faults.js';
import { add, clamp, subtract, type Int } from '../../problem/shape/integers.js';
import {
  assign,
  highestRank,
  INDEX_REGISTER,
  looksLikeEnd,
  lowestRank,
  scalarOfRank,
  sortKey,
} from '../../problem/shape/layout.js';
import type { Block, Field, Frame, Layout, Loop, Registers, Scalar } from '../../problem/shape/layout.js';
import { addToSums, brokenCondition } from '../../problem/shape/conditions.js';
import type { Shape } from '../../problem/shape/shape.js';
import { writeBlock } from '../../problem/shape/write.js';

export type Range = readonly [low: Int, high: Int];

export interface Windows {
  /** The ranks to try, which are then cut to the field's own range. In a list, `earlier` holds the values before this one. */
  ranks(field: Field, own: Range, earlier: readonly Scalar[], length: number): Range;
  /** How many letters of an alphabet are used, and how many turns a loop with no count may have. */
  readonly letters: number;
  readonly turns: number;
}

/** If hardly any input meets the limits, the list ends instead of searching for ever. */
const MAX_WORK_BETWEEN_INPUTS = 2_000_000;
const MAX_LENGTH = 10_000;

/** Walks the shape again for each input, making the same choices as before up to the last one that can still be raised. */
class Odometer {
  work = 0;
  private readonly choices: { taken: number; count: number }[] = [];
  private made = 0;
  private registers: Registers = [];

  constructor(
    private readonly layout: Layout,
    private readonly windows: Windows,
  ) {}

  walk(): Frame | undefined {
    this.made = 0;
    this.registers = [...this.layout.registers];
    return this.block(this.layout.block);
  }

  /** Returns whether there is another input to try. */
  advance(): boolean {
    const { choices } = this;
    choices.length = this.made;
    while (choices.length > 0 && ++choices.at(-1)!.taken >= choices.at(-1)!.count) choices.pop();
    return choices.length > 0;
  }

  private choose(count: number): number {
    return (this.choices[this.made++] ??= { taken: 0, count }).taken;
  }

  private block(block: Block): Frame | undefined {
    const frame: Frame = [];
    for (const part of block) {
      let value: Frame[0] | undefined;
      if (part.kind === 'field') value = part.length ? this.list(part) : this.scalar(part, [], 1);
      else if (part.kind === 'loop') value = this.loop(part);
      else if (part.kind === 'either') {
        const choice = this.choose(part.branches.length);
        const inner = this.block(part.branches[choice]!);
        value = inner && { choice, frame: inner };
      } else if (part.condition.holds(this.registers)) {
        addToSums([part.condition], this.registers);
        value = 0;
      }
      if (value === undefined) return undefined;
      frame.push(value);
    }
    return frame;
  }

  private scalar(field: Field, earlier: readonly Scalar[], length: number): Scalar | undefined {
    const { registers, windows } = this;
    const { item } = field;
    const own = [lowestRank(field, registers), highestRank(field, registers)] as const;
    const wanted = windows.ranks(field, own, earlier, length);
    const low = wanted[0] > own[0] ? wanted[0] : own[0];
    const high = wanted[1] < own[1] ? wanted[1] : own[1];
    if (++this.work > MAX_WORK_BETWEEN_INPUTS || !(low <= high)) return undefined;
    const rank = add(low, this.choose(Number(subtract(high, low)) + 1));
    if (item.kind === 'word' && (rank < 0 || rank > MAX_LENGTH || (rank === 0 && !item.mayBeEmpty && own[1] !== 0)))
      return undefined;
    const scalar =
      item.kind === 'word'
        ? Array.from(
            { length: Number(rank) },
            () => item.letters[this.choose(Math.min(windows.letters, item.letters.length))],
          ).join('')
        : scalarOfRank(field, rank);
    assign(field, scalar, registers);
    if (brokenCondition(field.conditions, registers)) return undefined;
    addToSums(field.conditions, registers);
    return scalar;
  }

  /** Calls `next` for each place, with `index` set, until it fails. */
  private sequence<Item>(length: number, next: (earlier: readonly Item[]) => Item | undefined): Item[] | undefined {
    if (!(length >= 0 && length <= MAX_LENGTH)) return undefined;
    const outerIndex = this.registers[INDEX_REGISTER]!;
    const items: Item[] = [];
    while (items.length < length) {
      this.registers[INDEX_REGISTER] = items.length + 1;
      const item = ++this.work > MAX_WORK_BETWEEN_INPUTS ? undefined : next(items);
      if (item === undefined) return undefined;
      items.push(item);
    }
    this.registers[INDEX_REGISTER] = outerIndex;
    return items;
  }

  private list(field: Field): Scalar[] | undefined {
    const length = Number(field.length!.evaluate(this.registers));
    const list = this.sequence<Scalar>(length, (earlier) => {
      const scalar = this.scalar(field, earlier, length);
      if (scalar === undefined) return undefined;
      const key = sortKey(field, scalar);
      const isOutOfOrder = field.isSorted && earlier.length > 0 && key < sortKey(field, earlier.at(-1)!);
      return isOutOfOrder || (field.isDistinct && earlier.some((other) => sortKey(field, other) === key))
        ? undefined
        : scalar;
    });
    return list && (this.registers[field.register + 1] = list);
  }

  /** A graph is listed once: its edges rise, and so do the ends of an edge that has no direction. */
  private isNextEdge({ graph }: Loop, vertices: number, earlier: readonly Frame[], edge: Frame): boolean {
    const [from, to] = edge as number[];
    const [lastFrom = -1, lastTo = -1] = (earlier.at(-1) ?? []) as number[];
    if ((!graph!.isDirected && from! > to!) || from! < lastFrom || (from === lastFrom && to! < lastTo)) return false;
    return !graphFault({ ...graph!, isConnected: false }, vertices, [...earlier, edge]);
  }

  private loop(loop: Loop): Frame[] | undefined {
    const { body, graph, count } = loop;
    const vertices = Number(graph?.vertices.evaluate(this.registers) ?? 0);
    const length = count ? Number(count.evaluate(this.registers)) : 1 + this.choose(this.windows.turns);
    const turns = this.sequence<Frame>(length, (earlier) => {
      const turn = this.block(body);
      if (!turn || (graph && !this.isNextEdge(loop, vertices, earlier, turn))) return undefined;
      if (count && !loop.isDistinct) return turn;
      const text = writeBlock(body, turn);
      if (!count) return looksLikeEnd(loop, text) ? undefined : turn;
      return earlier.some((other) => writeBlock(body, other) === text) ? undefined : turn;
    });
    return turns && graph && !(vertices >= 0 && !graphFault(graph, vertices, turns)) ? undefined : turns;
  }
}

export function* everyFrame(layout: Layout, windows: Windows): Generator<Frame> {
  const odometer = new Odometer(layout, windows);
  do {
    const frame = odometer.walk();
    if (!frame) continue;
    odometer.work = 0;
    yield frame;
  } while (odometer.advance() && odometer.work++ < MAX_WORK_BETWEEN_INPUTS);
}

/** Every input with counts up to `size`, whose other numbers are among the `values` nearest to 0. A graph comes in one order. */
export function everyInput({ layout }: Shape, size: number, values: number): Iterable<Frame> {
  return everyFrame(layout, {
    letters: values,
    turns: Math.max(1, size),
    ranks({ item, isCount, pointsInto, isDistinct }, [low, high], _, length) {
      if (item.kind === 'choice' || (pointsInto && high <= size)) return [low, high];
      if (item.kind === 'word' || isCount) return [low, clamp(size, low, high)];
      const more = Math.max(values, isDistinct ? length : 0) - 1;
      const first = clamp(-(more >> 1), low, clamp(subtract(high, more), low, high));
      return [first, add(first, more)];
    },
  });
}
