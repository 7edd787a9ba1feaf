import { wonBy, type Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { Nim } from '../../../problem/nim/index.js';
import { zeroingMove } from '../grundy.js';

export function solve({ play, heaps }: Nim): Answer<Heaps> {
  const move = zeroingMove(heaps);
  if (play === 'NORMAL') return wonBy(move);
  return wonBy(
    move
      ? undefined
      : heaps.with(
          heaps.findIndex((heap) => heap > 0n),
          0n,
        ),
  );
}
