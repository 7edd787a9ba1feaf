import { expect, test } from 'vitest';
import { Random } from '../../../problem/random.js';
import { Combination } from '../../../generators/shape/combinations/combination.js';
import { startsFrom } from '../../../generators/shape/combinations/starts.js';
import { IS_SWEEP } from '../../support/sweep.js';
import { shapeOf, SHAPES, textOf } from '../../problem/shape/examples.js';

const VARIANTS = IS_SWEEP ? 20 : 4;
/** An exponent is never made smaller, and 2^20 values take long to draw. */
const QUICK_SHAPES = SHAPES.map(
  ([name, shape]) => [name, name.startsWith('power') ? shapeOf('k:0..6\na[2^k]:0..1\nb[2*k]:k').whole : shape] as const,
);

function drawn(text: string, picks: Record<string, string>, share = 1) {
  let combination = new Combination(shapeOf(text).whole, 1);
  for (const [subject, option] of Object.entries(picks))
    combination = combination.with(
      combination.choices.filter((choice) => choice.subject === subject),
      option,
    );
  expect(combination.structure).toHaveLength(Object.keys(picks).length);
  return textOf(combination.shape.write(combination.draw(share)));
}

test.each(QUICK_SHAPES)('every combination of %s gives a valid input', (_, shape) => {
  const random = new Random(5);
  const usual = new Combination(shape, 1);
  const starts = [usual, ...startsFrom(usual)];
  const variants = Array.from({ length: VARIANTS }, () => random.pick(starts).varied(random).varied(random));
  for (const combination of [...(IS_SWEEP ? starts : [usual]), ...variants]) {
    const text = textOf(shape.write(combination.draw(0)));
    expect(textOf(shape.write(shape.read(text))), combination.structure.join('; ')).toBe(text);
  }
});

test('a tree can be written down in order', () => {
  const picks = {
    'the tree': 'path',
    'the vertices': 'in-order',
    'the edges': 'backwards',
    'each edge': 'backwards',
  };
  expect(drawn('n:2..4\ntree n { u v }', picks)).toBe('4\n4 3\n3 2\n2 1\n');
});

test('in a fan, each shortcut costs more than the path beside it', () => {
  const picks = {
    'the graph': 'fan',
    'the vertices': 'in-order',
    w: 'costly-jumps',
  };
  const edges = drawn('n:4 m:5\ngraph n m simple directed { u v w:1..99 }', picks).trim().split('\n').slice(1);
  expect(edges.sort()).toEqual(['1 2 1', '1 3 4', '1 4 7', '2 3 1', '3 4 1']);
});

test('the rows of a grid make one corridor', () => {
  const rows = drawn('h:6 w:3\nrepeat h { row:[.#]{w} }', { row: 'corridor' });
  expect(rows).toBe('6 3\n...\n...\n##.\n...\n.##\n...\n');
});

test('each kind of bracket can be nested as deep as possible, and the report says that the word was changed', () => {
  const { whole } = shapeOf('n:3\ns:[()<>{}]{2*n} balanced');
  const nested = startsFrom(new Combination(whole, 1)).find(
    (one) => textOf(whole.write(one.draw(1))) === '3\n<<<>>>\n',
  );
  expect(nested?.structure).toEqual(['s: "<" throughout, then changed to be balanced']);
});

test('kinds of row can come one after the other', () => {
  const shape = 'q:4\nrepeat q {\neither {\n"ADD"\n"POP"\n}\n}';
  expect(drawn(shape, { 'the rows': '2-then-1' })).toBe('4\nPOP\nPOP\nADD\nADD\n');
});

test('a smaller input keeps the proportions of its counts, and small counts', () => {
  const shape = 'n:1..1000 m:1..4000 k:1..20\na[n]:0..1\nb[m]:0..1\nc[k]:0..1';
  expect(drawn(shape, {}, 0.1)).toMatch(/^100 400 20\n/);
});
