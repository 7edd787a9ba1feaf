import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listedMoves } from '../../problem/listed-moves.js';
import type { Problem } from '../../problem/problem.js';
import { resultSearch } from '../../solutions/result-search.js';
import { searchReference } from '../../solutions/search-reference.js';

const SEARCHES = ['memo', 'backtracking'] as const;

/** A token on a directed graph, given by the ends of each vertex's edges. */
const onGraph = (ends: number[][], more = {}) =>
  ({
    ...listedMoves<number, number>({
      moves: (vertex) => ends[vertex]!,
      play: (_, next) => next,
      canRepeat: true,
      ...more,
    }),
    asks: 'winner',
    starts: () => [...ends.keys()],
  }) as unknown as Problem<number, number>;

const graphs = fc
  .integer({ min: 1, max: 7 })
  .chain((count) =>
    fc.array(fc.uniqueArray(fc.nat(count - 1), { maxLength: 3 }), { minLength: count, maxLength: count }),
  );

test.each(SEARCHES)('%s gives Grundy values, and counts the moves that raise a value too', (name) => {
  const heaps = listedMoves<number[], [number, number]>({
    *moves(sizes) {
      for (const [place, size] of sizes.entries())
        for (const taken of [1, 3, 4]) if (taken <= size) yield [place, taken];
    },
    play: (sizes, [place, taken]) => sizes.with(place, sizes[place]! - taken),
  });
  const search = (asks: string) => resultSearch({ ...heaps, asks } as Problem<number[], [number, number]>, name);
  expect([0, 1, 2, 3, 4, 5, 6, 7].flatMap((size) => search('grundy-value')([size]))).toEqual([0, 1, 0, 1, 2, 3, 2, 0]);
  // Values 1 and 0: the first heap can go down to 0, and the second up to 1.
  expect(search('winning-move-count')([1, 2])).toEqual([2]);
});

test.each(SEARCHES)('%s knows endless play and ties for draws', (name) => {
  const ends = [[1], [0], [0, 3], [], [2], [4, 0]];
  expect(resultSearch(onGraph(ends), name)(0)).toEqual(['draw', 'draw', 'win', 'loss', 'loss', 'win']);
  const withTie = onGraph([[], [0], [], [0, 2]], { canRepeat: false, isTie: (vertex: number) => vertex === 0 });
  expect(resultSearch(withTie, name)(0)).toEqual(['draw', 'draw', 'loss', 'win']);
});

test('retrograde analysis agrees with backtracking', () => {
  fc.assert(
    fc.property(graphs, (ends) => {
      expect(resultSearch(onGraph(ends), 'memo')(0)).toEqual(resultSearch(onGraph(ends), 'backtracking')(0));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('where play can go round, the winning moves still end the game', () => {
  fc.assert(
    fc.property(graphs, (ends) => {
      const reference = searchReference(onGraph(ends), {});
      const wins = (vertex: number, movesLeft: number): boolean =>
        movesLeft > 0 &&
        reference.solve(vertex).moves.every((next) => ends[next]!.every((reply) => wins(reply, movesLeft - 1)));
      const won = [...ends.keys()].filter((vertex) => reference.outcome!(vertex) === 'win');
      expect(won.filter((vertex) => !wins(vertex, ends.length))).toEqual([]);
    }),
    { seed: 2, numRuns: 300 },
  );
});
