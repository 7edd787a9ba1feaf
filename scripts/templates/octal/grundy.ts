import { octalGame, sumRule, wonBy, type Answer } from 'grundy-judge';
import { standIn } from './heap-size.js';
import { CODE, type Move, type Position } from './moves.js';

const game = octalGame(CODE);

export const valueOf = (heap: bigint): number => game.value(standIn(heap));

/** Requires: the target is below the value of the heap at that place. */
export function moveTo({ heaps }: Position, place: number, target: number): Move {
  const { taken, left } = game.moveTo(standIn(heaps[place]!), target);
  return { heap: place + 1, left: BigInt(left), right: heaps[place]! - BigInt(taken + left) };
}

export function solve(position: Position): Answer<Move> {
  const choice = sumRule(position.heaps.map(valueOf));
  return wonBy(choice && moveTo(position, choice.index, choice.target));
}
