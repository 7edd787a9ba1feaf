import { join } from 'node:path';
import { expect, test } from 'vitest';
import { guessShape } from '../../../../checker/search/guess/guess.js';
import { guessIn } from '../../../../checker/search/guess/saved-guess.js';
import { ShapeFile } from '../../../../checker/packages/shape/shape-file.js';
import { openProblem } from '../../../../scripts/workspace/open-problem.js';
import { Workspace } from '../../../../scripts/workspace/workspace.js';
import { folderWith } from '../../../support/files.js';

function savedFrom(...texts: string[]) {
  const guess = guessShape(texts.map((text, place) => ({ name: `${place}.in`, input: Buffer.from(text) })));
  if (typeof guess === 'string') throw new Error(guess);
  return guess.file.text;
}

const SAVED = savedFrom('3\n50 10 90\n', '2\n40 30\n', '5\n70 20 80 30 60\n');
const opened = (text: string) => guessIn(new ShapeFile('guessed.shape', text));
const newIn = (input: string, text = SAVED) => opened(text)!.whatIsNew(Buffer.from(input));

test('a saved guess is a guess until its first line is deleted', () => {
  expect(opened(SAVED)?.examples).toBe(3);
  expect(opened(SAVED.slice(SAVED.indexOf('\n') + 1))).toBeUndefined();
});

test('it names what no example had', () => {
  expect(newIn('4\n10 20 90 30\n')).toEqual([]);
  expect(newIn('1\n50\n')).toEqual(['n is 1; the examples had 2 to 5']);
  expect(newIn('2\n50 1\n')).toEqual(['a has the value 1; the examples had 10 to 90']);
  expect(newIn('2\n50 50\n')).toEqual([expect.stringMatching(/every example keeps \(line 2: .* must be distinct/)]);
});

test('it still knows the examples after the user has changed bounds or names', () => {
  const six = '6\n11 12 13 14 15 16\n';
  expect(newIn(six, SAVED.replace('n:1..5', 'n:1..1000'))).toEqual(['n is 6; the examples had 2 to 5']);
  expect(newIn(six, SAVED.replace('n:1..5\na[n]', 'k:1..9\na[k]'))).toEqual([expect.stringContaining('at most 5')]);
});

test('damaged comments leave it a guess', () => {
  const guess = opened(SAVED.replace('#   n:2..5', '#   n:2..'))!;
  expect(guess.whatIsNew(Buffer.from('1\n50\n'))).toEqual([]);
});

test('a command that opens a guess warns of it, unless it handles guesses itself', async () => {
  const folder = folderWith({ 'guessed.shape': SAVED.replaceAll('\n', '\r\n'), 'own.shape': 'n:1..5\n' });
  await using workspace = new Workspace(new AbortController().signal, 1);
  const notes: string[] = [];
  workspace.events.on('remark', (note) => notes.push(note));
  await openProblem(workspace, join(folder, 'own.shape'), {});
  await openProblem(workspace, join(folder, 'guessed.shape'), {}, { handlesGuesses: true });
  expect(notes).toEqual([]);
  const { shape } = await openProblem(workspace, join(folder, 'guessed.shape'), {});
  expect(notes).toEqual([expect.stringContaining('guessed.shape is a guess')]);
  expect(guessIn(shape!)!.whatIsNew(Buffer.from('1\n50\n'))).toHaveLength(1);
});
