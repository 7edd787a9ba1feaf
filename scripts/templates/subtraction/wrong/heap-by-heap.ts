import { wonBy, type Answer } from 'grundy-judge';
import { moveTo, valueOf } from '../grundy.js';
import type { Move, Position } from '../moves.js';

export function solve(position: Position): Answer<Move> {
  const place = position.heaps.findIndex((heap) => valueOf(heap) > 0);
  return wonBy(place < 0 ? undefined : moveTo(position, place, 0));
}
