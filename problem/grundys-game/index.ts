import { drawHeaps } from '../heaps.js';
import { listedMoves } from '../listed-moves.js';
import type { Problem } from '../problem.js';
import { fromShape } from '../shape/games/game-input.js';
import shape from './input.shape';

export interface Heaps {
  readonly n: number;
  readonly h: readonly number[];
}

export type Split = readonly [heap: number, smaller: number];

export const input = fromShape<Heaps>(shape, {
  size: 'h',
  labels: { n: 'heaps', h: 'stones in a heap' },
  show: ({ h }) => h.join(' '),
  draw: ({ h }) => drawHeaps(h),
});

export const problem: Problem<Heaps, Split> = {
  id: 'grundys-game',
  title: "Grundy's Game",
  ...input,
  ...listedMoves<Heaps, Split>({
    *moves({ h }) {
      for (const [place, heap] of h.entries()) for (let part = 1; 2 * part < heap; part++) yield [place + 1, part];
    },
    play: ({ n, h }, [heap, part]) => ({ n: n + 1, h: h.toSpliced(heap - 1, 1, part, h[heap - 1]! - part) }),
    key: ({ h }) => h.join(),
    name: ([heap, part], { h }) => `splitting heap ${heap} into ${part} and ${h[heap - 1]! - part}`,
    inWords: ([heap, part], { h }) => `splits heap ${heap} into ${part} and ${h[heap - 1]! - part}`,
  }),
  asks: 'winning-move-count',
  timeLimitSeconds: 2,
  memoryLimitMiB: 256,
  legend: 'To move, type the number of a heap, and then the size of its smaller part.',
  samples: [
    {
      input: '3\n1\n3\n1\n4\n2\n3 4\n',
      note: 'A heap of 3 has one move, which ends the game. A heap of 4 must become 1 and 3, and the opponent ends the game. In the third position, a split of either heap wins.',
    },
  ],
};
