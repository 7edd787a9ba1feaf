import type { HasHeaps, Problem } from 'grundy-judge';
import { moves } from './rules.js';

export type Position = HasHeaps;

/** The heap with this number (from 1) is replaced by these parts. */
export interface Move {
  readonly heap: number;
  readonly parts: readonly number[];
}

export const SMALLEST_PLAYABLE = 3;
export const TINY_STONES = 12;

type Left = number | { readonly sum: readonly Left[] };

const partsOf = (left: Left): number[] => (typeof left === 'number' ? [left] : left.sum.flatMap(partsOf));
const tidy = (parts: readonly number[]): number[] => parts.filter((part) => part !== 0).sort((a, b) => a - b);

/** What each move from a heap leaves, as a list of heaps. */
export function* optionsOf(heap: number): Generator<number[]> {
  for (const left of moves(heap) as Iterable<Left>) yield partsOf(left);
}

export const game: Pick<Problem<Position, Move>, 'rules' | 'moveFormat' | 'legend' | 'samples'> = {
  rules: {
    *moves({ heaps }) {
      for (const [place, heap] of heaps.entries()) {
        for (const parts of optionsOf(Number(heap))) yield { heap: place + 1, parts };
      }
    },
    whyIllegal({ heaps }, { heap, parts }) {
      const stones = heaps[heap - 1];
      if (stones === undefined) return `the heaps are numbered 1 to ${heaps.length}`;
      const wanted = tidy(parts).join(' and ');
      for (const option of optionsOf(Number(stones))) if (tidy(option).join(' and ') === wanted) return undefined;
      return `no move from a heap of ${stones} leaves ${wanted || 'nothing'}`;
    },
    play: ({ heaps }, { heap, parts }) => ({ heaps: heaps.toSpliced(heap - 1, 1, ...tidy(parts).map(BigInt)) }),
    key: ({ heaps }) => heaps.join(),
  },
  moveFormat: {
    read: (output) => ({
      heap: output.integer('the number of a heap'),
      parts: Array.from({ length: output.integer('the number of parts', 0, 1_000_000) }, () =>
        output.integer('a part'),
      ),
    }),
    write: ({ heap, parts }) => [heap, tidy(parts).length, ...tidy(parts)].join(' '),
    inWords: ({ heap, parts }) => `leaves ${tidy(parts).join(' and ') || 'nothing'} in place of heap ${heap}`,
  },
  // Drills show this in place of the statement's Input and Output.
  legend: 'To move, type the number of a heap, then how many heaps you leave in its place, and then their sizes.',
  samples: [
    {
      input: `2\n1 ${SMALLEST_PLAYABLE}\n2 ${SMALLEST_PLAYABLE + 2} ${SMALLEST_PLAYABLE + 2}\n`,
      note: 'After a move in the first position no move is left. In the second, the opponent copies each move on the other heap.',
    },
  ],
};
