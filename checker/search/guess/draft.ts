/** A shape that is being guessed. It is changed in place as more is learnt, and printed at the end. */
import type { Int } from '../../../problem/shape/integers.js';
import type { Count, Cursor } from './outline.js';

/** `to + offset` */
export interface Link {
  readonly to: DraftField | 'index';
  readonly offset: number;
}

export interface DraftCount {
  readonly count: Count;
  readonly fields: readonly DraftField[];
}

/** One value of a field, and what was known where it stood. In a list, the cursor's index is the place in that list. */
export interface Sighting {
  readonly token: string;
  readonly cursor: Cursor;
  /** In a list: the turn of the repeat that it stands in. */
  readonly turn?: number;
}

/** A condition that every example meets, such as `total(a) == n`. */
export interface Pledge {
  /** Fields get their names late. */
  readonly text: () => string;
  /** It is about the field's whole column. */
  readonly isAfterLoop: boolean;
  readonly evidence: number;
}

export interface DraftField {
  name: string;
  readonly sightings: readonly Sighting[];
  /** The single values before it, by slot. */
  readonly scope: readonly DraftField[];
  /** How many repeats are around it, and the first slot of its own line. */
  readonly depth: number;
  readonly lineSlot: number;
  readonly length?: DraftCount;
  type: 'integer' | 'decimal' | 'word' | 'choice';
  /** For each sighting: a number's value in units of its last place, or a word's length. */
  ranks: Int[];
  seen: { least: Int; most: Int };
  low: Int;
  high: Int;
  /** Each of these replaces the plain bound. */
  lowLink?: Link;
  highLink?: Link;
  /** The values stay far below `highLink`, so the plain bound holds beside it. */
  isCapped?: boolean;
  exactLength?: DraftCount;
  places: number;
  /** The characters of a word, or the words of a choice. */
  alphabet: string[];
  /** The characters of a word that were seen. */
  readonly letters: Set<string>;
  isCount: boolean;
  countsCases: boolean;
  /** The keywords of the rules that every example keeps. */
  rules: readonly string[];
  pledges: readonly Pledge[];
  /** It has one value in each turn of a repeat that holds rows, and not cases. */
  isColumn?: boolean;
  /** It takes the place of a word's alphabet and length. */
  pattern?: string;
  /** Its remainder by 2, if that is always the same. */
  parity?: number;
  differsFrom?: DraftField;
  /** The validator accepts the furthest value that could be tried at that end, so the bound there is not a real limit. */
  isOpen?: { low?: boolean; high?: boolean };
  /** Its sum over the file is at most its own upper bound. */
  hasSumLimit?: boolean;
  /** Over one example. It is known only if the field may have such a limit. */
  largestSum: Int;
}

export interface DraftGraph {
  rules: readonly string[];
  readonly isDirected: boolean;
  readonly vertices: DraftField;
  readonly firstVertex: 0 | 1;
  readonly isTree: boolean;
}

export interface DraftRepeat {
  readonly kind: 'repeat';
  readonly count?: DraftCount;
  readonly lastLine?: string;
  readonly body: DraftRow[];
  /** For each time that the repeat was seen: where it starts, and where its turns do. */
  readonly starts: readonly Cursor[];
  readonly turns: readonly (readonly Cursor[])[];
  graph?: DraftGraph;
  rules: readonly string[];
}

export type DraftRow =
  | { readonly kind: 'line'; readonly fields: readonly DraftField[] }
  | {
      readonly kind: 'either';
      readonly branches: readonly { readonly keyword: string; readonly fields: readonly DraftField[] }[];
    }
  | DraftRepeat;

const rowsUnder = (rows: readonly DraftRow[]): DraftRow[] =>
  rows.flatMap((row) => (row.kind === 'repeat' ? [row, ...rowsUnder(row.body)] : [row]));

export const fieldsUnder = (rows: readonly DraftRow[]): DraftField[] =>
  rowsUnder(rows).flatMap((row) =>
    row.kind === 'line' ? row.fields : row.kind === 'either' ? row.branches.flatMap(({ fields }) => fields) : [],
  );

export const repeatsUnder = (rows: readonly DraftRow[]): DraftRepeat[] =>
  rowsUnder(rows).filter((row) => row.kind === 'repeat');

export const isLength = (field: DraftField): boolean => field.isCount || field.type === 'word';

/** It is a count or a length that each case of a file has once. */
export const mayHaveSumLimit = (field: DraftField, draft: readonly DraftRow[]): boolean =>
  fieldsUnder(draft)[0]!.countsCases && isLength(field) && field.depth === 1 && !field.length && !field.exactLength;

export type Undo = () => void;

export function setting<Target extends object>(target: Target, changes: Partial<Target>): Undo {
  const before = Object.fromEntries(Object.keys(changes).map((key) => [key, target[key as keyof Target]]));
  Object.assign(target, changes);
  return () => void Object.assign(target, before);
}

export const dropRule = (owner: { rules: readonly string[] }, keyword: string): Undo =>
  setting(owner, { rules: owner.rules.filter((other) => other !== keyword) });

export const dropPledge = (field: DraftField, pledge: Pledge): Undo =>
  setting(field, { pledges: field.pledges.filter((other) => other !== pledge) });

/** Does the work on the draft as these changes have left it, and takes them back. */
export function whileChanged<Result>(undos: readonly Undo[], work: () => Result): Result {
  try {
    return work();
  } finally {
    for (const undo of undos.toReversed()) undo();
  }
}
