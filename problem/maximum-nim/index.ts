import type { Heaps } from '../heaps.js';
import { SHARE_FORMAT, shareKey, type ShareNim } from '../shares.js';
import { takeRules } from '../takes.js';
import { usualProblem } from '../usual-problem.js';

export const problem = usualProblem<ShareNim, Heaps>({
  ...SHARE_FORMAT,
  id: 'maximum-nim',
  title: 'Maximum Nim',
  rules: takeRules({
    *takes(heap, { p, q }) {
      for (let take = (p * heap - 1n) / q; take >= 1n; take--) yield take;
    },
    whyNotTake: (take, heap, { p, q }) =>
      take * q < p * heap ? undefined : `which is not less than ${p}/${q} of ${heap}`,
    key: shareKey,
  }),
  legend:
    'A position shows $p$, $q$ and $n$, then the $n$ heaps. To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '3\n1 2 1 7\n2 3 2 1 3\n3 4 2 2 4\n',
      note: [
        'In the first position, leave 4. The opponent can only leave 3, and you leave 2, where one stone is already half.',
        'The second is lost: the heap of 1 allows no move, and the other can only go from 3 to 2 to 1.',
        'In the third, lower the first heap to 1, where it allows no move. The opponent then turns the 4 into 3 or 2, and you turn that into 1.',
      ].join('\n'),
    },
  ],
});
