/** For each vertex, the one that it is matched with, or `NONE`. */
export type Mates = Int32Array;

export const NONE = 0;

/** Matches the unmatched `root` by an augmenting path, if there is one. */
export type Augment = (lists: readonly (readonly number[])[], mates: Mates, root: number) => void;

/**
 * One search of Edmonds' algorithm. A vertex is outer if an alternating path of even length leads to it from the root.
 * An edge between two outer vertices closes an odd cycle, a blossom, which from then on counts as one vertex: its base.
 * Cost: O(n^2) at worst, and about O(n + m) where blossoms are not nested deeply.
 */
export const augmentThroughBlossoms: Augment = (lists, mates, root) => {
  /** A union-find forest, whose roots are the bases. */
  const links = mates.map((_, vertex) => vertex);
  /** The other end of the unmatched edge by which a path from the root comes to a vertex. */
  const parents = new Int32Array(mates.length);
  const isOuter = new Uint8Array(mates.length);
  const queue: number[] = [];
  /** For each base, the last call of `commonBase` that passed it. */
  const passedIn = new Int32Array(mates.length);
  let calls = 0;

  function baseOf(vertex: number): number {
    while (links[vertex] !== vertex) vertex = links[vertex] = links[links[vertex]!]!;
    return vertex;
  }

  function makeOuter(vertex: number): void {
    if (!isOuter[vertex]) queue.push(vertex);
    isOuter[vertex] = 1;
  }

  /** Climbs from both vertices by turns, so that it does not go far above the place where they meet. */
  function commonBase(one: number, other: number): number {
    calls++;
    for (let base = baseOf(one), waiting = baseOf(other); ;) {
      if (base !== NONE && passedIn[base] === calls) return base;
      passedIn[base] = calls;
      const above = baseOf(parents[mates[base]!]!);
      base = waiting;
      waiting = above;
    }
  }

  function mergeSide(vertex: number, across: number, base: number): void {
    for (; baseOf(vertex) !== base; vertex = parents[across]!) {
      parents[vertex] = across;
      across = mates[vertex]!;
      makeOuter(across);
      // The walk leaves an inner blossom through its base, and only then may that blossom be merged.
      if (links[vertex] === vertex) links[vertex] = links[across] = base;
    }
  }

  function contract(one: number, other: number): void {
    const base = commonBase(one, other);
    mergeSide(one, other, base);
    mergeSide(other, one, base);
  }

  function flipPathTo(end: number): void {
    while (end !== NONE) {
      const parent = parents[end]!;
      const freed = mates[parent]!;
      [mates[end], mates[parent]] = [parent, end];
      end = freed;
    }
  }

  makeOuter(root);
  for (const vertex of queue) {
    for (const next of lists[vertex]!) {
      if (baseOf(vertex) === baseOf(next)) continue;
      if (isOuter[next]) contract(vertex, next);
      else if (parents[next] === NONE) {
        parents[next] = vertex;
        if (mates[next] === NONE) return flipPathTo(next);
        makeOuter(mates[next]!);
      }
    }
  }
};
