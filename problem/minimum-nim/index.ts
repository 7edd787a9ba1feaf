import { drawHeaps, type Heaps } from '../heaps.js';
import { SHARE_FORMAT, shareKey, type ShareNim } from '../shares.js';
import { takeRules } from '../takes.js';
import { usualProblem } from '../usual-problem.js';

export const problem = usualProblem<ShareNim, Heaps>({
  ...SHARE_FORMAT,
  id: 'minimum-nim',
  title: 'Minimum Nim',
  rules: takeRules({
    *takes(heap, { p, q }) {
      for (let take = heap; take >= 1n && take * q >= p * heap; take--) yield take;
    },
    whyNotTake: (take, heap, { p, q }) =>
      take * q >= p * heap ? undefined : `which is less than ${p}/${q} of ${heap}`,
    key: shareKey,
  }),
  caseFormat: {
    ...SHARE_FORMAT.caseFormat,
    draw: ({ p, q, heaps }) => `Take at least ${p}/${q} of a heap.\n${drawHeaps(heaps)}`,
  },
  legend: 'To move, type all the heaps as your move leaves them.',
  samples: [
    {
      input: '3\n1 2 1 7\n1 2 2 2 3\n1 3 2 2 6\n',
      note: [
        'In the first position, take the whole heap.',
        'The second is lost: a move leaves 1 or 0 in one heap, and the opponent leaves the same in the other.',
        'In the third, make the heaps equal and then copy every move.',
      ].join('\n'),
    },
  ],
});
