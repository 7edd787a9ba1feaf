import { InputDraft, type Subtask } from '../problem/limits.js';
import type { Problem } from '../problem/problem.js';

export type AreLost<Position> = (cases: readonly Position[]) => boolean[];

interface Sieve<Position> {
  readonly draw: (size: number) => Position;
  readonly areLost: AreLost<Position>;
  readonly size: number;
  readonly minSize: number;
}

/** What is drawn at one size, before a smaller size is tried. */
const A_SIZE = { cases: 48, characters: 1_000_000 };
const CASES_A_ROUND = 16;

/** A file of lost cases, as large as can be found by chance. If there is none at any size, it holds a won case. */
export function siftedLost<Position, Move>(
  { caseFormat }: Problem<Position, Move>,
  subtask: Subtask<Position>,
  { draw, areLost, size: wanted, minSize }: Sieve<Position>,
): Position[] {
  const draft = new InputDraft(subtask);
  // A reference program answers a whole file in one run.
  const round = Math.min(CASES_A_ROUND, subtask.maxCases);
  for (let size = wanted; ; size = Math.max(minSize, Math.floor(Math.min(size / 2, size ** 0.9)))) {
    for (let [drawn, characters] = [0, 0]; drawn < A_SIZE.cases * round && characters < A_SIZE.characters;) {
      const cases = Array.from({ length: round }, () => draw(size));
      const lost = areLost(cases);
      if (cases.some((position, place) => lost[place] && (!draft.add(position) || draft.isFull))) return draft.cases;
      drawn += round;
      characters += cases.reduce((sum, position) => sum + caseFormat.write(position).length, 0);
    }
    if (draft.cases.length > 0) return draft.cases;
    if (size === minSize) return [draw(wanted)];
  }
}
