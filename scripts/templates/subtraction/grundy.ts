import { mex, sumRule, wonBy, type Answer } from 'grundy-judge';
import { standIn } from './heap-size.js';
import { TAKES, type Move, type Position } from './moves.js';

const values: number[] = [];

const takesFrom = (heap: bigint | number): number[] => TAKES.filter((taken) => taken <= heap);

export function valueOf(heap: bigint): number {
  const place = standIn(heap);
  for (let next = values.length; next <= place; next++)
    values.push(mex(takesFrom(next).map((taken) => values[next - taken]!)));
  return values[place]!;
}

/** Requires: the target is below the value of the heap at that place. */
export function moveTo({ heaps }: Position, place: number, target: number): Move {
  const options = takesFrom(heaps[place]!).map((taken) => heaps[place]! - BigInt(taken));
  return heaps.with(
    place,
    options.find((left) => valueOf(left) === target)!,
  );
}

export function solve(position: Position): Answer<Move> {
  const choice = sumRule(position.heaps.map(valueOf));
  return wonBy(choice && moveTo(position, choice.index, choice.target));
}
