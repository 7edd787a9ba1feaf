/** `import ... from 'grundy-judge'`: what a setter needs to write a game. All of it is a promise, so it is kept small. */

// What a game is
export { wonBy, type Answer } from '../problem/answer.js';
export type { BundledSolution, Reference, ResultSolutions, Solutions } from '../problem/game.js';
export { largest, perCase, perFile, tinyAndFull, type Limit, type Measure, type Subtask } from '../problem/limits.js';
export { listedMoves } from '../problem/listed-moves.js';
export type { CaseFormat, MoveFormat, Problem, Sample } from '../problem/problem.js';
export type { Reader } from '../problem/reader.js';
export type { Result } from '../problem/result.js';
export type { Outcome, Rules } from '../problem/rules.js';
export { shorterLists, smallerNumbers } from '../problem/shrinking.js';
export type { Expectation, Verdict } from '../problem/verdict.js';

// The shape of a case
export { everyCase } from '../generators/every-case.js';
export { shapeGenerators } from '../generators/from-shape.js';
export { fromShape } from '../problem/shape/games/game-input.js';
export { shaped } from '../problem/shape/games/shaped.js';
export { big, count, list, rows } from '../problem/shape/games/compose.js';

// Games on heaps
export { everyHeaps, randomHeaps, someCount } from '../generators/heaps.js';
export { loweredPlace, NEW_HEAPS } from '../problem/heap-moves.js';
export {
  allStones,
  drawHeaps,
  heapCount,
  largestHeap,
  readHeapCount,
  readHeaps,
  shrinkHeaps,
  type HasHeaps,
  type Heaps,
} from '../problem/heaps.js';

// Solving it
export {
  mistake,
  PASSES,
  referenceSolver,
  SEARCHES_PASS_TINY,
  standAlone,
  WRONG,
  WRONG_WHEN_LARGE,
} from '../solutions/bundled.js';
export { octalGame, type OctalGame } from '../solutions/octal.js';
export { describeXor, mex, sumRule } from '../solutions/sums.js';

// Its inputs
export type { Family, Generators } from '../generators/generators.js';
export { afterWinningMove } from '../generators/lost.js';
export type { Random } from '../problem/random.js';
