/** Answers that a game's checker should reject, made from the rules. */
import type { AnyAnswer } from '../../../../problem/answer.js';
import { firstMoves } from '../../../../problem/rules.js';
import type { SolvedGame } from './solved-game.js';

const MOVES_TRIED = 20;
const CASES_TRIED = 200;

/** An illegal move and a legal one that is not best, each for the first of the cases that has one. */
export function junkAnswers<Position, Move>(
  { game, explainer }: SolvedGame<Position, Move>,
  cases: readonly Position[],
): { name: string; position: Position; answer: AnyAnswer<Move> }[] {
  const { rules } = game.problem;
  const open = cases
    .slice(0, CASES_TRIED)
    .map((position) => ({ position, best: explainer.solve(position) }))
    .filter(({ best }) => best.moves.length > 0);
  // The rules list only legal moves, so an illegal one is borrowed from another case.
  const borrowed = open.flatMap(({ position }) => firstMoves(rules, position, MOVES_TRIED));
  const pickers: Record<string, (position: Position) => Move | undefined> = {
    'an illegal move': (position) => borrowed.find((move) => rules.whyIllegal(position, move) !== undefined),
    'a legal losing move': (position) => explainer.worseMove(position, MOVES_TRIED),
  };
  return Object.entries(pickers).flatMap(([name, pick]) => {
    for (const { position, best } of open) {
      const move = pick(position);
      if (move !== undefined) return [{ name, position, answer: { ...best, moves: [move] } }];
    }
    return [];
  });
}
