import { expect, test } from 'vitest';
import { pathValue } from '../../solutions/node-kayles/values.js';
import { mex } from '../../solutions/sums.js';

test('the periodic values of paths equal the recurrence up to 3,000 vertices', () => {
  const values = [0];
  for (let length = 1; length <= 3000; length++) {
    values.push(
      mex(Array.from({ length }, (_, place) => (values[place - 1] ?? 0) ^ (values[length - place - 2] ?? 0))),
    );
  }
  expect(values.map((_, length) => pathValue(length))).toEqual(values);
});
