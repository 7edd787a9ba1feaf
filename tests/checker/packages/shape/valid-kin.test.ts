import { expect, test } from 'vitest';
import { shapeSource } from '../../../../checker/packages/shape/shape-source.js';
import { shapeOf, textOf } from '../../../problem/shape/examples.js';

const file = shapeOf('s:[a-z]{1..1000}');
/** Chance would never spell it. */
const passes = async (input: Uint8Array) => textOf(input).includes('grundy');
const sourceWith = (...samples: string[]) =>
  shapeSource(
    file,
    () => passes,
    async () => samples.map((sample) => Buffer.from(sample)),
  );
const BATCHES = [...Array(120).keys()];

async function textsOf(source, indexes: number[]) {
  const texts = [];
  for (const index of indexes) {
    const batch = await source.batch('all', 1, index);
    texts.push(batch && textOf(batch.data.input));
  }
  return texts;
}

test('where the validator refuses every draw, inputs grow from a valid sample', async () => {
  const texts = (await textsOf(sourceWith('not a word\n', 'sprague\n', 'grundy\n'), BATCHES)).filter(Boolean);
  for (const text of texts) expect(text).toMatch(/^[a-z]*grundy[a-z]*\n$/);
  expect(new Set(texts).size).toBeGreaterThan(20);
  expect(Math.max(...texts.map(({ length }) => length))).toBeGreaterThan(20);
});

test('a batch is the same in whatever order it is asked for', async () => {
  const backwards = await textsOf(sourceWith('grundy\n'), BATCHES.toReversed());
  expect(backwards.toReversed()).toEqual(await textsOf(sourceWith('grundy\n'), BATCHES));
});

test('with no valid input to start from, none is made up', async () => {
  expect(new Set(await textsOf(sourceWith(), BATCHES.slice(0, 20)))).toEqual(new Set([undefined]));
});
