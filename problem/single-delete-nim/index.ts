import { sumOf } from '../arithmetic.js';
import { NEW_HEAPS } from '../heap-moves.js';
import { allStones, largestHeap, MAX_HEAP, type HasHeaps, type Heaps } from '../heaps.js';
import { perCase } from '../limits.js';
import { changeBetween } from '../multisets.js';
import { big, count, list, rows } from '../shape/games/compose.js';
import { shaped } from '../shape/games/shaped.js';
import { usualProblem } from '../usual-problem.js';
import { rules } from './rules.js';

export const caseFormat = shaped(rows({ n: count('the number of heaps', 2, 4), heaps: list('n', big('a heap', 1)) }), {
  *shrink({ heaps }) {
    // The outcome rests on columns of bits, and cutting out a whole one often keeps it.
    for (let bit = 1n; heaps.some((heap) => heap >= bit); bit *= 2n) {
      yield { heaps: heaps.map((heap) => (heap / (2n * bit)) * bit + (heap % bit)) };
    }
  },
});

/** The new heaps come in any order, so the move is worked out from their sizes. */
function inWords(after: Heaps, { heaps }: HasHeaps): string {
  const thrown = sumOf(heaps) - sumOf(after);
  const { gone, added } = changeBetween(heaps.toSpliced(heaps.indexOf(thrown), 1), after);
  return `throws away a heap of ${thrown}, and splits a heap of ${gone[0]} into ${added.join(' and ')}`;
}

export const problem = usualProblem<HasHeaps, Heaps>({
  id: 'single-delete-nim',
  title: 'Single-Delete Nim',
  rules,
  caseFormat,
  moveFormat: { ...NEW_HEAPS, inWords, ending: 'leaves only single stones' },
  size: largestHeap,
  tiny: { maxCases: 20, limits: [perCase(largestHeap, { max: 12 }), perCase(allStones, { max: 16 })] },
  full: { maxCases: 1000, limits: [perCase(largestHeap, { max: MAX_HEAP })] },
  symbols: { [largestHeap.label]: '1 \\le a_i', [allStones.label]: 'a_1 + \\cdots + a_n' },
  legend: 'A position shows $n$, then the $n$ heaps. To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '3\n2 2 2\n3 1 3 3\n4 1 2 2 2\n',
      note: [
        'In the first position, throw one heap away and split the other, and the opponent cannot move.',
        'The second is lost: a move splits a 3 into 1 and 2, and the opponent splits that 2 and throws away the other heap',
        'of 3, or a single stone if there is no such heap.',
        'The third is lost too: every move leaves one or two heaps of 2 among single stones, and the reply ends the game.',
      ].join('\n'),
    },
  ],
});
