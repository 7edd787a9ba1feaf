import fc from 'fast-check';
import { expect, test } from 'vitest';
import { validateByShape } from '../../../checker/packages/shape/shaped-inputs.js';
import { drawInput } from '../../../generators/shape/draw.js';
import { Random } from '../../../problem/random.js';
import { ReadError } from '../../../problem/reader.js';
import { expectAgreement } from '../../checker/packages/shape/validator/agreement.js';
import { testWith } from '../../support/programs.js';
import { IS_SWEEP } from '../../support/sweep.js';
import { shapeOf, textOf } from './examples.js';

const { pattern } = fc.letrec((tie) => {
  const times = fc.constantFrom('', '', '?', '*', '+', '{2}', '{0,2}', '{2,3}', '{2,}');
  const atom = fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('a', 'b', '[ab]', '[^b]'),
    tie('pattern').map((inner) => `(${inner})`),
  );
  const row = fc.array(fc.tuple(atom, times), { minLength: 1, maxLength: 3 }).map((parts) => parts.flat().join(''));
  return { pattern: fc.array(row, { minLength: 1, maxLength: 2 }).map((rows) => rows.join('|')) };
});
const PATTERNS = fc
  .sample(pattern, { seed: 5, numRuns: IS_SWEEP ? 600 : 40 })
  .filter(({ length }) => length < 50) as string[];
const WORDS = [1, 2, 3, 4, 5].flatMap((length) =>
  Array.from({ length: 2 ** length }, (_, bits) =>
    bits
      .toString(2)
      .padStart(length, '0')
      .replace(/./g, (bit) => 'ab'[bit]!),
  ),
);
const isValid = (file, text: string) => !(file.whole.tryRead(Buffer.from(`${text}\n`)) instanceof ReadError);

test("a pattern matches the words that JavaScript's own does, and only such words are drawn", () => {
  expect(PATTERNS.length).toBeGreaterThan(15);
  for (const source of PATTERNS) {
    const [file, native] = [shapeOf(`s:/${source}/`), new RegExp(`^(?:${source})$`)];
    expect(
      WORDS.filter((word) => isValid(file, word)),
      source,
    ).toEqual(WORDS.filter((word) => native.test(word)));
    for (let seed = 0; seed < 5; seed++)
      expect(textOf(file.whole.write(drawInput(file.whole, new Random(seed), { size: 7 }))).slice(0, -1)).toMatch(
        native,
      );
  }
});

testWith('python3')('the Python validator matches the same words', () => {
  const inputs = [...WORDS, '', ' ', ' a', 'a ', 'a  a'].map((word) => Buffer.from(`${word}\n`));
  expect(expectAgreement(PATTERNS.map((source) => ({ file: shapeOf(`s:/${source}/`), inputs }))).flat()).toContain(
    'valid',
  );
});

testWith('python3')('a pattern that would make a backtracking matcher run for ever gets its answer', () => {
  const inputs = [Buffer.from(`${'a'.repeat(20_000)}\n`), Buffer.from(`${'a'.repeat(20_000)}b\n`)];
  const cases = ['(a+)+b', '(a|aa)*b', '(a*){9}b', 'a{0,99999}a{0,99999}b'].map((source) => ({
    file: shapeOf(`s:/${source}/`),
    inputs,
  }));
  for (const kinds of expectAgreement(cases)) expect(kinds).toEqual(['invalid', 'valid']);
});

test('a line of text keeps the spaces that its pattern allows, and loses only the others', () => {
  const checked = (source: string, input: string) => {
    const result = validateByShape(shapeOf(`n:1..9 s:/${source}/`), Buffer.from(input));
    return result.kind === 'untidy' ? textOf(result.clean) : result.kind;
  };
  expect(checked('[a-z ]+', '1  to  be \n')).toBe('valid');
  expect(checked('[a-z ]+', '1 to  be \r\n')).toBe('1 to  be \n');
  expect(checked('[a-z]+( [a-z]+)*', '1  to be \n')).toBe('1 to be\n');
  expect(checked('[a-z]+( [a-z]+)*', '1 to  be\n')).toBe('invalid');
});

test('a word that a pattern names is drawn, though any other would match too', () => {
  const { whole } = shapeOf('s:/(the|[a-z]+)( (the|[a-z]+))*/');
  const texts = [...Array(40).keys()].map((seed) =>
    textOf(whole.write(drawInput(whole, new Random(seed), { size: 30 }))),
  );
  expect(texts.join('')).toContain('the the');
});
