import { expect, test } from 'vitest';
import { readCommands } from '../../../../checker/search/generate/command-list.js';
import { PackageFolder } from '../../../../checker/packages/icpc/folder.js';
import { drawInput } from '../../../../generators/shape/draw.js';
import { usualStructureNames } from '../../../../generators/shape/structures/fitting.js';
import { Random } from '../../../../problem/random.js';
import { plannedInputs } from '../../../../generators/shape/planned.js';
import { drawPlanned } from '../../../../checker/packages/shape/shape-scale.js';
import { ShapeFile } from '../../../../checker/packages/shape/shape-file.js';
import { shapeOf, textOf } from '../../../problem/shape/examples.js';
import { folderWith } from '../../../support/files.js';

function commandsIn(list: string) {
  const files = ['gen.cpp', 'twin.py', 'twin.cpp', 'my test.in'].map((name) => [`generators/${name}`, '']);
  return readCommands(
    new PackageFolder(folderWith({ ...Object.fromEntries(files), 'generators/tests.txt': list }), 'p'),
  );
}

test('a list has comments, ranges, quotes and names, however it was saved', () => {
  const list =
    '\uFEFF# trees\r\n./gen 5 {2..1} # two\r\n\r\ngen.cpp "a #b" > $\r\ngen x > Big.in\r\ngen y >big\r\n"my test.in"';
  expect(commandsIn(list).map(({ name, args }) => [name, ...args])).toEqual([
    ['gen-5-2', '5', '2'],
    ['gen-5-1', '5', '1'],
    ['gen-a_b', 'a #b'],
    ['Big', 'x'],
    [expect.stringMatching(/^big-\w{6}$/), 'y'],
    ['my_test'],
  ]);
});

test.each([
  ['gen\npython3 gen.py', 'line 2: there is no generators/python3'],
  ['twin 1', 'may mean'],
  ['gen | head', 'needs a shell'],
  ['../generators/gen.cpp', 'there is no'],
  ['gen {1..99999999999999}', 'at most 1000'],
  ['gen "open', 'line 1'],
])('the list %j is refused', (list, message) => expect(() => commandsIn(list)).toThrow(message));

async function firstLines(text: string) {
  const file = new ShapeFile('test.shape', text);
  const drawn = plannedInputs(file.whole).map(({ settings }) =>
    drawPlanned(file, file.whole, () => Promise.resolve(true), 1, settings),
  );
  return (await Promise.all(drawn)).flatMap((input) => (input ? Buffer.from(input).toString().split('\n', 1) : []));
}

test('under a shared limit, each count reaches its bound, and some inputs are square', async () => {
  const sides = await firstLines('h:1..400 w:1..400\nrequire h * w <= 400\nrepeat h { row:[.#]{w} }');
  expect(sides).toEqual(
    expect.arrayContaining([
      '1 1',
      '400 1',
      expect.stringMatching(/^\d (50|[1-4]00)$/),
      expect.stringMatching(/^[23]\d 1\d$/),
    ]),
  );
});

test('a single number is tried at both its ends beside a small list', async () => {
  expect(await firstLines('n:1..50 k:3..n+100\na[n]:0..9')).toEqual(expect.arrayContaining(['8 3', '8 108', '50 150']));
});

test('a grid gets a corridor that leads from one corner to the other, and a list of words does not', () => {
  const grid = shapeOf('h:1..6 w:1..3\nrepeat h { row:[.#]{w} }').whole;
  const { settings } = plannedInputs(grid).find(({ name }) => name === 'corridor-max')!;
  expect(textOf(grid.write(drawInput(grid, new Random(1), settings)))).toMatch(
    /^6 3\n(.)\1\1\n\1{3}\n(?!\1)(.)\2\1\n\1{3}\n\1\2\2\n\1{3}\n$/,
  );
  expect(usualStructureNames(shapeOf('n:1..6\nrepeat n { word:[a-z]{1..5} }').whole)).not.toContain('corridor');
});
