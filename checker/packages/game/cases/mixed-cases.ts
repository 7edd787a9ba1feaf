import type { Game } from '../../../../problem/game.js';
import { kindOf } from '../../../../problem/kind.js';
import { fits, largest, packIntoFiles, type Bounds } from '../../../../problem/limits.js';
import type { Problem } from '../../../../problem/problem.js';
import type { OutcomeOrDraw } from '../../../../problem/rules.js';

/** How often to draw from every family, while a won or a lost case is still missing. */
const MOST_ROUNDS = 4;
const MOST_SMALL_CASES = 2000;
/** Enough for a won and a lost case, even where a file holds only one. */
const MOST_FILES = 2;

/** The first subtask that allows the size, from the standard one on. A solution may rely on a subtask's limits. */
function boundsAt<Position, Move>(problem: Problem<Position, Move>, size: number): Bounds<Position> {
  const { subtasks, standardSubtask, solveLimits = [] } = problem;
  const fromStandard = subtasks.slice(subtasks.findIndex(({ name }) => name === standardSubtask));
  const beyond = { maxCases: subtasks.at(-1)!.maxCases, limits: solveLimits };
  return fromStandard.find((subtask) => size <= largest(subtask, problem.size)) ?? beyond;
}

/**
 * Files with a case of each family at this size. A won and a lost case come first, so that no constant answer passes.
 * If the families draw only one of the two, the other is taken from the smallest cases.
 */
export function mixedFiles<Position, Move>(
  { problem, inputs }: Game<Position, Move>,
  outcomeOf: (position: Position) => OutcomeOrDraw,
  size: number,
  seed: number,
): Position[][] {
  const bounds = boundsAt(problem, size);
  const firstByOutcome = new Map<OutcomeOrDraw, Position>();
  const others: Position[] = [];
  const outcomesWanted = kindOf(problem).hasVariedOutcomes ? 2 : 1;
  const isVaried = (): boolean => firstByOutcome.size >= outcomesWanted;
  const offer = (position: Position, keepsAny: boolean): void => {
    if (problem.size.of(position) > size || !fits(bounds, [position])) return;
    const outcome = outcomeOf(position);
    if (!firstByOutcome.has(outcome)) firstByOutcome.set(outcome, position);
    else if (keepsAny) others.push(position);
  };

  for (let round = 0; round < MOST_ROUNDS && !isVaried(); round++) {
    // Each size has a seed of its own, or all would have the same number of heaps.
    const ownSeed = seed + MOST_ROUNDS * (size % 1_000_003) + round;
    for (const family of inputs.families) offer(inputs.draw(family, size, ownSeed), round === 0);
  }
  let tried = 0;
  for (const position of isVaried() ? [] : inputs.smallestFirst(problem.subtasks[0]!.name)) {
    if (isVaried() || problem.size.of(position) > size || tried++ === MOST_SMALL_CASES) break;
    offer(position, false);
  }
  return [...packIntoFiles(bounds, [...firstByOutcome.values(), ...others])].slice(0, MOST_FILES);
}
