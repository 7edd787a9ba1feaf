import { mex, sumRule, wonBy, type Answer } from 'grundy-judge';
import { TAKES, type Move, type Position } from './problem.js';

const values: number[] = [];

const optionsOf = (heap: number): number[] => TAKES.filter((taken) => taken <= heap).map((taken) => heap - taken);

export function valueOf(heap: bigint | number): number {
  while (values.length <= heap) values.push(mex(optionsOf(values.length).map((left) => values[left]!)));
  return values[Number(heap)]!;
}

/** Requires: the target is below the value of the heap at that place. */
export function moveTo({ heaps }: Position, place: number, target: number): Move {
  return heaps.with(place, BigInt(optionsOf(Number(heaps[place])).find((left) => valueOf(left) === target)!));
}

export function solve(position: Position): Answer<Move> {
  const choice = sumRule(position.heaps.map(valueOf));
  return wonBy(choice && moveTo(position, choice.index, choice.target));
}
