import { wonBy, type Answer } from '../../problem/answer.js';
import { MAX_WEIGHT } from '../../problem/str-nim/index.js';
import { erase, runsOf, type LetterRun } from '../../problem/str-nim/rules.js';

/**
 * A state says how many letters of each run are left, as a number with these place values. Its entry has bit i set when erasing
 * some block that starts at the left end of run i wins, so it is 0 when the state is lost.
 */
function winningStarts(runs: readonly LetterRun[], placeValues: Int32Array, states: number): Int32Array {
  const lengths = Int32Array.from(runs, ({ length }) => length);
  const sameLetter = Int32Array.from(runs, ({ letter }) =>
    runs.reduce((mask, other, run) => mask | (Number(other.letter === letter) << run), 0),
  );
  const starts = new Int32Array(states);
  const left = new Int32Array(runs.length);
  let nonEmpty = 0;
  for (let state = 1; state < states; state++) {
    let raised = 0;
    while (left[raised] === lengths[raised]) left[raised++] = 0;
    left[raised]!++;
    nonEmpty = ((nonEmpty >> raised) | 1) << raised;

    let winning = 0;
    for (let rest = nonEmpty; rest !== 0;) {
      const bit = rest & -rest;
      const run = 31 - Math.clz32(bit);
      rest ^= bit;
      // After one letter the block may end, or go on: in this run, or across the seam into the next that is left.
      const onward = left[run]! > 1 ? bit : rest & -rest & sameLetter[run]!;
      const after = starts[state - placeValues[run]!]!;
      winning |= (Number(after === 0) | Number((after & onward) !== 0)) << run;
    }
    starts[state] = winning;
  }
  return starts;
}

/**
 * Every erasure that wins, as its run and its number of letters.
 * Requires: a weight of at most MAX_WEIGHT. Cost: O(runs · weight) time, O(weight) space.
 * Checked against the rules' oracle in tests/solutions/str-nim.test.ts.
 */
export function winningErasures(word: string): { run: LetterRun; count: number }[] {
  const runs = runsOf(word);
  const placeValues = new Int32Array(runs.length);
  let states = 1;
  for (const [index, { length }] of runs.entries()) {
    placeValues[index] = states;
    states *= length + 1;
  }
  if (states > MAX_WEIGHT) throw new RangeError(`the weight must be at most ${MAX_WEIGHT}, got ${states}`);
  const starts = winningStarts(runs, placeValues, states);
  return runs.flatMap((run, index) =>
    Array.from({ length: run.length }, (_, shorter) => ({ run, count: shorter + 1 })).filter(
      ({ count }) => starts[states - 1 - count * placeValues[index]!] === 0,
    ),
  );
}

export function solve(word: string): Answer<string> {
  const [erasure] = winningErasures(word);
  return wonBy(erasure && erase(word, erasure.run.start, erasure.count));
}
