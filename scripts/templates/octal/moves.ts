import type { HasHeaps, Problem } from 'grundy-judge';

export type Position = HasHeaps;

/** The heap with this number (from 1) is replaced by two heaps. Either may be 0. */
export interface Move {
  readonly heap: number;
  readonly left: bigint;
  readonly right: bigint;
}

/** Digit k is for taking k stones. It is a sum: 1 if the move may leave no heap, 2 if one heap, and 4 if two. */
export const CODE = '0.77';
const DIGITS = [...CODE.slice(2)].map(Number);

const allows = (taken: bigint, heapsLeft: number): boolean =>
  ((DIGITS[Number(taken) - 1] ?? 0) & (1 << heapsLeft)) !== 0;
const nonEmpty = (...heaps: bigint[]): bigint[] => heaps.filter((heap) => heap > 0n);

export const SMALLEST_PLAYABLE = Math.min(
  ...DIGITS.flatMap((_, index) =>
    [0, 1, 2].filter((left) => allows(BigInt(index + 1), left)).map((left) => index + 1 + left),
  ),
);
export const TINY_STONES = 3 * SMALLEST_PLAYABLE + 6;

export const game: Pick<Problem<Position, Move>, 'rules' | 'moveFormat' | 'legend' | 'samples'> = {
  rules: {
    *moves({ heaps }) {
      for (const [place, heap] of heaps.entries()) {
        for (let taken = 1n; taken <= heap && taken <= DIGITS.length; taken++) {
          const lastLeft = allows(taken, 2) ? (heap - taken) / 2n : 0n;
          for (let left = 0n; left <= lastLeft; left++) {
            const right = heap - taken - left;
            if (allows(taken, nonEmpty(left, right).length)) yield { heap: place + 1, left, right };
          }
        }
      }
    },
    whyIllegal({ heaps }, { heap, left, right }) {
      const stones = heaps[heap - 1];
      if (stones === undefined) return `the heaps are numbered 1 to ${heaps.length}`;
      if (left < 0n || right < 0n || left + right >= stones)
        return `the two parts must be at least 0, and less than ${stones} together`;
      const [taken, parts] = [stones - left - right, nonEmpty(left, right).length];
      return allows(taken, parts)
        ? undefined
        : `a move that takes ${taken} must not leave ${['no heap', 'one heap', 'two heaps'][parts]}`;
    },
    play: ({ heaps }, { heap, left, right }) => ({ heaps: heaps.toSpliced(heap - 1, 1, ...nonEmpty(left, right)) }),
    key: ({ heaps }) => heaps.join(),
  },
  moveFormat: {
    read: (output) => ({
      heap: output.integer('the number of a heap'),
      left: output.bigint('a part'),
      right: output.bigint('a part'),
    }),
    write: ({ heap, left, right }) => `${heap} ${left} ${right}`,
    inWords: ({ heap, left, right }, { heaps }) =>
      `takes ${heaps[heap - 1]! - left - right} from heap ${heap}, and leaves ${nonEmpty(left, right).join(' and ') || 'nothing'} in its place`,
  },
  // Drills show this in place of the statement's Input and Output.
  legend:
    'To move, type the number of a heap, ' +
    'then the two heaps that you leave in its place. Type 0 for a heap that you do not leave.',
  samples: [
    {
      input: `2\n1 ${SMALLEST_PLAYABLE}\n2 ${SMALLEST_PLAYABLE + 2} ${SMALLEST_PLAYABLE + 2}\n`,
      note: 'After a move in the first position no move is left. In the second, the opponent copies each move on the other heap.',
    },
  ],
};
