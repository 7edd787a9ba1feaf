import type { Solve } from '../problem/answer.js';
import type { HasHeaps } from '../problem/heaps.js';
import type { Rules } from '../problem/rules.js';
import type { Family } from './generators.js';
import { nudgeHeaps } from './heaps.js';

/**
 * Random positions are nearly always won. This family plays the winning move in a position from `family`, which leaves a lost one.
 * Requires: `caseFormat.write` can write a position in mid-game.
 */
export function afterWinningMove<Position, Move>(
  rules: Rules<Position, Move>,
  solve: Solve<Position, Move>,
  family: Family<Position>,
): Family<Position> {
  return (...args) => {
    const position = family(...args);
    const [move] = solve(position).moves;
    return move === undefined ? position : rules.play(position, move);
  };
}

/** A family of lost positions, and beside it the family that is one stone away. */
export function lostAndNearMiss<Position extends HasHeaps>(lost: Family<Position>): Record<string, Family<Position>> {
  return { lost, 'near-miss': (random, size, subtask) => nudgeHeaps(random, lost(random, size, subtask)) };
}
