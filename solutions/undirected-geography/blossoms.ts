/** For each vertex, the one that it is matched with, or `NONE`. */
export type Mates = Int32Array;

export const NONE = 0;

/** Matches the unmatched `root` by an augmenting path, if there is one. */
export type Augment = (lists: readonly (readonly number[])[], mates: Mates, root: number) => void;

/**
 * One search of Edmonds' algorithm. A vertex is outer if an alternating path of even length leads to it from the root.
 * An edge between two outer vertices closes an odd cycle, a blossom, which from then on counts as one vertex: its base.
 * Cost: O(n^2).
 */
export const augmentThroughBlossoms: Augment = (lists, mates, root) => {
  const bases = mates.map((_, vertex) => vertex);
  /** The other end of the unmatched edge by which a path from the root comes to a vertex. */
  const parents = new Int32Array(mates.length);
  /** Also the queue: a loop over a set meets what is added on the way. */
  const outer = new Set([root]);

  function basesUpFrom(vertex: number): number[] {
    const chain = [bases[vertex]!];
    while (chain.at(-1) !== root) chain.push(bases[parents[mates[chain.at(-1)!]!]!]!);
    return chain;
  }

  function contract(one: number, other: number): void {
    const aboveOne = new Set(basesUpFrom(one));
    const base = basesUpFrom(other).find((vertex) => aboveOne.has(vertex))!;
    const isMerged = new Uint8Array(mates.length);
    function openSide(vertex: number, across: number): void {
      for (; bases[vertex] !== base; vertex = parents[across]!) {
        parents[vertex] = across;
        across = mates[vertex]!;
        isMerged[bases[vertex]!] = isMerged[bases[across]!] = 1;
      }
    }
    openSide(one, other);
    openSide(other, one);
    for (let vertex = 1; vertex < mates.length; vertex++) {
      if (!isMerged[bases[vertex]!]) continue;
      bases[vertex] = base;
      outer.add(vertex);
    }
  }

  function flipPathTo(end: number): void {
    while (end !== NONE) {
      const parent = parents[end]!;
      const freed = mates[parent]!;
      [mates[end], mates[parent]] = [parent, end];
      end = freed;
    }
  }

  for (const vertex of outer) {
    for (const next of lists[vertex]!) {
      if (bases[vertex] === bases[next]) continue;
      if (outer.has(next)) contract(vertex, next);
      else if (parents[next] === NONE) {
        parents[next] = vertex;
        if (mates[next] === NONE) return flipPathTo(next);
        outer.add(mates[next]!);
      }
    }
  }
};
