import { expect, test } from 'vitest';
import { headline } from '../../scripts/views/gap-words.js';
import { gapPage } from '../../scripts/views/html/gap-page.js';
import { editorialPage } from '../../scripts/views/html/handout-pages.js';
import { gapView } from '../../scripts/views/terminal/gap.js';

const point = (size: number, verdict: string) => ({ size, verdict, cpuMs: 5, wallMs: 5, memoryKiB: 1024 });

function result(solution: string, largestSize: number, verdict = 'TLE', method?: string) {
  const points = [
    ...(largestSize > 0 ? [point(largestSize, 'AC')] : []),
    ...(verdict === 'AC' ? [] : [point(largestSize + 1, verdict)]),
  ];
  return { solution, method, largestSize, atLeast: verdict === 'AC', verdict, message: '', points };
}

const gapOf = (results: object[], unit = 'cells') => ({ family: 'even', unit, timeLimitSeconds: 1, results }) as never;

test.each([
  [
    [result('fast', 20_000, 'AC'), result('slow', 22)],
    'In 1 s, slow solves up to 22 cells and fast solves at least 20,000 cells. That is the gap: fast solves inputs at least 900 times as large as slow does.',
  ],
  [[result('a', 23), result('b', 22)], 'In 1 s, b solves up to 22 cells and a solves up to 23 cells.'],
  [[result('a', 50, 'AC'), result('b', 0)], 'In 1 s, b solves nothing and a solves at least 50 cells.'],
  [[result('a', 50), result('b', 3, 'WA')], 'In 1 s, a solves up to 50 cells. b failed: wrong answer at 4.'],
])('the headline claims a gap only where time made one (%#)', (results, sentence) => {
  expect(headline(gapOf(results))).toBe(sentence);
});

test('a unit that is no plural goes in brackets', () => {
  expect(headline(gapOf([result('a', 9)], 'order of a factor'))).toContain('up to size 9 (order of a factor).');
});

test('every view leads with the result, explains the methods, and says "too slow"', () => {
  const gap = gapOf([result('grundy', 1e18, 'AC', 'the XOR'), result('memo', 27, 'TLE', 'remembers')]);
  const editorial = { html: '<h1>Nim: editorial</h1><p>The method</p>' };
  const handout = editorialPage({ id: 'nim', title: 'Nim', editorial, chart: { gap } } as never);
  const texts = [gapPage('Nim', gap), handout].map((html) => html.split('</h1>')[1]!.replace(/<[^>]*>/g, ''));
  for (const text of [...texts, gapView(gap).join(' ').replace(/\s+/g, ' ')]) {
    expect(text).toMatch(/^In 1 s, memo solves up to 27 cells[^]*at least 10\^16 times[^]*memo: remembers/);
    expect(text).toMatch(/grundy: the XOR\. A Grundy value is[^]*too slow at 28/);
    expect(text).not.toContain('TLE');
  }
  expect(handout).toContain('href="nim.html"');
});
