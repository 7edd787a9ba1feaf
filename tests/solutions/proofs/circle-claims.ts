/** The two facts that prove a method for a game on a circle, each checked for heaps of every size. */
import type { CircleGame } from '../../../problem/circles.js';
import { permutations } from '../../../solutions/circle-targets.js';
import { everyOrder } from '../../../solutions/circles.js';
import {
  findUnproved,
  minus,
  plus,
  Region,
  shifted,
  unknownForms,
  valueAt,
  zeroForm,
  type Form,
  type Point,
} from './polyhedra.js';

/** An editorial's method. The letters a, b, c, ... are the heaps of a reading. */
export interface Claim {
  readonly game: CircleGame;
  /** A position is lost when some reading meets one of these: "a = 0, b = e = c + d". `all` is each heap in turn. */
  readonly conditions: readonly string[];
  /** For the greedy fill: "01101 01011". */
  readonly families: readonly string[];
  /** How many stones of each heap to set aside before a fill. Default: none. */
  floors?(reading: readonly Form[], smallest: Form): readonly Form[];
}

type Heaps = readonly Form[];

const zeroLike = (heaps: Heaps): Form => zeroForm(heaps[0]!.length - 1);
const equal = (one: Form, other: Form): Form[] => [minus(one, other), minus(other, one)];
const ordersOf = ({ count }: CircleGame) => everyOrder(Array<bigint>(count).fill(0n));
const read = (heaps: Heaps, order: readonly number[]): Heaps => order.map((place) => heaps[place]!);

function inequalitiesOf(condition: string, heaps: Heaps): Form[] {
  const meanings = (text: string): Heaps => {
    if (text === 'all') return heaps;
    if (text === '0') return [zeroLike(heaps)];
    const terms = text.split(' + ').map((letter) => heaps['abcdefgh'.indexOf(letter)]!);
    return [terms.reduce(plus)];
  };
  const compare = (left: Form, sign: string, right: Form): Form[] =>
    sign === '=' ? equal(left, right) : [shifted(minus(right, left), sign === '<' ? -1 : 0)];
  return condition.split(', ').flatMap((chain) => {
    const parts = chain.split(/ (<=|<|=) /);
    return parts.flatMap((sign, index) =>
      index % 2 === 0
        ? []
        : meanings(parts[index + 1]!).flatMap((right) => compare(meanings(parts[index - 1]!)[0]!, sign, right)),
    );
  });
}

/** One list of inequalities for each reading and each condition. */
function* waysToLose({ game, conditions }: Claim, heaps: Heaps): Generator<Form[]> {
  for (const order of ordersOf(game)) {
    for (const condition of conditions) yield inequalitiesOf(condition, read(heaps, order));
  }
}

/** A lost position that has a move to another, if there is one of any size. */
export function findMoveBetweenLost(claim: Claim): number[] | undefined {
  const { count, width, windows } = claim.game;
  // The unknowns are the heaps after the move, and the stones taken. By symmetry, one reading of the former is enough.
  const unknowns = unknownForms(count + width);
  const [after, taken] = [unknowns.slice(0, count), unknowns.slice(count)];
  for (const condition of claim.conditions) {
    const moves = Region.everything(count + width)
      .where(inequalitiesOf(condition, after))
      .where([shifted(taken.reduce(plus), -1)]);
    for (const window of windows) {
      const before = after.map((heap, place) =>
        window.includes(place) ? plus(heap, taken[window.indexOf(place)]!) : heap,
      );
      for (const loss of waysToLose(claim, before)) {
        const point = findUnproved(moves.where(loss), () => undefined);
        if (point) return before.map((heap) => valueAt(heap, point));
      }
    }
  }
  return undefined;
}

interface Fill {
  /** What the fill leaves of each heap, which is what the move takes. */
  readonly taken: Heaps;
  /** Wherever these hold, the fill makes the same choices. */
  readonly choices: readonly Form[];
}

/** Every greedy fill of one reading as it runs at the point, with formulas in place of numbers. */
function* fillsAt(point: Point, reading: Heaps, floor: Form, sequences: readonly string[][]): Generator<Fill> {
  const start = reading.map((heap) => minus(heap, floor));
  if ([floor, ...start].some((form) => valueAt(form, point) < 0)) return;
  for (const patterns of sequences) {
    const choices = [floor, ...start];
    let stock = start;
    for (const pattern of patterns) {
      const used = stock.filter((_, place) => pattern[place] === '1');
      const times = used.reduce((least, heap) => (valueAt(heap, point) < valueAt(least, point) ? heap : least));
      stock = stock.map((heap, place) => (pattern[place] === '1' ? minus(heap, times) : heap));
      choices.push(...stock);
    }
    yield { taken: stock, choices };
  }
}

/** A position that is not lost, and from which no fill is a move to a lost one, if there is one of any size. */
export function findWonWithoutMove(claim: Claim): number[] | undefined {
  const { game, families } = claim;
  const heaps = unknownForms(game.count);
  const zero = zeroLike(heaps);
  const sequences = families.flatMap((family) => permutations(family.split(' ')));
  const losses = [...waysToLose(claim, heaps)];

  /** The inequalities, on the heaps before the move, by which the heaps after it are lost. */
  function lossAt(point: Point, after: Heaps): Form[] | undefined {
    const values = [1, ...after.map((heap) => valueAt(heap, point))];
    const index = losses.findIndex((loss) => loss.every((form) => valueAt(form, values) >= 0));
    if (index < 0) return undefined;
    const order = ordersOf(game)[Math.floor(index / claim.conditions.length)]!;
    return inequalitiesOf(claim.conditions[index % claim.conditions.length]!, read(after, order));
  }

  function proofAt(point: Point): Form[] | undefined {
    const isLost = lossAt(point, heaps);
    if (isLost) return isLost;
    // Every reading has the same windows.
    for (const reading of ordersOf(game).map((order) => read(heaps, order))) {
      for (const floor of claim.floors?.(reading, heaps[0]!) ?? [zero]) {
        for (const { taken, choices } of fillsAt(point, reading, floor, sequences)) {
          const changed = [...taken.keys()].filter((place) => valueAt(taken[place]!, point) > 0);
          const window = game.windows.find((places) => changed.every((place) => places.includes(place)));
          if (!window) continue;
          const after = reading.map((heap, place) => minus(heap, taken[place]!));
          const loss = lossAt(point, after);
          const outside = taken.filter((_, place) => !window.includes(place));
          if (loss) return [...choices, ...outside.flatMap((stones) => equal(stones, zero)), ...loss];
        }
      }
    }
    return undefined;
  }

  // By symmetry, the first heap is a smallest one, and the second is not above the last.
  const positions = Region.everything(game.count)
    .where(inequalitiesOf('a <= all', heaps))
    .where([minus(heaps.at(-1)!, heaps[1]!)]);
  return findUnproved(positions, proofAt)?.slice(1);
}
