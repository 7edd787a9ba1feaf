import { wonBy, type Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import type { KHeaps } from '../../../problem/k-heaps.js';
import { bitsOf, placesWith } from '../reference.js';

export function solve({ k, heaps }: KHeaps): Answer<Heaps> {
  const after = [...heaps];
  for (const bit of bitsOf(heaps)) {
    const holders = placesWith(heaps, bit);
    for (const place of holders.slice(0, holders.length % (k + 1))) after[place]! -= bit;
  }
  return wonBy(after.some((heap, place) => heap !== heaps[place]) ? after : undefined);
}
