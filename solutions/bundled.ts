/** Short ways to list a game's solutions. */
import type { BundledSolution, SearchName, Solutions } from '../problem/game.js';
import type { Expectation } from '../problem/verdict.js';

/** The solver in wrong/NAME.ts. */
export function mistake(name: string, summary: string, expected = WRONG): BundledSolution {
  return { name, summary, file: `wrong/${name}.ts`, kind: 'solver', role: 'wrong', expected };
}

/** The solver in NAME.ts: `grundy`, or `reference` where there are no Grundy values. */
export function referenceSolver(name: 'grundy' | 'reference', summary: string, expected: Expectation): BundledSolution {
  return { name, summary, file: `${name}.ts`, kind: 'solver', role: 'reference', expected };
}

/** A program in any language, which does its own reading and printing. */
export function standAlone(
  name: string,
  role: BundledSolution['role'],
  file: string,
  summary: string,
  expected: Expectation,
): BundledSolution {
  return { name, summary, file, kind: 'program', role, expected };
}

/** What most games have: the method in NAME.ts and again in NAME.cpp, searches that pass only `tiny`, and wrong solutions. */
export function usualSolutions(
  name: 'grundy' | 'reference',
  summary: string,
  wrong: readonly BundledSolution[],
): Pick<Solutions<never, never>, 'searches' | 'bundled'> {
  const inCpp = standAlone(`${name}-cpp`, 'correct', `${name}.cpp`, 'the same method in C++', PASSES);
  return { searches: SEARCHES_PASS_TINY, bundled: [referenceSolver(name, summary, PASSES), inCpp, ...wrong] };
}

/** The whole program in wrong/FILE, which a student can read and run. */
export function wrongProgram(file: string, summary: string, expected = WRONG): BundledSolution {
  return standAlone(file.replace(/\.\w+$/, ''), 'wrong', `wrong/${file}`, summary, expected);
}

/** Expectations for a problem whose subtasks are `tinyAndFull`. */
export const PASSES: Expectation = { tiny: ['AC'], full: ['AC'] };
export const WRONG: Expectation = { tiny: ['WA'], full: ['WA'] };
export const WRONG_WHEN_LARGE: Expectation = { tiny: ['AC'], full: ['WA'] };
export const TOO_SLOW: Expectation = { tiny: ['AC'], full: ['TLE', 'MLE'] };
export const SEARCHES_PASS_TINY: Readonly<Record<SearchName, Expectation>> = { backtracking: TOO_SLOW, memo: TOO_SLOW };
