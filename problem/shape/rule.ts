/**
 * A rule is a word after a field or a loop, such as `distinct` or `connected`. All that is known about it is in one file of `rules/`:
 * how to check it, how to build an input that meets it, how to keep it when an input changes, whether examples show it, and its Python.
 *
 * A rule has a part for each thing that it can follow: a list, a word, the rows of a `repeat`, or a graph. It sees only that thing.
 */
import type { Random } from '../random.js';
import type { Edges, GraphKind } from './edges.js';
import type { Int } from './integers.js';
import type { Expression } from './spec.js';

/** `at` is the place, from 0, of the value, letter, row or edge to blame. */
export interface RuleFault {
  readonly at: number;
  readonly reason: string;
}

/** What a value is compared by: a word itself, or a number in units of its last place. */
export type Key = Int | string;

export const compareKeys = (one: Key, other: Key): number => (one < other ? -1 : one > other ? 1 : 0);

interface Checked<Subject> {
  fault(subject: Subject): RuleFault | undefined;
  /** A start that has a fault cannot be continued into a whole that has none. Listing all inputs then skips such starts. */
  readonly showsEarly?: boolean;
  /**
   * How unlikely it is that this example meets the rule by chance, in bits, if each value or row has so many `choices`.
   * A rule without it is never guessed. Leave it out if other rules together say the same, since those are guessed.
   */
  evidence?(subject: Subject, choices: number): number;
  /** The body of `fault` in Python. It returns `(at, reason)` or None. `PYTHON_PARAMETERS` names what it is given. */
  readonly python: string;
}

/** Remembers what was drawn so far, so that the next value or row can be chosen to fit. */
export interface Sieve {
  allows(key: Key): boolean;
  add(key: Key): void;
}

/** As the shape gives them. */
export interface Bounds {
  readonly low: Expression;
  readonly high: Expression;
}

export interface List {
  readonly label: string;
  readonly keys: readonly Key[];
  readonly textAt: (place: number) => string;
}

/** Any number from `low` to `high` will do. */
export interface FreeRange {
  readonly low: Int;
  readonly high: Int;
}

export interface ListRule extends Checked<List> {
  /** The values are then drawn from a range that is at least as long as the list. */
  readonly forbidsRepeats?: boolean;
  /** What must be true of earlier values, for such a list of integers to exist. */
  needs?(length: Expression, bounds: Bounds): Expression[];
  /** For values that have conditions, or are no numbers. It steers the drawing of each. */
  sieve?(): Sieve;
  /** For other values: changes them as little as it can, so that they meet the rule. Nothing if there is no way. */
  repair?(keys: readonly Int[], range: FreeRange, random?: Random): Int[] | undefined;
  /** Puts the values in an order that meets the rule. This comes last. */
  reorder?(keys: readonly Key[]): Key[];
}

export interface Word {
  readonly label: string;
  readonly text: string;
  /** The characters that it may have. */
  readonly letters: string;
}

export interface WordRule extends Checked<Word> {
  /** Why the rule makes no sense for a word of these characters, if it makes none. */
  whyUnfit?(letters: string): string | undefined;
  /** What must be true of earlier values, for such a word to exist. The bounds are on its length. */
  needs?(letters: string, bounds: Bounds): Expression[];
  /** A word that meets the rule, and is much like this one. Its length is the same, or else another within `lengths`. */
  repair(word: Word, lengths: FreeRange): string | undefined;
}

export interface Rows {
  readonly length: number;
  readonly textAt: (row: number) => string;
}

export interface RowsRule extends Checked<Rows> {
  /** It is given the text of each row. A row that it does not allow is drawn again. */
  sieve?(): Sieve;
}

/** Its ends are numbered from 0. */
export type Edge = readonly [from: number, to: number];

export interface GraphRule extends Checked<Edges> {
  readonly forbidsLoops?: boolean;
  /** A graph with no direction is then built from trees. In another, all edges are built in one direction. */
  readonly forbidsCycles?: boolean;
  /** The graph's other rules say this already, so a guess does not write it down. */
  followsIn?(graph: GraphKind): boolean;
  /** What must be true of the two counts, for such a graph to exist. */
  needs?(graph: GraphKind, vertices: Expression, edges: Expression): Expression[];
  /** The edges that a graph is built around. `parentOf` gives an earlier vertex, in the structure that was asked for. */
  firstEdges?(vertices: number, parentOf: (vertex: number) => number): Edge[];
  /**
   * Is offered the edges in turn, as a graph is built or its vertices are merged, and says whether each may stay.
   * No edge is taken back. If too few stay, the draw fails and is tried again, in the end at a smaller size.
   */
  admitting?(graph: GraphKind, vertices: number): (from: number, to: number) => boolean;
  /** The edge that comes with a new last vertex. */
  edgeTo?(vertex: number): Edge;
}

interface RuleParts {
  readonly list: ListRule;
  readonly word: WordRule;
  readonly rows: RowsRule;
  readonly graph: GraphRule;
}

export type RuleSite = keyof RuleParts;

export interface Rule extends Partial<RuleParts> {
  readonly keyword: string;
  /** Shapes that use it. The tests hold each to the properties that every rule must have. */
  readonly examples: readonly string[];
}

/** One part of a rule, by itself. */
export type RuleAt<Site extends RuleSite> = RuleParts[Site] & { readonly keyword: string; readonly site: Site };

/** `graph` is a `Graph` of checker/packages/shape/validator/runtime.py, which is much like `Edges`. */
export const PYTHON_PARAMETERS: Readonly<Record<RuleSite, string>> = {
  list: 'name, keys',
  word: 'name, word, letters',
  rows: 'rows',
  graph: 'graph',
};
