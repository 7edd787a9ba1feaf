/** Which inputs are valid, and what makes and measures them. */
import type { TestData } from './tests.js';

export interface Fault {
  readonly line?: number;
  readonly column?: number;
  readonly reason: string;
}

export type Validation =
  | { readonly kind: 'valid'; readonly subtasks: readonly string[] }
  /** The right content, saved the wrong way. */
  | { readonly kind: 'untidy'; readonly subtasks: readonly string[]; readonly fault: Fault; readonly clean: Uint8Array }
  | { readonly kind: 'invalid'; readonly fault: Fault };

/** The family of inputs on which `gap` times solutions, one case a file. */
export interface Scale {
  readonly family: string;
  /** What the size counts: "cells". */
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  draw(size: number): Promise<TestData>;
  /** Inputs of other families, up to that size. They check the answers, since one family's may be easy to guess. */
  mixed(size: number): Promise<TestData[]>;
}

/** One case of an input, as it is written there. */
export interface Case {
  readonly text: string;
  readonly size: number;
}

/** Batches come in rounds that hold every kind of input, and a campaign is split between rounds. */
export const BATCHES_A_ROUND = 4;

export interface Batch {
  readonly data: TestData;
  /** Of each case in it, where the package knows of cases. */
  readonly sizes?: readonly number[];
  /** With the batches before it, it holds every case up to this size. */
  readonly completesSize?: number;
}

/** `smallest`: all cases by rising size; `grown`: the hard family by rising size; `shrunk`: changes to the case itself. */
export type Simplification = 'smallest' | 'grown' | 'shrunk';

export interface Candidates {
  /** Each with its place in the whole sequence. */
  readonly cases: readonly (Case & { readonly place: number })[];
  /** Where the sequence goes on, if it does. */
  readonly next?: number;
}

/** For a package whose inputs are lists of independent cases. All that it makes is valid for the subtask. */
export interface Cases {
  readonly noun: string;
  readonly unit: string;
  /** What "every case of a size" is restricted to, if anything. */
  readonly enumerationScope?: string;
  /** Depends on its arguments alone. */
  batch(subtask: string, seed: number, index: number): Promise<Batch>;
  split(input: Uint8Array): Promise<Case[]>;
  /** One file of the leading cases, as many as fit. */
  join(subtask: string, cases: readonly Case[]): Promise<{ data: TestData; count: number }>;
  /** About a file's worth of cases that are simpler than this one. */
  simpler(subtask: string, than: Case, how: Simplification, from: number): Promise<Candidates>;
  /** The working of a case, a sentence a line. */
  explain(one: Case): Promise<string[]>;
}

export interface Bound {
  /** As in the statement's table of limits. */
  readonly label: string;
  readonly min?: bigint;
  readonly max: bigint;
  /** It bounds a sum over the file. */
  readonly isTotal: boolean;
}

export interface CaseSummary {
  readonly size: number;
  /** To follow "the cases are": "won", "lost", "worth 3". Absent where every case must be alike. */
  readonly outcome?: string;
  readonly isDecidedAtOnce: boolean;
}

export interface Survey {
  /** By the label of a bound. */
  readonly spans: Readonly<Record<string, { readonly least: bigint; readonly most: bigint }>>;
  readonly cases: readonly CaseSummary[];
}

/** How far tests go towards the limits of the statement. */
export interface Measures {
  bounds(subtask: string): Promise<Bound[]>;
  /** Requires: the answer is the reference's. */
  survey(data: TestData): Promise<Survey>;
}

export interface Inputs {
  readonly maxBytes: number;
  /** Without a validator of its own, a package takes every input for valid. */
  readonly hasValidator: boolean;
  validate(input: Uint8Array): Promise<Validation>;
  readonly scale?: Scale;
  readonly cases?: Cases;
  readonly measures?: Measures;
}

export function describeFault({ line, column, reason }: Fault): string {
  return line === undefined ? reason : `line ${line}, column ${column}: ${reason}`;
}
