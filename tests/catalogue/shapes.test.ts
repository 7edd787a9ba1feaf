/** Cases that are described by composed rows. */
import { describe, expect, test } from 'vitest';
import { everyCase } from '../../generators/every-case.js';
import { everyHeaps } from '../../generators/heaps.js';
import { Reader } from '../../problem/reader.js';
import { shaped } from '../../problem/shape/games/shaped.js';
import { big, count, graph, int, list, oneOf, repeat, rows } from '../../problem/shape/games/compose.js';

const heaps = rows({ n: count('the number of heaps', 0) }, { heaps: list('n', big('a heap', 0)) });
const grid = rows(
  { h: count('the height', 0), w: count('the width', 1) },
  repeat('h', 'a line', { side: oneOf(['L', 'R']), cells: list('w', int('a cell', 0, 9)) }),
);
const tokens = rows(
  { n: int('the number of vertices', 1, 9), m: count('the number of edges', 0), k: count('the number of tokens', 1) },
  graph('n', 'm'),
  { starts: list('k', int('a vertex', 1, 'n')) },
);

function read(format, text: string) {
  const reader = new Reader(text, 'input');
  const position = format.read(reader);
  if (!reader.atEnd()) reader.fail('more follows');
  return position;
}

const steps = (format, text: string) => [...format.shrink(read(format, text))].map(format.write);

test.each([
  [heaps, '0\n'],
  [grid, '2 3\nL 1 2 3\nR 4 5 6'],
  [grid, '0 1'],
  [tokens, '3 2 2\n1 2\n3 2\n3 1'],
  [
    tokens,
    `9 16 1\n${[1, 2].flatMap((from) => [3, 4, 5, 6, 7, 8, 9].map((to) => `${from} ${to}\n`)).join('')}3 4\n4 5\n9`,
  ],
])('a case is written as it was read, with its counts: %#', (shape, clean) => {
  const format = shaped(shape as never);
  expect(format.write(read(format, clean))).toBe(clean);
});

test.each([
  ['3 2 1\n1 2', 'line 2, column 4: expected an edge, but the input ends'],
  ['3 1 1\n1 4\n1', 'line 2, column 3: a vertex must be at most 3, found 4'],
  ['3 2 1\n1 2\n2 1\n1', 'line 3, column 1: the edge 2 1 is there twice'],
])('the error in the graph %j has its place', (text, message) => {
  expect(() => read(shaped(tokens), text)).toThrow(message);
});

test('shrinking makes no position of values that the game refuses', () => {
  const format = shaped(heaps, { whyInvalid: (value) => (value.heaps.length === 1 ? 'one heap' : undefined) });
  expect(steps(format, '2\n5 6').filter((text) => text.startsWith('1\n'))).toEqual([]);
});

test('a case holds its values by name, and no counts', () => {
  expect(read(shaped(grid), '1 2\nl 4 5')).toEqual({ side: ['L'], cells: [[4, 5]] });
  expect(read(shaped(heaps), '2\n7 10000000000000000001')).toEqual({ heaps: [7n, 10n ** 19n + 1n] });
});

test.each([
  ['2\n', 'line 2, column 1: expected the heaps, but the input ends'],
  ['2\n5', 'line 2, column 2: expected 2 values for the heaps, but the line ends after 1'],
  ['2\n5 -1', 'line 2, column 3: a heap must be at least 0, found -1'],
])('the error in %j has its place and the words of the game', (text, message) => {
  expect(() => read(shaped(heaps), text)).toThrow(message);
});

test.each([
  ['no', 'line 3, column 5'],
  [{ reason: 'no', at: ['cells', 1] }, 'line 2, column 6'],
  [{ reason: 'no', at: ['side'] }, 'line 3, column 1'],
  [{ reason: 'no', at: ['w'] }, 'line 1, column 3'],
  [{ reason: 'no', at: ['side', 1] }, 'line 3, column 1'],
  [{ reason: 'no', at: ['cells', 0] }, 'line 2, column 4'],
] as const)('a game that refuses a case with %j blames %s', (flaw, place) => {
  expect(() => read(shaped(grid, { whyInvalid: () => flaw }), '2 2\nL  1 2\nR 3 4')).toThrow(`${place}: no`);
});

test('shrinking drops a row or a column with its count, and lowers a number', () => {
  expect(steps(shaped(grid), '2 2\nL 1 2\nR 3 4')).toEqual(
    expect.arrayContaining(['1 2\nR 3 4', '2 1\nL 2\nR 4', '2 2\nL 1 2\nR 3 0']),
  );
});

test('shrinking renumbers the vertices that a case names', () => {
  expect(steps(shaped(tokens), '3 2 2\n1 2\n2 3\n1 3')).toContain('2 1 2\n1 2\n1 2');
});

test("a game's own steps come first", () => {
  expect(steps(shaped(heaps, { shrink: () => [{ heaps: [9n] }] }), '2\n5 6').slice(0, 2)).toEqual(['1\n9', '1\n6']);
});

describe('everyCase', () => {
  test('lists the cases whose largest heap is the size', () => {
    for (const size of [1, 2, 5]) {
      const wanted = [1, 2, 3].flatMap((length) => [...everyHeaps(length, size)]).map((list) => ({ heaps: list }));
      expect([...everyCase(shaped(heaps), { n: 3, heaps: 'size' })(size)]).toEqual(wanted);
    }
  });

  test('loops in the order of its windows, and leaves out what the game refuses', () => {
    const format = shaped(rows({ side: oneOf(['L', 'R']), x: big('x'), y: int('y', 0) }), {
      whyInvalid: ({ x }) => (x === 0n ? 'x is 0' : undefined),
    });
    const listed = [...everyCase(format, { y: 'size', x: [-1, 1] })(7)].map(format.write);
    expect(listed).toEqual(['L -1 7', 'R -1 7', 'L 1 7', 'R 1 7']);
  });
});

test.each([
  [() => shaped(rows({ heaps: list('n', big('a heap')) })), '"n" is not known here'],
  [() => shaped(rows({ n: count('n', 1) })), 'n is a count, but it is not the length of anything'],
  [() => shaped(rows({ x: big('x') }, { x: big('x') })), 'the name x is taken already'],
  [() => everyCase(shaped(heaps), { n: 3 }), 'needs a window for heaps'],
  [() => everyCase(shaped(heaps), { n: 3, piles: 'size' }), '"piles", which is not a name in the shape'],
  [() => everyCase(shaped(grid), {}), 'cannot list a repeat'],
])('a mistake in a shape is named: %#', (compose, message) => {
  expect(compose).toThrow(message);
});
