import { expect, test } from 'vitest';
import { grundyJson } from '../support/cli.js';
import { folderWith } from '../support/files.js';

test.each([
  ['nim', 'normal-endgame', '1\nMISERE 1 2\n'],
  ['node-kayles', 'ignores-isolated', '1\n1 0\n'],
  ['scoring-nim', 'takes-lone-heap-whole', '1\n-2 1 2\n'],
])('%s is judged, and its mistake %s is shrunk, through real processes', async (id, wrong, smallest) => {
  const [judged, stressed] = await Promise.all([
    grundyJson(['judge', id, '--subtask', 'tiny']),
    grundyJson(['stress', id, wrong, '--subtask', 'tiny', '--out', folderWith()]),
  ]);
  expect(judged.exitCode).toBe(0);
  expect(judged.results.length).toBeGreaterThanOrEqual(5);
  expect(stressed.counterexample.input).toBe(smallest);
});
