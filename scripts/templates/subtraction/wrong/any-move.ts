import { wonBy, type Answer } from 'grundy-judge';
import { game, type Move, type Position } from '../moves.js';

export function solve(position: Position): Answer<Move> {
  const [move] = game.rules.moves(position);
  return wonBy(move);
}
