/** Steps from which a game builds its `shrink`. Each gives its biggest changes first. */

/** Ranges to cut from a sequence: its halves, then its quarters, and so on down to single items. */
export function* blocksOf(length: number): Generator<[start: number, end: number]> {
  for (let size = Math.ceil(length / 2); size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = 0; start < length; start += size) yield [start, Math.min(length, start + size)];
  }
}

export function* shorterLists<Item>(items: readonly Item[]): Generator<Item[]> {
  for (const [start, end] of blocksOf(items.length)) yield items.toSpliced(start, end - start);
}

/** Numbers nearer to 0: the smallest, then halfway, then ever closer to `value`, as in a binary search. */
export function* smallerNumbers(value: bigint): Generator<bigint> {
  const sign = value < 0n ? -1n : 1n;
  for (const small of [0n, 1n, 2n]) if (small < sign * value) yield sign * small;
  // A number of many digits would otherwise lose only one bit a step.
  for (let shift = BigInt(value.toString(2).length) / 2n; shift > 1n; shift /= 2n) yield value / (1n << shift);
  for (let step = value / 2n; step !== 0n; step /= 2n) if (sign * (value - step) > 2n) yield value - step;
}
