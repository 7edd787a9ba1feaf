/** A package's own tests, and what the results on them are worth. */
import { readFileSync } from 'node:fs';
import type { Verdict } from '../../../problem/verdict.js';

export interface TestData {
  readonly input: Uint8Array;
  readonly answer: Uint8Array;
  /** The name of the package's own test that this is, where tests have settings of their own. */
  readonly origin?: string;
}

/** An input, with its answer if that is known already. */
export type TestInput = Omit<TestData, 'answer'> & Partial<Pick<TestData, 'answer'>>;

export interface Test {
  readonly name: string;
  readonly subtask: string;
  /** The statement shows it. Every other test is secret. */
  readonly isSample?: boolean;
  /** Reads the data anew each time, so that a thousand tests are never in memory together. */
  load(): TestData;
}

/** How a solution did on one test. */
export interface TestVerdict {
  readonly name: string;
  readonly subtask: string;
  readonly verdict: Verdict;
  readonly message: string;
  /** Where tests are scored one by one. */
  readonly score?: number;
  /** Where it is accepted for only this share of its points. */
  readonly share?: number;
}

export const isFullPass = ({ verdict, share }: Pick<TestVerdict, 'verdict' | 'share'>): boolean =>
  verdict === 'AC' && share === undefined;

export const asPercent = (share = 1): string => `${Number((100 * share).toPrecision(6))}%`;

/** In an output-only task, the message of a test whose output was not handed in starts with this. */
export const noOutputFile = (name: string): string => `there is no file ${name}`;

export interface Grade {
  readonly total: number;
  readonly bySubtask: ReadonlyMap<string, number>;
}

export interface Tests {
  /** Where tests are drawn and not stored, another `seed` gives other tests. */
  list(subtasks: readonly string[], seed?: number): Promise<Test[]>;
  /** Where it gives nothing, each subtask is worth as much as its worst test. */
  grade(results: readonly TestVerdict[]): Grade | undefined;
  /** Which of its rules the package's own solution of that name breaks, a phrase each. */
  brokenRules(solution: string, results: readonly TestVerdict[]): string[];
  /** The user's folder in which a new file becomes a test of that subtask. */
  readonly folderFor?: (subtask: string) => string;
}

/** Each subtask is all or nothing, and a solution has no rules beyond its expected verdicts. */
export function plainTests(list: Tests['list']): Tests {
  return { list, grade: () => undefined, brokenRules: () => [] };
}

export function testOnDisk(name: string, subtask: string, inputPath: string, answerPath: string): Test {
  return { name, subtask, load: () => ({ input: readFileSync(inputPath), answer: readFileSync(answerPath) }) };
}
