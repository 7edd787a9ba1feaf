import { expect, test } from 'vitest';
import { shareTests } from '../../../../checker/judging/test-files/test-owners.js';

test.each([
  ['A_input0 B_input0 1', 'A.py', 'B.py', ['A_input0 1']],
  ['a_1 b_1', 'src/A.cpp src/B.cpp', '', ['a_1', 'b_1']],
  ['A/1 B/1 tests/B/2', 'B.py', 'A.py', ['B/1 tests/B/2']],
  ['C1_1 C2_1 C1', 'C.py', 'C1_1.py', ['C2_1 C1']],
  ['C1_1 C2_1 C12_1', 'C1.py', 'C2.py C12.py', ['C1_1']],
  ['A_1 B_1', 'A_fast.py', 'A.py B.py', ['A_1']],
  ['A_1 B_1', 'A.py brute.py', 'B.py', ['A_1', 'A_1']],
  ['sample-1 gen_1', 'mine.py', 'gen.py', ['sample-1 gen_1']],
  ['1 2 10', '1.py', '2.py', ['1 2 10']],
  ['a_1 big_1', 'a.py', 'b.py', ['a_1 big_1']],
])('of the tests %j, %j beside %j gets %j', (tests, solutions, sources, expected) => {
  const shares = shareTests(tests.split(' '), solutions.split(' '), sources.split(' ').filter(Boolean));
  expect(shares.map((share) => share.tests.join(' '))).toEqual(expected);
});

test('a solution with no test of its own gets all, which may be of several problems', () => {
  expect(shareTests(['A_1', 'B_1'], ['brute.py'], ['A.py', 'B.py'])).toEqual([
    { tests: ['A_1', 'B_1'], others: [], isMixed: true },
  ]);
});
