/** Lists every input within small windows of values, in the order of a dictionary. */
import { add, clamp, subtract, type Int } from '../../problem/shape/integers.js';
import { forbidsRepeats, highestRank, lowestRank, scalarOfRank } from '../../problem/shape/layout.js';
import type { Branch, Either, Field, Frame, Layout, Loop, Registers, Scalar } from '../../problem/shape/layout.js';
import { brokenGraphRule, brokenListRule, brokenRowsRule } from '../../problem/shape/obstacles.js';
import type { Shape } from '../../problem/shape/shape.js';
import { Walk } from '../../problem/shape/walk.js';

export type ValueRange = readonly [low: Int, high: Int];

export interface Windows {
  /** The ranks to try, which are then cut to the field's own range. In a list, `earlier` holds the values before this one. */
  ranks(field: Field, own: ValueRange, earlier: readonly Scalar[], length: number): ValueRange;
  /** How many letters of an alphabet are used, and how many turns a loop with no count may have. */
  readonly letters: number;
  readonly turns: number;
  /** If hardly any input meets the limits, the list ends after so much work with no new one. */
  readonly mostWork?: number;
}

const MAX_WORK_BETWEEN_INPUTS = 2_000_000;
const MAX_LENGTH = 10_000;

/** A graph is listed once: its edges rise, and so do the ends of an edge that has no direction. */
function isNextEdge(isDirected: boolean, [from, to]: number[], [lastFrom = -1, lastTo = -1]: number[] = []): boolean {
  return (isDirected || from! <= to!) && (from! > lastFrom || (from === lastFrom && to! >= lastTo));
}

/** Whether a valid list or loop may start so. */
function mayGoOn(part: Field | Loop, registers: Registers, start: readonly unknown[]): boolean {
  if (part.kind === 'field') return !brokenListRule(part, start as Scalar[], false);
  const turns = start as number[][];
  if (part.graph && !isNextEdge(part.graph.isDirected, turns.at(-1)!, turns.at(-2))) return false;
  return !brokenGraphRule(part, turns, registers, false) && !brokenRowsRule(part, turns, [...registers], false);
}

/** Walks the shape again for each input, making the same choices as before up to the last one that can still be raised. */
class Odometer extends Walk {
  work = 0;
  readonly mostWork: number;
  private readonly choices: { taken: number; count: number }[] = [];
  private made = 0;
  private latestList = { earlier: [] as readonly Scalar[], length: 1 };

  constructor(
    layout: Layout,
    private readonly windows: Windows,
  ) {
    super(layout);
    this.mostWork = windows.mostWork ?? MAX_WORK_BETWEEN_INPUTS;
  }

  /** Returns whether there is another input to try. */
  advance(): boolean {
    const { choices } = this;
    choices.length = this.made;
    this.made = 0;
    while (choices.length > 0 && ++choices.at(-1)!.taken >= choices.at(-1)!.count) choices.pop();
    return choices.length > 0;
  }

  protected value(field: Field): Scalar | undefined {
    const { registers, windows } = this;
    const { item } = field;
    const own = [lowestRank(field, registers), highestRank(field, registers)] as const;
    const { earlier, length } = field.length ? this.latestList : { earlier: [], length: 1 };
    const wanted = windows.ranks(field, own, earlier, length);
    const low = wanted[0] > own[0] ? wanted[0] : own[0];
    const high = wanted[1] < own[1] ? wanted[1] : own[1];
    if (++this.work > this.mostWork || !(low <= high)) return undefined;
    const rank = add(low, this.choose(Number(subtract(high, low)) + 1));
    if (item.kind !== 'word') return scalarOfRank(field, rank);
    if (rank < 0 || rank > MAX_LENGTH || (rank === 0 && !item.mayBeEmpty && own[1] !== 0)) return undefined;
    const guide = field.wordRules.find((rule) => 'setsAfter' in rule);
    let word = '';
    while (word.length < rank) {
      const letters = [
        ...new Set(
          (guide?.setsAfter!(word) ?? [item.letters]).flatMap((set) => set.slice(0, windows.letters).split('')),
        ),
      ];
      if (letters.length === 0) return undefined;
      if (guide) this.work += word.length;
      word += letters[this.choose(letters.length)]!;
    }
    return word;
  }

  protected openLength(): number {
    return 1 + this.choose(this.windows.turns);
  }

  protected either({ branches }: Either): Branch | undefined {
    const choice = this.choose(branches.length);
    const frame = this.block(branches[choice]!);
    return frame && { choice, frame };
  }

  protected override sequence<Item>(
    part: Field | Loop,
    length: number,
    itemAt: (index: number, earlier: readonly Item[]) => Item | undefined,
  ): Item[] | undefined {
    if (length > MAX_LENGTH) return undefined;
    return super.sequence<Item>(part, length, (index, earlier) => {
      if (part.kind === 'field') this.latestList = { earlier: earlier as readonly Scalar[], length };
      const item = ++this.work > this.mostWork ? undefined : itemAt(index, earlier);
      return item !== undefined && mayGoOn(part, this.registers, [...earlier, item]) ? item : undefined;
    });
  }

  private choose(count: number): number {
    return (this.choices[this.made++] ??= { taken: 0, count }).taken;
  }
}

export function* everyFrame(layout: Layout, windows: Windows): Generator<Frame> {
  const odometer = new Odometer(layout, windows);
  do {
    const frame = odometer.file();
    if (!frame) continue;
    odometer.work = 0;
    yield frame;
  } while (odometer.advance() && odometer.work++ < odometer.mostWork);
}

/** Every input with counts up to `size`, whose other numbers are among the `values` nearest to 0. A graph comes in one order. */
export function everyInput({ layout }: Shape, size: number, values: number, mostWork?: number): Iterable<Frame> {
  return everyFrame(layout, {
    mostWork,
    letters: values,
    turns: Math.max(1, size),
    ranks(field, [low, high], _, length) {
      const { item, isCount, pointsInto } = field;
      if (item.kind === 'choice' || (pointsInto && high <= size)) return [low, high];
      if (item.kind === 'word' || isCount) return [low, clamp(size, low, high)];
      const more = Math.max(values, forbidsRepeats(field) ? length : 0) - 1;
      const first = clamp(-(more >> 1), low, clamp(subtract(high, more), low, high));
      return [first, add(first, more)];
    },
  });
}
