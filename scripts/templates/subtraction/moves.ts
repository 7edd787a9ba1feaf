import { loweredPlace, NEW_HEAPS, type HasHeaps, type Heaps, type Problem } from 'grundy-judge';

export type Position = HasHeaps;
/** A move is written as the heaps after it. */
export type Move = Heaps;

export const TAKES = [1, 3, 4];
export const SMALLEST_PLAYABLE = Math.min(...TAKES);
export const TINY_STONES = 12;

export const game: Pick<Problem<Position, Move>, 'rules' | 'moveFormat' | 'legend' | 'samples'> = {
  // Backtracking, the search with memory and the checker all come from these rules.
  rules: {
    *moves({ heaps }) {
      for (const [place, heap] of heaps.entries()) {
        for (const taken of TAKES) if (taken <= heap) yield heaps.with(place, heap - BigInt(taken));
      }
    },
    whyIllegal({ heaps }, after) {
      const place = loweredPlace(heaps, after);
      if (typeof place === 'string') return place;
      return TAKES.includes(Number(heaps[place]! - after[place]!))
        ? undefined
        : `the number of stones taken must be one of ${TAKES.join(', ')}`;
    },
    play: (_, heaps) => ({ heaps }),
    key: ({ heaps }) => heaps.join(),
  },
  moveFormat: NEW_HEAPS,
  // Drills show this in place of the statement's Input and Output.
  legend: 'To move, type the sizes of all the heaps after your move.',
  samples: [
    {
      input: `2\n1 ${TAKES[1] ?? TAKES[0]}\n2 ${SMALLEST_PLAYABLE + 4} ${SMALLEST_PLAYABLE + 4}\n`,
      note: 'In the first position you take the whole heap. In the second, the opponent copies each move on the other heap.',
    },
  ],
};
