/**
 * The nine steps for four heaps, as a machine that reads the heaps bit by bit, from bit 0 upward.
 * It has finitely many states, and so has a machine that follows a move. Visiting them all covers heaps of every size.
 */
import { expect, test } from 'vitest';
import { ruleOn } from '../../../solutions/single-delete-nim/losses.js';

/** One bit of each heap: heap i has the place 2^i. */
type Column = number;
/** The answer, or until it is known, the heaps that have had their lowest bit. */
type State = 'lost' | 'won' | Column;
type Machine = (state: State, column: Column) => State;

const PLACES = [0, 1, 2, 3];
const ALL_HEAPS = 15;
const COLUMNS = Array.from({ length: 16 }, (_, column) => column);
const bitOf = (column: Column, place: number) => (column >> place) & 1;
const onesIn = (column: Column) => PLACES.filter((place) => bitOf(column, place)).length;

const nineSteps: Machine = (state, column) => {
  if (typeof state === 'string') return state;
  const [begun, beginning, ones] = [onesIn(state), onesIn(column & ~state), onesIn(column & state)];
  const goOnIf = (condition: boolean): State => (condition ? state | column : 'won');
  // From bit d on: steps 1, 3, 6, 8 and 9.
  if (begun + beginning === 4) return ones === 0 ? 'lost' : goOnIf(ones >= 3);
  // Steps 2 and 4.
  if (beginning > 1) return 'won';
  // Steps 5 and 7: at bits b and c, and between them.
  return goOnIf(ones >= (beginning === 1 ? begun : begun - 1));
};

/** Above the heaps all bits are 0, and one such column settles the answer. */
const endsLost = (machine: Machine, state: State) => machine(state, 0) === 'lost';

/** A move, followed from bit 0 upward. The part that is split off takes the place of the heap that is thrown away. */
interface Move {
  readonly split: number;
  readonly thrown: number;
  /** Of the subtraction of the part from the heap. */
  readonly borrow: number;
  readonly hasPart: boolean;
  readonly after: State;
}

const MOVES: Move[] = PLACES.flatMap((split) =>
  PLACES.filter((thrown) => thrown !== split).map((thrown) => ({ split, thrown, borrow: 0, hasPart: false, after: 0 })),
);

function follow(machine: Machine, move: Move, column: Column, partBit: number): Move {
  const { split, thrown } = move;
  const rest = bitOf(column, split) - partBit - move.borrow;
  const newColumn = (column & ~(1 << split) & ~(1 << thrown)) | ((rest & 1) << split) | (partBit << thrown);
  const hasPart = move.hasPart || partBit === 1;
  return { split, thrown, borrow: Number(rest < 0), hasPart, after: machine(move.after, newColumn) };
}

/** The machine says "lost" only once every heap has had a 1, so neither part of such a split is empty. */
const wins = (machine: Machine, { borrow, after }: Move) => borrow === 0 && endsLost(machine, after);

function reachable<Item>(starts: Item[], next: (item: Item) => Item[]): Item[] {
  const seen = new Map(starts.map((item) => [JSON.stringify(item), item]));
  // A map's iterator goes on to the entries that are added meanwhile.
  for (const item of seen.values()) for (const later of next(item)) seen.set(JSON.stringify(later), later);
  return [...seen.values()];
}

function hasMoveBetweenLost(machine: Machine): boolean {
  const starts = MOVES.map((move) => ({ before: 0 as State, move }));
  return reachable(starts, ({ before, move }) =>
    COLUMNS.flatMap((column) =>
      [0, 1].map((partBit) => ({ before: machine(before, column), move: follow(machine, move, column, partBit) })),
    ).filter((item) => item.before !== 'won' && item.move.after !== 'won'),
  ).some(({ before, move }) => endsLost(machine, before) && wins(machine, move));
}

/** Follows all the moves that split off a power of two, at once. */
function hasWonWithoutMove(machine: Machine): boolean {
  const withoutRepeats = (moves: Move[]) => {
    const byKey = new Map(moves.map((move) => [Object.values(move).join(), move]));
    return [...byKey.keys()].sort().map((key) => byKey.get(key)!);
  };
  const start = { before: 0 as State, begun: 0, moves: MOVES };
  return reachable([start], ({ before, begun, moves }) =>
    COLUMNS.map((column) => ({
      before: machine(before, column),
      begun: begun | column,
      moves: withoutRepeats(
        moves
          .flatMap((move) => (move.hasPart ? [0] : [0, 1]).map((partBit) => follow(machine, move, column, partBit)))
          .filter(({ after }) => after !== 'won'),
      ),
      // Once a move is sure to win, the higher bits do not matter.
    })).filter((item) => !item.moves.some(({ borrow, after }) => borrow === 0 && after === 'lost')),
  ).some(
    ({ before, begun, moves }) =>
      begun === ALL_HEAPS && !endsLost(machine, before) && !moves.some((move) => wins(machine, move)),
  );
}

test('the machine agrees with the reference on all heaps below 32', () => {
  const wrong: number[][] = [];
  const check = (heaps: number[]) => {
    if (heaps.length < 4) {
      for (let heap = heaps.at(-1) ?? 1; heap < 32; heap++) check([...heaps, heap]);
      return;
    }
    const columns = [0, 1, 2, 3, 4].map((bit) => heaps.reduce((column, heap) => 2 * column + bitOf(heap, bit), 0));
    const isLost = endsLost(nineSteps, columns.reduce<State>(nineSteps, 0));
    if (isLost !== ruleOn(heaps.map(BigInt)).isLost) wrong.push(heaps);
  };
  check([]);
  expect(wrong).toEqual([]);
});

test('no move leads from a lost position to another, with heaps of any size', () => {
  expect(hasMoveBetweenLost(nineSteps)).toBe(false);
});

test('every other position reaches a lost one by splitting off a power of two', () => {
  expect(hasWonWithoutMove(nineSteps)).toBe(false);
});

test('the proof fails if step 9 is given either answer outright', () => {
  const stopsWith =
    (answer: State): Machine =>
    (state, column) =>
      state === ALL_HEAPS ? answer : nineSteps(state, column);
  expect(hasMoveBetweenLost(stopsWith('lost'))).toBe(true);
  expect(hasWonWithoutMove(stopsWith('won'))).toBe(true);
});
