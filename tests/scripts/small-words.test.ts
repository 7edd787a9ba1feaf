import { expect, test } from 'vitest';
import { amountLabel, sizeLabel } from '../../scripts/views/html/chart-ticks.js';
import { searchesView } from '../../scripts/views/terminal/audit.js';

test('an axis raises its powers', () => {
  expect([1e4, 1e6, 2e18].map(sizeLabel)).toEqual(['10,000', '10⁶', '2×10¹⁸']);
  expect([1e6, 1.5e6].map(amountLabel)).toEqual(['10⁶', '1,500,000']);
});

test.each([
  [0, 'Not searched for slow inputs: a.py and b.py.'],
  [
    7,
    'Searched for slow inputs in 1 solution: 7 inputs in 1.0 s. 1 search did not finish. Not searched for slow inputs: b.py.',
  ],
])('a solution that got no input is not called searched (%i)', (inputs, words) => {
  const record = { goal: 'slowness', seconds: 0.5, isCutShort: true };
  const searches = [
    { ...record, solution: 'a.py', inputs },
    { ...record, solution: 'b.py', inputs: 0 },
  ];
  expect(searchesView({ searches } as never)).toEqual([`${words} Give more time with --seconds.`]);
});
