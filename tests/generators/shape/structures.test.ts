import { expect, test } from 'vitest';
import { drawInput } from '../../../generators/shape/draw.js';
import { allStructureNames, usualStructureNames } from '../../../generators/shape/structures/fitting.js';
import { GRAPHS, TREES } from '../../../generators/shape/structures/graphs.js';
import { NUMBERS } from '../../../generators/shape/structures/numbers.js';
import { GRID_ROWS, WORDS } from '../../../generators/shape/structures/words.js';
import { Random } from '../../../problem/random.js';
import { shapeOf, textOf } from '../../problem/shape/examples.js';

const NAMES = [NUMBERS, WORDS, GRID_ROWS, TREES, GRAPHS]
  .flat()
  .map(({ name }) => name)
  .filter((name) => name !== 'random');

function rowsOf(text: string, structure: string, size = 20) {
  const { whole } = shapeOf(text);
  const drawn = textOf(whole.write(drawInput(whole, new Random(1), { size, isFull: true, structure })));
  return drawn
    .trim()
    .split('\n')
    .map((row) => row.split(' ').map(Number));
}

test('a name stands for one structure', () => expect([...new Set(NAMES)]).toEqual(NAMES));

test('every structure can be asked for where it fits, and gives a valid input', () => {
  const { whole } = shapeOf(
    'n:4..9 m:n..12\ntree n { a b }\ngraph n m simple { u v w:1..10^9 }\nrepeat n { row:[.#]{n} }\nk:1..9',
  );
  expect(allStructureNames(whole).toSorted()).toEqual(['random', ...NAMES].toSorted());
  for (const structure of NAMES) {
    const text = textOf(whole.write(drawInput(whole, new Random(1), { size: 9, structure })));
    expect(textOf(whole.write(whole.read(text))), structure).toBe(text);
  }
});

test('a structure is not offered where it makes no difference, nor used unasked if it finds no bugs', () => {
  const { whole } = shapeOf('n:1..9\na[n]:1..99');
  const among = (names: string[]) =>
    ['sorted', 'hill', 'multiples-of-65536', 'costly-jumps', 'path'].filter((name) => names.includes(name));
  expect(among(allStructureNames(whole))).toEqual(['sorted', 'hill']);
  expect(among(usualStructureNames(whole))).toEqual(['sorted']);
});

test('weights follow their edges, and leave other fields uniform', () => {
  const rows = rowsOf('n:20 m:19\ngraph n m simple connected { u v w:1..999 }\na[n]:1..999', 'costly-jumps');
  expect(new Set(rows.slice(1, -1).map(([, , weight]) => weight! % 3))).toEqual(new Set([1]));
  expect(new Set(rows.at(-1)!.map((value) => value % 3)).size).toBe(3);
});

test('a fan has a vertex that is joined to all, even in a graph that need not be connected', () => {
  const ends = rowsOf('n:9 m:15\ngraph n m simple { u v }', 'fan').slice(1).flat();
  expect(Math.max(...ends.map((end) => ends.filter((other) => other === end).length))).toBe(8);
});
