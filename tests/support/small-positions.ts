/** Compares a game's method with searches from its rules. */
import { everyHeaps } from '../../generators/heaps.js';
import type { Solve } from '../../problem/answer.js';
import type { Rules } from '../../problem/rules.js';
import { memoised } from '../../solutions/search.js';

export function heapsUpTo(count: number, top: number, min = 0) {
  return Array.from({ length: top - min + 1 }, (_, above) => [...everyHeaps(count, min + above, min)]).flat();
}

/** The keys of the positions where the outcome is wrong, or the move is illegal or does not win. */
export function misjudged<Position, Move>(
  rules: Rules<Position, Move>,
  solve: Solve<Position, Move>,
  positions: Position[],
) {
  const oracle = memoised(rules);
  const isRight = (position: Position) => {
    const {
      outcome,
      moves: [move],
    } = solve(position);
    if (move === undefined) return outcome === 'loss' && oracle(position) === 'loss';
    return (
      outcome === 'win' &&
      rules.whyIllegal(position, move) === undefined &&
      oracle(rules.play(position, move)) === 'loss'
    );
  };
  return positions.filter((position) => !isRight(position)).map((position) => rules.key(position));
}
