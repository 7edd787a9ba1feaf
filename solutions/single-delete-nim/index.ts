import type { Solutions } from '../../problem/game.js';
import type { HasHeaps, Heaps } from '../../problem/heaps.js';
import { mistake, usualSolutions, WRONG_WHEN_LARGE } from '../bundled.js';
import { byLowestBit, lowestBit, ruleOn } from './losses.js';
import { solve } from './reference.js';

function reason({ heaps }: HasHeaps): string {
  const { because } = ruleOn(heaps);
  if (heaps.length === 2) return `heaps ${heaps.join(' and ')}: ${because}`;
  const sorted = byLowestBit(heaps);
  const bits = sorted.map((heap) => lowestBit(heap).toString(2).length - 1);
  const [heapNames, bitNames] = heaps.length === 4 ? ['w x y z = ', 'a b c d = '] : ['', ''];
  return `heaps ${heapNames}${sorted.join(' ')} with lowest bits ${bitNames}${bits.join(' ')}: ${because}`;
}

export const solutions: Solutions<HasHeaps, Heaps> = {
  reference: { solve, reason, outcome: ({ heaps }) => (ruleOn(heaps).isLost ? 'loss' : 'win') },
  ...usualSolutions('reference', 'a test on the lowest bits, and splitting off powers of two', [
    mistake('three-heap-rule', 'uses the rule for three heaps with two and with four'),
    mistake('all-higher-bits', 'goes on testing bits above the first that no heap has', WRONG_WHEN_LARGE),
  ]),
};
