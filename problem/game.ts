/** What `solutions/` and `generators/` provide for a problem. It is declared here because `checker/` may import nothing else. */
import type { Answer, AnySolve } from './answer.js';
import type { Problem } from './problem.js';
import type { Result, Results } from './result.js';
import type { Outcome, OutcomeOrDraw } from './rules.js';
import type { Expectation } from './verdict.js';

/** The fast method. It is asked about every position that play can reach, except those where the game is over. */
export interface Reference<Position, Move, Ending = Outcome> {
  solve(position: Position): Answer<Move, Ending>;
  /** Give this if the outcome alone is much cheaper than `solve`. */
  outcome?(position: Position): Ending;
  /** Why the outcome is what it is, to follow "it leaves": "runs 1 and 1, values 1 ^ 1 = 0". */
  reason(position: Position): string;
  /** The steps to the answer, in sentences. Give this if there is more to say than `reason`. */
  working?(position: Position): string[];
  /** A move for a lost position that keeps the game long and hard. `pick(n)` gives one of 0 to n - 1. */
  stall?(position: Position, pick: (count: number) => number): Move;
  /** Builds any slow table that the position needs, and reports its progress from 0 to 1. */
  prepare?(position: Position, report: (share: number) => void): void;
}

/** The fast method of a problem that asks for no move. It is compared with a search from the rules on cases of the first subtask. */
export interface ResultReference<Position> extends Partial<
  Pick<Reference<Position, never>, 'reason' | 'working' | 'prepare'>
> {
  /** It is asked only about cases, never about later positions. Without it, the bundled program with the role `reference` answers. */
  solve?(position: Position): Results;
}

export interface BundledSolution {
  readonly name: string;
  readonly summary: string;
  /** Relative to the module that lists it. */
  readonly file: string;
  /** A `solver` is a module that exports `solve`, and is given its reading and printing. A `program` does its own. */
  readonly kind: 'solver' | 'program';
  readonly role: 'reference' | 'correct' | 'search' | 'wrong';
  readonly expected: Expectation;
}

/** For a game on rows of cells: what a handout needs to let a reader play it. Rows and cells count from 1. */
export interface Board<Position, Move> {
  /** Cases, as they are written, that the player to move can win. */
  readonly starts: readonly string[];
  /** Whether a move has two ends to choose. */
  readonly spansCells: boolean;
  /** One character a cell; `.` is an empty one. */
  rows(position: Position): readonly string[];
  move(row: number, first: number, last: number): Move;
  runs(position: Position): { row: number; first: number; length: number; value: number }[];
}

export type SearchName = 'backtracking' | 'memo';

/** How it is answered. The editorial is editorial.md, beside the module that exports this. */
export interface Solutions<Position, Move, Ending = Outcome> {
  readonly reference: Reference<Position, Move, Ending>;
  /** What the two searches from the rules are expected to get. */
  readonly searches: Readonly<Record<SearchName, Expectation>>;
  readonly bundled: readonly BundledSolution[];
  readonly board?: Board<Position, Move>;
}

/** For a problem that asks for no move. The `solve` of a bundled solver gives what the reference's does. */
export interface ResultSolutions<Position> extends Pick<Solutions<Position, never>, 'searches' | 'bundled'> {
  readonly reference?: ResultReference<Position>;
}

/** A case has one result for each of its starts. */
export interface ResultSource<Position> {
  readonly byReference: (cases: readonly Position[]) => (readonly Result[])[];
  /** The name of the bundled program that `byReference` runs, if it runs one. */
  readonly program?: string;
  /** Requires: the case fits the first subtask. */
  bySmallSearch(position: Position): Result[];
  search(name: SearchName): (position: Position) => Result[];
  /** The game says why a position has its outcome. Otherwise only a search can, for a small one. */
  readonly hasReasons: boolean;
}

export interface PlannedTest<Position> {
  readonly name: string;
  cases(): Position[];
}

/** A problem's generators, ready to use. Everything depends on its arguments alone. */
export interface Inputs<Position> {
  readonly families: readonly string[];
  readonly hardFamily: string;
  /** The sizes over which `gap` grows the hard family. */
  readonly hardSizes: { readonly min: number; readonly max: number };
  draw(family: string, size: number, seed: number): Position;
  plan(seed: number, subtask: string): PlannedTest<Position>[];
  /** Every case that the subtask allows, by rising size. */
  smallestFirst(subtask: string): Iterable<Position>;
  /** Which cases `smallestFirst` lists, if it cannot list every case of a size: "with at most 3 heaps". */
  readonly enumerationScope?: string;
  /** The samples and edge cases for which this is the first subtask that they fit. */
  edgeFiles(subtask: string): Position[][];
  randomFile(subtask: string, seed: number, index: number): Position[];
}

export interface Game<Position, Move> {
  readonly problem: Problem<Position, Move>;
  /** Where no move is asked for, its reference is a search, which is for small positions only. */
  readonly solutions: Solutions<Position, Move, OutcomeOrDraw>;
  /** Only for a problem that asks for no move. */
  readonly results?: ResultSource<Position>;
  readonly inputs: Inputs<Position>;
  /** A search from the rules alone. It calls `onMove` before each move that it plays, which may throw to end it. */
  search(name: SearchName, onMove?: () => void): AnySolve<Position, Move>;
  /** The perfect opponent's move. Where it has a choice, `game` and `turn` are its seed. */
  opponent(position: Position, game: string, turn: number): Move;
}
