import { wonBy, type Answer } from 'grundy-judge';
import { problem, type Move, type Position } from '../problem.js';

export function solve(position: Position): Answer<Move> {
  const [move] = problem.rules.moves(position);
  return wonBy(move);
}
