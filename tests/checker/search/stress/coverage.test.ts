import { expect, test } from 'vitest';
import { Coverage } from '../../../../checker/search/stress/coverage.js';
import { DistinctCounter } from '../../../../checker/search/stress/distinct.js';
import type { Counterexample } from '../../../../checker/search/stress/stress.js';
import { counterexampleView, repetitionWarning } from '../../../../scripts/views/terminal/stress.js';

function after(runs: number, different: number) {
  const coverage = new Coverage();
  for (let step = 0; step < runs; step++)
    coverage.add(step, { data: { input: Buffer.from(String(step % different)), answer: Buffer.from('') } });
  return coverage;
}

test('repeated inputs are counted once, and many repeats are warned of', () => {
  expect([after(30, 30), after(30, 9)].map((one) => one.describeInputs())).toEqual([
    '30 inputs',
    '30 inputs (only 9 different)',
  ]);
  expect([after(1, 1), after(30, 9), after(2, 1), after(90, 9)].map((one) => repetitionWarning('g', one))).toEqual([
    undefined,
    undefined,
    expect.stringContaining('the same input for all 2 seeds'),
    expect.stringContaining('only 9 different inputs for 90 seeds'),
  ]);
});

test('beyond its capacity the count is an estimate, and says so', () => {
  const counter = new DistinctCounter(1000);
  const add = (count: number) => Array.from({ length: count }, (_, index) => counter.add(Buffer.from(String(index))));
  add(1000);
  expect(counter).toMatchObject({ count: 1000, isEstimate: false });
  add(20_000);
  expect(counter.isEstimate).toBe(true);
  expect(Math.abs(counter.count - 20_000)).toBeLessThan(2000);
});

test('a counterexample is shown whole if it is of ordinary size, or is not saved', () => {
  const shownLines = (count: number, isSaved: boolean) => {
    const [input, none] = [Buffer.from('row\n'.repeat(count)), Buffer.from('')];
    const found = {
      data: { input, answer: none },
      run: { output: none },
      verdict: 'WA',
      message: '',
      working: [],
      novelties: [],
    };
    return counterexampleView('mine', found as unknown as Counterexample, { isSaved }).filter(
      (line) => line === '  row',
    );
  };
  expect([shownLines(60, true), shownLines(61, true), shownLines(500, false)].map(({ length }) => length)).toEqual([
    60, 20, 500,
  ]);
});
