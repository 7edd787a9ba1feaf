import { allStones, heapCount, largestHeap, MAX_HEAP } from '../../problem/heaps.js';
import { largest } from '../../problem/limits.js';
import { caseFormat, PLAYS, problem, type Nim } from '../../problem/nim/index.js';
import { solve } from '../../solutions/nim/grundy.js';
import { everyCase } from '../every-case.js';
import type { Family, Generators } from '../generators.js';
import { randomHeaps, someCount } from '../heaps.js';
import { afterWinningMove, lostAndNearMiss } from '../lost.js';

const bothPlays = (heaps: bigint[]): Nim[] => PLAYS.map((play) => ({ play, heaps }));

const anyHeaps: Family<Nim> = (random, size, subtask) => ({
  play: random.pick(PLAYS),
  heaps: randomHeaps(random, someCount(random, subtask), size, subtask),
});

/** Single stones and one larger heap: where misère play differs from normal play. */
const endgame: Family<Nim> = (random, size, subtask) => {
  const heaps = randomHeaps(random, someCount(random, subtask), 1, subtask);
  return { play: 'MISERE', heaps: heaps.with(random.int(0, heaps.length - 1), BigInt(size)) };
};

export const generators: Generators<Nim> = {
  minSize: 1,
  families: {
    random: anyHeaps,
    ...lostAndNearMiss(afterWinningMove(problem.rules, solve, anyHeaps)),
    endgame,
    'lost-endgame': afterWinningMove(problem.rules, solve, endgame),
    'equal-pair': (_, size) => ({ play: 'NORMAL', heaps: [BigInt(size), BigInt(size)] }),
  },
  hard: { family: 'equal-pair', maxSize: Number(MAX_HEAP) },
  edgeCases(subtask) {
    const [count, top] = [largest(subtask, heapCount), largest(subtask, largestHeap)];
    const each = BigInt(Math.min(top, Math.floor(largest(subtask, allStones) / count)));
    return {
      'largest-heap': bothPlays([BigInt(top)]),
      'most-heaps': [{ play: 'NORMAL', heaps: Array<bigint>(count).fill(each) }],
      'single-stones': [{ play: 'MISERE', heaps: Array<bigint>(count).fill(1n) }],
    };
  },
  enumerate: everyCase(caseFormat, { n: 3, heaps: 'size' }),
  enumerationScope: 'with at most 3 heaps',
};
