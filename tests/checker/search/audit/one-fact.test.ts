import { expect, test } from 'vitest';
import type { Additions } from '../../../../checker/search/audit/additions.js';
import { findingsOf, type BoundGap } from '../../../../checker/search/audit/bound-gaps.js';
import { soleAnswerOf } from '../../../../checker/search/audit/one-answer.js';
import { describeProof } from '../../../../checker/search/audit/proof.js';

test.each([
  [['no\n', 'NO\r\n'], 'no'],
  [['NO\nNO\nNO\n'], 'NO'],
  [['YES\n1 2 3\n', 'YES 4\n'], 'YES'],
  [['Case #1: Impossible\nCase #2: Impossible\n'], 'Impossible'],
  [['First player wins\n', 'First player wins\n'], 'First player wins'],
  [Array<string>(5).fill('-1\n'), '-1'],
  [['no\n'], undefined],
  [['0\n', '0\n'], undefined],
  [['NO\nYES\n', 'NO\nNO\n'], undefined],
  [['YES\n1 2\n-1\n', 'YES\n3\n'], undefined],
  [['impossible\n4\n', 'impossible\n'], undefined],
  [['Total 5\n', 'Total 6\n'], undefined],
  [['', ''], undefined],
])('the answers %j are all %j', (files, sole) => {
  expect(soleAnswerOf(files.map((text) => Buffer.from(text)))).toBe(sole);
});

const gap = (label: string, limit: number, nearest: number, ...subtasks: string[]): BoundGap => ({
  label,
  end: limit > nearest ? 'most' : 'least',
  limit: BigInt(limit),
  nearest: BigInt(nearest),
  subtasks,
  limitedBy: 'the shape',
  isGuessed: false,
  mend: () => Promise.resolve(label !== 'stubborn'),
});
const messagesOf = (gaps: BoundGap[]) => findingsOf(gaps).map(({ message }) => message);

test('names that miss the same limits are one finding, and another limit is another', () => {
  const corners = ['x1', 'y1', 'x2', 'y2'].flatMap((name, place) => [gap(name, 900, place), gap(name, -900, -place)]);
  expect(messagesOf([...corners, gap('n', 50, 3, 'secret')])).toEqual([
    'No test has x1, y1, x2 or y2 above 3 (the shape allows 900) or below -3 (it allows -900). Add a test at each bound.',
    'No test of secret has n above 3; the shape allows 50. Add a test at the bound.',
  ]);
});

test('a count that is too small in many subtasks is one finding', () => {
  expect(messagesOf([gap('n', 90, 5, 'a'), gap('n', 90, 7, 'b'), gap('n', 500, 8, 'c')])).toEqual([
    'No test has n above 7 in a or b (the shape allows 90) or above 8 in c (it allows 500). Add a test at each bound.',
  ]);
});

test.each([
  ['b', true],
  ['stubborn', false],
])('a finding about %s and a is mended: %s', async (label, isMended) => {
  const [finding] = findingsOf([gap(label, 9, 1), gap('a', 9, 1)]);
  expect(await finding!.mend!({} as Additions)).toBe(isMended);
});

test('a failure that needs its hash seed names it', () => {
  const failure = { verdict: 'WA', data: { input: Buffer.from('3\n') }, neededHashSeed: 0 };
  expect(describeProof(failure as unknown as Parameters<typeof describeProof>[0])).toMatch(/with PYTHONHASHSEED=0$/);
});
