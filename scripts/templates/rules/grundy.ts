import { mex, sumRule, wonBy, type Answer } from 'grundy-judge';
import { optionsOf, type Move, type Position } from './moves.js';

const values: number[] = [];

const valueOfParts = (parts: readonly number[]): number => parts.reduce((xor, part) => xor ^ values[part]!, 0);

export function valueOf(heap: bigint): number {
  while (values.length <= heap) values.push(mex(Array.from(optionsOf(values.length), valueOfParts)));
  return values[Number(heap)]!;
}

/** Requires: the target is below the value of the heap at that place, which `valueOf` has given. */
export function moveTo({ heaps }: Position, place: number, target: number): Move {
  return { heap: place + 1, parts: [...optionsOf(Number(heaps[place]))].find((one) => valueOfParts(one) === target)! };
}

export function solve(position: Position): Answer<Move> {
  const choice = sumRule(position.heaps.map(valueOf));
  return wonBy(choice && moveTo(position, choice.index, choice.target));
}
