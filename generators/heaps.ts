/** Heaps for the games that have them. */
import { allStones, heapCount, withHeaps, type HasHeaps, type Heaps } from '../problem/heaps.js';
import type { KHeaps } from '../problem/k-heaps.js';
import { largest, type Subtask } from '../problem/limits.js';
import type { Random } from '../problem/random.js';

/** A number of heaps that the subtask allows, of any order of magnitude. */
export function someCount<Position extends HasHeaps>(random: Random, subtask: Subtask<Position>, min = 1): number {
  return random.anyScale(min, largest(subtask, heapCount));
}

/** Heaps from `min` to `size`, one of them `size` itself unless that would pass the subtask's limit on all stones. */
export function randomHeaps<Position extends HasHeaps>(
  random: Random,
  count: number,
  size: number,
  subtask: Subtask<Position>,
  min = 0n,
): bigint[] {
  const heaps = Array.from({ length: count }, () => random.bigint(min, size));
  heaps[random.int(0, count - 1)] = BigInt(size);
  const limit = largest(subtask, allStones);
  if (limit === Infinity) return heaps;
  let excess = heaps.reduce((sum, heap) => sum + heap, -BigInt(limit));
  for (; excess > 0n && heaps.some((heap) => heap > min); excess--) {
    heaps[random.pick([...heaps.keys()].filter((place) => heaps[place]! > min))]!--;
  }
  return heaps;
}

/** Changes one heap by one stone. Used on a lost position, it catches solutions that call too many positions lost. */
export function nudged(random: Random, heaps: Heaps): Heaps {
  const place = random.int(0, heaps.length - 1);
  return heaps.with(place, heaps[place]! + (heaps[place] === 0n || random.chance(0.5) ? 1n : -1n));
}

export function nudgeHeaps<Position extends HasHeaps>(random: Random, position: Position): Position {
  return withHeaps(position, nudged(random, position.heaps));
}

/** Every list of `count` heaps from `min` up whose largest is exactly `size`. */
export function* everyHeaps(count: number, size: number, min = 0): Generator<bigint[]> {
  function* extend(start: bigint[], hasSize: boolean): Generator<bigint[]> {
    if (start.length === count) {
      yield start;
      return;
    }
    const mustBeSize = !hasSize && start.length === count - 1;
    for (let heap = mustBeSize ? size : min; heap <= size; heap++)
      yield* extend([...start, BigInt(heap)], hasSize || heap === size);
  }
  yield* extend([], false);
}

export function equalHeaps(count: number, k: number, size: number): KHeaps {
  return { k, heaps: Array<bigint>(count).fill(BigInt(size)) };
}
