import { expect, test } from 'vitest';
import { slowestView } from '../../../../scripts/views/terminal/slowest.js';

const found = (cpuMs: number) => ({
  input: Buffer.from('1\n'),
  structure: [],
  edits: 0,
  cpuMs,
  wallMs: cpuMs,
  memoryKiB: 1,
  atLeast: false,
  isOverLimit: false,
});

test.each([
  [0, 'That is about the same as on a random input'],
  [40, 'That is more than on a random input'],
])('a best time of %d ms is compared with a usual time that was measured as 0', (cpuMs, sentence) => {
  const counts = { inputs: 2, refused: 0, runs: 2, tests: { run: 0, total: 0 }, seconds: 1 };
  const limits = { timeSeconds: 1, memoryMiB: 256, outputMiB: 1 };
  const text = slowestView('a.c', { best: found(cpuMs), usual: found(0), ...counts }, { measure: 'time', limits });
  expect(text).toContain(sentence);
});
