/** Short ways to list a game's solutions. */
import type { BundledSolution } from '../problem/game.js';
import type { Expectation } from '../problem/verdict.js';

/** The solver in wrong/NAME.ts. */
export function mistake(name: string, summary: string, expected: Expectation): BundledSolution {
  return { name, summary, file: `wrong/${name}.ts`, kind: 'solver', role: 'wrong', expected };
}

/** The solver in NAME.ts: `grundy`, or `reference` where there are no Grundy values. */
export function referenceSolver(name: 'grundy' | 'reference', summary: string, expected: Expectation): BundledSolution {
  return { name, summary, file: `${name}.ts`, kind: 'solver', role: 'reference', expected };
}
