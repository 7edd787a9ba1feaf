import { expect, test } from 'vitest';
import { reaches } from '../../../../checker/search/audit/bounds.js';
import { ShapeFile } from '../../../../checker/packages/shape/shape-file.js';
import { shapeMeasures } from '../../../../checker/packages/shape/shape-measures.js';

const measures = shapeMeasures(
  new ShapeFile(
    'cases',
    `t:1..20
repeat t {
  n:2..300 k:1..n
  a[n]:-10^18..10^18 distinct
  tree n { u v w:0..9 }
  s:[ab]{1..50}
}
sum n <= 500
subtask small 30: n <= 10
subtask full 70`,
  ),
);
const spansOf = async (input: Uint8Array) => (await measures.survey({ input, answer: new Uint8Array() })).spans;

test('counts, values, lengths and sums have bounds, a subtask narrows them, and vertices and other places have none', async () => {
  const listed = async (subtask: string) =>
    (await measures.bounds(subtask)).map(({ label, min, max }) => `${label} ${min ?? ''}..${max}`);
  const huge = 10n ** 18n;
  expect(await listed('full')).toEqual([
    't 1..20',
    'n 2..300',
    `a -${huge}..${huge}`,
    'w 0..9',
    'the length of s 1..50',
    'the sum of n ..500',
  ]);
  expect(await listed('small')).toEqual(expect.arrayContaining(['n 2..10']));
});

test('a survey spans all the cases, and is empty for an input of another shape', async () => {
  const input = '2\n2 1\n5 -7\n1 2 4\nab\n3 3\n1 2 3\n1 2 0\n1 3 9\nabba\n';
  expect(await spansOf(Buffer.from(input))).toMatchObject({
    n: { least: 2n, most: 3n },
    a: { least: -7n, most: 5n },
    w: { least: 0n, most: 9n },
    'the length of s': { least: 2n, most: 4n },
    'the sum of n': { most: 5n },
  });
  expect(await spansOf(Buffer.from('hello\n'))).toEqual({});
});

test('some input that is offered reaches each end of each bound', async () => {
  for (const bound of await measures.bounds('full')) {
    for (const end of ['least', 'most'] as const) {
      const spans = await Promise.all([...measures.inputsNear!('full', bound, end)].map(spansOf));
      const isReached = spans.some((one) => reaches(bound, end, one[bound.label]![end]));
      expect(isReached, `${end} ${bound.label}`).toBe(true);
    }
  }
});

test('a value counts within 5% of its range, except that 0 must be met', () => {
  const value = (min: bigint) => ({ label: 'a', min, max: 1000n, isTotal: false, isValue: true });
  expect([50n, 52n].map((amount) => reaches(value(1n), 'least', amount))).toEqual([true, false]);
  expect([0n, 1n].map((amount) => reaches(value(0n), 'least', amount))).toEqual([true, false]);
});
