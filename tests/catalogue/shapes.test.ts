/** Cases that are described by composed rows. */
import { describe, expect, test } from 'vitest';
import { everyCase } from '../../generators/every-case.js';
import { everyHeaps } from '../../generators/heaps.js';
import { Random } from '../../problem/random.js';
import { ReadError, Reader } from '../../problem/reader.js';
import { shaped } from '../../problem/shape/games/case-format.js';
import { big, count, graph, int, list, oneOf, repeat, rows } from '../../problem/shape/games/compose.js';
import { Shape } from '../../problem/shape/shape.js';
import { CATALOGUE } from '../../scripts/catalogue.js';

const heaps = rows({ n: count('the number of heaps', 0) }, { heaps: list('n', big('a heap', 0)) });
const grid = rows(
  { h: count('the height', 0), w: count('the width', 1) },
  { lines: repeat('h', 'a line', { side: oneOf(['L', 'R']), cells: list('w', int('a cell', 0, 9)) }) },
);
const tokens = rows(
  { n: count('the number of vertices', 1), m: count('the number of edges', 0), k: count('the number of tokens', 1) },
  { graph: graph('n', 'm') },
  { starts: list('k', int('a vertex', 1, 'n')) },
);

function read(format, text: string) {
  const reader = new Reader(text, 'input');
  const position = format.read(reader);
  if (!reader.atEnd()) reader.fail('more follows');
  return position;
}

const steps = (format, text: string) => [...format.shrink(read(format, text))].map(format.write);

/** The clean text, or nothing if it is refused. */
function cleaned(clean: () => string) {
  try {
    return clean();
  } catch (error) {
    if (error instanceof ReadError) return undefined;
    throw error;
  }
}

test('a case is read and written as the general reader of shapes does it, damaged or not', async () => {
  const examples = [
    [heaps, '0\n'],
    [grid, '2 3\nL 1 2 3\nR 4 5 6'],
    [tokens, '3 2 2\n1 2\n3 2\n3 1'],
  ] as [unknown, string][];
  for (const { id } of CATALOGUE) {
    const { caseFormat, samples } = (await import(`../../problem/${id}/index.ts`)).problem;
    if (caseFormat.shape) {
      const first = caseFormat.read(new Reader(samples[0].input.replace(/.*\n/, ''), 'input'));
      examples.push([caseFormat.shape, caseFormat.write(first)]);
    }
  }
  expect(examples.length).toBeGreaterThan(15);
  const random = new Random(1);
  for (const [shape, clean] of examples) {
    const [format, general] = [shaped(shape as never), new Shape(shape as never)];
    expect(format.write(read(format, clean))).toBe(clean);
    for (let round = 0; round < 200; round++) {
      const at = random.int(0, clean.length);
      const text =
        clean.slice(0, at) + random.pick(['', ' ', '\n', '-', '+', '0', '1', '3', 'X']) + clean.slice(at + 1);
      expect(
        cleaned(() => `${format.write(read(format, text))}\n`),
        text,
      ).toBe(cleaned(() => new TextDecoder().decode(general.write(general.read(text)))));
    }
  }
});

test('a case holds its values by name, and no counts', () => {
  expect(read(shaped(grid), '1 2\nl 4 5')).toEqual({ lines: [{ side: 'L', cells: [4, 5] }] });
  expect(read(shaped(heaps), '2\n7 10000000000000000001')).toEqual({ heaps: [7n, 10n ** 19n + 1n] });
});

test.each([
  ['2\n', 'line 2, column 1: expected the heaps, but the input ends'],
  ['2\n5', 'line 2, column 2: expected a heap, but the line ends'],
  ['2\n5 -1', 'line 2, column 3: a heap must be at least 0, found -1'],
])('the error in %j has its place and the words of the game', (text, message) => {
  expect(() => read(shaped(heaps), text)).toThrow(message);
});

test.each([
  ['no', 'line 3, column 5'],
  [{ reason: 'no', at: ['lines', 0] }, 'line 2, column 6'],
  [{ reason: 'no', at: ['lines', 1, 'side'] }, 'line 3, column 1'],
  [{ reason: 'no', at: ['lines', 0, 'cells', 0] }, 'line 2, column 4'],
] as const)('a game that refuses a case with %j blames %s', (flaw, place) => {
  expect(() => read(shaped(grid, { whyInvalid: () => flaw }), '2 2\nL  1 2\nR 3 4')).toThrow(`${place}: no`);
});

test('shrinking drops a row or a column with its count, and lowers a number', () => {
  expect(steps(shaped(grid), '2 2\nL 1 2\nR 3 4')).toEqual(
    expect.arrayContaining(['1 2\nR 3 4', '2 1\nL 2\nR 4', '2 2\nL 1 2\nR 3 0']),
  );
});

test('shrinking renumbers the vertices that a case names', () => {
  expect(steps(shaped(tokens), '3 2 2\n1 2\n2 3\n1 3')).toContain('2 1 1\n1 2\n2');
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
  [() => rows({ heaps: list('n', big('a heap')) }), 'heaps uses "n", which is not the name of anything before it'],
  [() => rows({ n: count('n', 1) }), 'n is a count, but it is not the length of anything'],
  [() => rows({ x: big('x') }, { x: big('x') }), 'the name x is taken already'],
  [() => rows({ x: big('x'), more: repeat(2, 'a row', { y: big('y') }) }), 'more has lines of its own'],
  [() => everyCase(shaped(heaps), { n: 3 }), 'needs a window for heaps'],
  [() => everyCase(shaped(heaps), { n: 3, piles: 'size' }), '"piles", which is not a name in the shape'],
  [() => everyCase(shaped(grid), {}), 'cannot list lines'],
])('a mistake in a shape is named: %#', (compose, message) => {
  expect(compose).toThrow(message);
});
