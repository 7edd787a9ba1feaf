import { sumOf } from '../arithmetic.js';
import { NEW_HEAPS, nimMoves } from '../heap-moves.js';
import { allStones, isEmpty, largestHeap, MAX_HEAP, withHeaps, type HasHeaps, type Heaps } from '../heaps.js';
import { perCase } from '../limits.js';
import { changeBetween, judgeByChange, multisetKey } from '../multisets.js';
import { big, list, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { counted } from '../text.js';
import { usualProblem } from '../usual-problem.js';

const canJoin = (pair: Heaps): boolean => pair.every((heap) => heap >= 2n);

export function* joins(heaps: Heaps): Generator<Heaps> {
  for (const [place, third] of heaps.entries()) {
    const pair = heaps.toSpliced(place, 1);
    if (canJoin(pair)) yield [sumOf(pair), 0n].toSpliced(place, 0, third);
  }
}

/** A move may list the heaps in any order, so they go by their sizes. */
function moveInWords(after: Heaps, { heaps }: HasHeaps): string {
  const { gone, added } = changeBetween(heaps, after);
  if (gone.length === 2) return `joins the heaps of ${gone.join(' and ')}`;
  return `takes ${counted(sumOf(gone) - sumOf(added), 'stone')} from a heap of ${sumOf(gone)}`;
}

export const caseFormat = shaped(rows({ heaps: list(3, big('a heap', 0)) }));

export const problem = usualProblem<HasHeaps, Heaps>({
  id: 'amalgamation-nim',
  title: 'Amalgamation Nim',
  rules: {
    *moves(position) {
      yield* joins(position.heaps);
      yield* nimMoves(position);
    },
    whyIllegal: judgeByChange(({ gone, added }) => {
      if (gone.length === 1) return added[0]! < gone[0]! ? undefined : `the heap of ${gone[0]} grows to ${added[0]}`;
      if (!added.includes(0n) || sumOf(added) !== sumOf(gone)) {
        return `two heaps change, but joining ${gone.join(' and ')} would leave ${sumOf(gone)} and 0`;
      }
      return canJoin(gone) ? undefined : 'a heap of one stone cannot be joined';
    }),
    play: withHeaps,
    key: multisetKey,
    isOver: isEmpty,
  },
  caseFormat,
  moveFormat: { ...NEW_HEAPS, inWords: moveInWords, ending: 'takes the last stone' },
  size: largestHeap,
  tiny: { maxCases: 20, limits: [perCase(largestHeap, { max: 8 }), perCase(allStones, { max: 12 })] },
  full: { maxCases: 10_000, limits: [perCase(largestHeap, { max: MAX_HEAP })] },
  symbols: { 'stones in a heap': '0 \\le x, y, z', 'stones in all': 'x + y + z' },
  legend:
    'A position shows the three heaps. To move, type all three as your move leaves them, with 0 for an empty one.',
  samples: [
    {
      input: '3\n0 3 5\n1 2 3\n2 4 6\n',
      note: [
        'In the first position, leave two equal heaps. If the opponent takes stones, take as many from the other heap. If the opponent joins the heaps, take everything.',
        'The second is lost: the single stone cannot be joined, and after any move the opponent leaves two equal heaps.',
        'In the third, the only winning move joins 2 and 4, which leaves two heaps of 6.',
      ].join('\n'),
    },
  ],
});
