import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findTests } from '../../../../checker/judging/test-files/find-tests.js';
import { cleanText } from '../../../../checker/judging/test-files/saved-text.js';
import { pairTestFiles } from '../../../../checker/judging/test-files/pairing.js';
import { folderWith } from '../../../support/files.js';

test.each([
  ['sample-#.in', 'sample-#.out'],
  ['a_#.in', 'a_#.ans'],
  ['in#', 'out#'],
  ['in#.txt', 'ans#.txt'],
  ['in_#.txt', 'out_#.txt'],
  ['Input#.txt', 'Output#.txt'],
  ['fill_in_input#.txt', 'fill_in_output#.txt'],
  ['in/#.txt', 'out/#.txt'],
  ['in/in0#.txt', 'out/in0#.txt'],
  ['in/#.in', 'out/#.out'],
  ['input/input0#.txt', 'output/output0#.txt'],
  ['input/in#.txt', 'input/out#.txt'],
  ['0#', '0#.a'],
  ['TEST#/SUM.INP', 'TEST#/SUM.OUT'],
  ['sum.in.#a', 'sum.out.#a'],
  ['sum.in#', 'sum.out#'],
  ['#.in.txt', '#.out'],
])('%s pairs with %s, in a folder and alone', (input, answer) => {
  const pairs = ['1', '2'].map((number) => ({
    input: input.replace('#', number),
    answer: answer.replace('#', number),
  }));
  const files = pairs.flatMap(Object.values);
  expect(pairTestFiles(files)).toMatchObject({ tests: pairs, spareAnswers: [], others: [] });
  const folder = folderWith(Object.fromEntries(files.map((file) => [file, ''])));
  expect(findTests(join(folder, pairs[1]!.input)).tests).toMatchObject([{ answer: join(folder, pairs[1]!.answer) }]);
});

test('every file is in a test or is named as left over', () => {
  expect(pairTestFiles(['1.in', '1.out', '1.ans', '2.in', '3.out', 'input.txt', 'main.txt', 'b/1.out'])).toEqual({
    tests: [
      { name: '1', input: '1.in', answer: '1.ans' },
      { name: '2', input: '2.in' },
    ],
    spareAnswers: ['1.out', '3.out', 'b/1.out'],
    others: ['input.txt', 'main.txt'],
  });
});

test('text from Windows reads like clean text, and UTF-16 is named', () => {
  for (const text of ['é 1\n2\n', '\uFEFFé 1\r\n2\r\n', 'é 1\n2', 'é 1\r2\r'])
    expect(cleanText('1.in', Buffer.from(text)).clean.toString()).toBe('é 1\n2\n');
  for (const text of ['\uFEFF1\n', '1\n'])
    expect(() => cleanText('1.in', Buffer.from(text, 'utf16le'))).toThrow(/^1\.in is .*UTF-16/);
});
