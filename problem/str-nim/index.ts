import { productOf } from '../arithmetic.js';
import { perCase, perFile, type Measure } from '../limits.js';
import type { Reader } from '../reader.js';
import { blocksOf } from '../shrinking.js';
import { quote } from '../text.js';
import { usualProblem } from '../usual-problem.js';
import { erase, firstDifference, rules, runsOf } from './rules.js';

export const MAX_WEIGHT = 2 ** 22;

export const letters: Measure<string> = { label: 'letters in a word', of: (word) => word.length };
export const weight: Measure<string> = {
  label: 'weight of the words',
  of: (word) => productOf(runsOf(word).map(({ length }) => BigInt(length + 1))),
};

function readWord(text: Reader): string {
  const word = text.word('a word');
  if (word === '-') return '';
  const stray = /[^a-z]/u.exec(word);
  return stray ? text.fail(`a word has only the letters a to z, found ${quote(stray[0])}`, stray.index) : word;
}

const writeWord = (word: string): string => word || '-';

function erasureInWords(after: string, word: string): string {
  const count = word.length - after.length;
  const start = firstDifference(word, after);
  const place = count === 1 ? `place ${start + 1}` : `places ${start + 1} to ${start + count}`;
  return `erases ${quote(word.slice(start, start + count))} from ${place}`;
}

export const problem = usualProblem<string, string>({
  id: 'str-nim',
  title: 'StrNim',
  rules,
  caseFormat: {
    noun: 'word',
    read: (input) => readWord(input.nextLine('a word')),
    write: writeWord,
    *shrink(word) {
      yield runsOf(word)
        .map(({ letter, length }) => letter.repeat(Math.ceil(length / 2)))
        .join('');
      for (const [start, end] of blocksOf(word.length)) yield erase(word, start, end - start);
      const used = [...new Set(word)];
      yield word.replace(/./g, (letter) => String.fromCharCode('a'.charCodeAt(0) + used.indexOf(letter)));
    },
  },
  moveFormat: { read: readWord, write: writeWord, inWords: erasureInWords, ending: 'erases the last letter' },
  size: letters,
  tiny: { maxCases: 20, limits: [perCase(letters, { max: 8 })] },
  full: { maxCases: 100, limits: [perCase(letters, { max: 5000 }), perFile(weight, MAX_WEIGHT)] },
  symbols: { 'letters in a word': '0 \\le n', 'weight of the words': 'w' },
  legend: 'To move, type the word that your move leaves, or `-` if it is empty.',
  samples: [
    {
      input: '4\naaa\naba\naabb\n-\n',
      note: [
        'The first word can be erased at once.',
        'In the second, erase an `a`: two different letters take two moves. Erasing the `b` would let the opponent erase `aa`.',
        'The third is lost: whatever you erase of one letter, the opponent erases as much of the other.',
        'In the empty word there is no move.',
      ].join('\n'),
    },
  ],
});
