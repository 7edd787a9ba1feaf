/** The one interface through which problems are judged, whatever they are made from. */
import { readFileSync } from 'node:fs';
import type { BundledSolution } from '../problem/game.js';
import type { Expectation, Verdict } from '../problem/verdict.js';
import type { Insight } from './audit/insight.js';
import type { Program } from './build/program.js';
import { Refusal } from './refusal.js';
import type { Channel } from './run/process.js';

export interface Limits {
  readonly timeSeconds: number;
  readonly memoryMiB: number;
  readonly outputMiB: number;
  /** Standard error and written files count towards the output limit too. */
  readonly countsAllOutput?: boolean;
  /** The folder that the program starts in is read-only. Only the sandbox can enforce it. */
  readonly forbidsWriting?: boolean;
}

export interface TestData {
  readonly input: Uint8Array;
  readonly answer: Uint8Array;
  /** The name of the package's own test that this is, where tests have settings of their own. */
  readonly origin?: string;
}

export interface Test {
  readonly name: string;
  readonly subtask: string;
  /** Reads the data anew each time, so that a thousand tests are never in memory together. */
  load(): TestData;
}

export type Check =
  | { readonly verdict: 'AC'; readonly message?: string; readonly score?: number }
  | { readonly verdict: 'WA' | 'PE' | 'JE'; readonly message: string; readonly caseIndex?: number };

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

/** How a solution did on one test. */
export interface Outcome {
  readonly name: string;
  readonly subtask: string;
  readonly verdict: Verdict;
  readonly message: string;
  /** Where tests are scored one by one. */
  readonly score?: number;
}

export interface Grade {
  readonly total: number;
  readonly bySubtask: ReadonlyMap<string, number>;
}

export interface Subtask {
  readonly name: string;
  readonly points: number;
  /** Tests after a failure can still earn points, so all are run. */
  readonly isPartial?: boolean;
}

export interface PackageSolution {
  readonly program: Program;
  /** The source that a reader should be shown. */
  readonly file: string;
  readonly summary: string;
  readonly role: BundledSolution['role'];
  readonly expected: Expectation;
  /** Where `expected` is not the whole rule: what the outcomes of all tests fail to meet, a phrase each. */
  readonly unmet?: (outcomes: readonly Outcome[]) => string[];
}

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

export type Ruling = Check & {
  /** The rejection is only that the solution stopped talking. If it crashed or timed out, that is then the verdict. */
  readonly isForSilence?: boolean;
  readonly transcript?: string;
};

/** The judge's side of one interactive run. A ruling other than `AC` ends the solution. */
export interface Interactor {
  /** Gives a promise if the solution should be held back until then. */
  hear(bytes: Uint8Array): Promise<void> | void;
  /** The solution has closed its output or ended, and all that it printed has been heard. It may be called for both. */
  hangUp(hasFailed: boolean): void;
  readonly ruling: Promise<Ruling>;
}

export interface Package {
  readonly id: string;
  readonly title: string;
  readonly limits: Limits;
  /** Accepted runs should fit the time limit divided by `accepted`; too slow ones should need it times `tooSlow`. */
  readonly timeMargins?: { readonly accepted: number; readonly tooSlow: number };
  /** What was left out or is not supported, a sentence each. */
  readonly notes?: readonly string[];
  /** Changes with anything that can change a verdict or a score. Whatever is stored about a package is keyed by it. */
  fingerprint(): Promise<string>;
  readonly maxInputBytes: number;
  readonly subtasks: readonly Subtask[];
  /** Without it, or where it gives nothing, each subtask is all or nothing. */
  readonly grade?: (outcomes: readonly Outcome[]) => Grade | undefined;
  readonly standardSubtask: string;
  readonly solutions: readonly PackageSolution[];
  /** A solution from elsewhere, with the files that the package adds to each. */
  readonly complete?: (program: Program) => Program;
  /** The arguments that a solution is started with. */
  readonly argsFor?: (data: TestData) => readonly string[];
  tests(subtasks: readonly string[]): Promise<Test[]>;
  /** Without a validator of its own, a package takes every input for valid. */
  readonly hasValidator: boolean;
  validate(input: Uint8Array): Promise<Validation>;
  /** The answer to judge a valid input by. An answer that came with it is checked, where the package can tell. */
  answer(input: Uint8Array, given?: Uint8Array): Promise<{ answer: Uint8Array; faultInGiven?: string }>;
  check(data: TestData, output: Uint8Array): Promise<Check>;
  /** For an interactive problem, runs are judged by this and not by `check`. */
  readonly interact?: (data: TestData, toSolution: Channel) => Promise<Interactor>;
  readonly scale?: Scale;
  readonly cases?: Cases;
  readonly insight?: Insight;
}

/** The named subtask and those before it; with no name, all. */
export function subtasksUpTo(problem: Package, last?: string): string[] {
  const names = problem.subtasks.map((subtask) => subtask.name);
  if (last === undefined) return names;
  if (!names.includes(last)) throw new Refusal(`${problem.id} has no subtask "${last}". It has: ${names.join(', ')}`);
  return names.slice(0, names.indexOf(last) + 1);
}

export function describeFault({ line, column, reason }: Fault): string {
  return line === undefined ? reason : `line ${line}, column ${column}: ${reason}`;
}

export function testOnDisk(name: string, subtask: string, inputPath: string, answerPath: string): Test {
  return { name, subtask, load: () => ({ input: readFileSync(inputPath), answer: readFileSync(answerPath) }) };
}
