import { expect, test } from 'vitest';
import { withCountsOf } from '../../../../checker/search/stress/guess-evidence.js';
import { Random } from '../../../../problem/random.js';
import { shapeOf, textOf } from '../../../problem/shape/examples.js';

test('an input to compare with is valid and has the same counts, also for a graph with more edges than a tree', () => {
  const { whole } = shapeOf('n:1..9 m:0..20\ngraph n m simple { u v }');
  const frame = whole.read('4 6\n1 2\n1 3\n1 4\n2 3\n2 4\n3 4\n');
  const text = textOf(withCountsOf(whole, frame, new Random(1))!);
  expect(text).toMatch(/^4 6\n/);
  expect(textOf(whole.write(whole.read(text)))).toBe(text);
});
