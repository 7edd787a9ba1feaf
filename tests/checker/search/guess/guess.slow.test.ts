import { expect, test } from 'vitest';
import { guessShape, type NamedInput, type StoredInput } from '../../../../checker/search/guess/guess.js';
import { guessIn, withoutGuessNotes } from '../../../../checker/search/guess/saved-guess.js';
import { drawInput } from '../../../../generators/shape/draw.js';
import { Random } from '../../../../problem/random.js';
import { ReadError } from '../../../../problem/reader.js';
import { EXAMPLES, shapeOf } from '../../../problem/shape/examples.js';

/** The guesser knows no outline for these, so only a few examples of them fit one, by chance. */
const UNKNOWN = ['words', 'complete', 'uva', 'ragged', 'listsInQueries', 'branches'];
const LONG_CASES = `t:1..3
repeat t {
  n:8..14 q:3..6
  tree n { u v }
  p[n]:1..n distinct
  s:[01]{n}
  repeat q { l:1..n r:l..n k:1..n }
}`;
const TRUTHS = {
  ...Object.fromEntries(Object.entries(EXAMPLES).filter(([name]) => !UNKNOWN.includes(name))),
  longCases: LONG_CASES,
  fewEdges: 'n:1..6 m:0..9\ngraph n m { u v p:0.00..1.00 }',
  signs: 'n:1..5\nrepeat n { s:[#"{}|\\]\\^é]{1..3} w:yes|YES|"#" }',
};

function drawn(text: string, count: number, size: (seed: number) => number, structure?: string): NamedInput[] {
  const { whole } = shapeOf(text);
  return Array.from({ length: count }, (_, seed) => ({
    name: `${seed}.in`,
    input: whole.write(drawInput(whole, new Random(seed), { size: size(seed), structure })),
  }));
}

function guessed(examples: readonly (NamedInput | StoredInput)[]) {
  const guess = guessShape(examples);
  if (typeof guess === 'string') throw new Error(guess);
  return guess.file;
}

function expectFit(file: ReturnType<typeof guessed>, examples: readonly NamedInput[]) {
  const { seen } = guessIn(file)!;
  expect(seen).not.toBe(file);
  for (const { whole } of [file, seen])
    expect(examples.map(({ input }) => whole.tryRead(input)).filter((read) => read instanceof ReadError)).toEqual([]);
}

test.each(Object.entries(TRUTHS))('any number of examples of %s give a shape that fits them all', (_, text) => {
  const all = drawn(text, 200, (seed) => 3 + (seed % 12));
  for (const count of [1, 3, 30, 200]) expectFit(guessed(all.slice(0, count)), all.slice(0, count));
});

test('200 examples of long cases give the same shape as 30', () => {
  const all = drawn(LONG_CASES, 200, () => 20, 'random');
  const [few, many] = [30, 200].map((count) => withoutGuessNotes(guessed(all.slice(0, count)).text));
  expect(many).toBe(few);
  expect(many).toContain('tree n { u v }');
});

const listOf = (values: readonly (number | string)[]) => `${values.length}\n${values.join(' ')}\n`;
const rising = (length: number) => Array.from({ length }, (_, below) => 100_001 + below);
const named = (texts: string[]) => texts.map((text, place) => ({ name: `${place}.in`, input: Buffer.from(text) }));

test('large examples are read once each, and still set the bounds and break the relations', () => {
  const lists = Array.from({ length: 15 }, (_, more) => rising(50_000 + more));
  lists[7]!.reverse();
  lists[9]![0] = -7;
  const examples = named(lists.map(listOf));
  const loaded: string[] = [];
  const stored = examples.map(({ name, input }) => ({
    name,
    bytes: input.length,
    load: () => (loaded.push(name), input),
  }));
  const file = guessed(stored);
  expect(withoutGuessNotes(file.text)).toBe('n:1..50014\na[n]:-7..150014 distinct\n');
  expect(loaded.toSorted()).toEqual(examples.map(({ name }) => name).toSorted());
  expectFit(file, examples);
});

test('each of many large examples may bring a new letter', () => {
  const examples = named([...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `${letter.repeat(400_000)}\n`));
  expect(withoutGuessNotes(guessed(examples).text)).toBe('s:[a-z]{1..4*10^5}\n');
});

test('one odd row of a long example is not missed', () => {
  const rows = rising(9000).map(String);
  rows[1] = '0.5';
  const examples = named([`${rows.length}\n${rows.join('\n')}\n`]);
  expectFit(guessed(examples), examples);
});
