import { largest } from '../../problem/limits.js';
import { letters, MAX_WEIGHT } from '../../problem/str-nim/index.js';
import { rules } from '../../problem/str-nim/rules.js';
import { solve } from '../../solutions/str-nim/reference.js';
import type { Family, Generators } from '../generators.js';
import { afterWinningMove } from '../lost.js';
import type { Random } from '../../problem/random.js';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
/** Far below a file's limit, so that a file holds many words. */
const RANDOM_WEIGHT = 2 ** 15;
const LONGEST_EQUAL_RUN = Math.sqrt(MAX_WEIGHT) - 1;

/** Lengths of runs, drawn until they reach `size` letters or the weight. */
function shortLengths(random: Random, size: number, maxWeight: number): number[] {
  const longest = random.pick([2, 3, 5, 30]);
  const lengths: number[] = [];
  for (let left = size, room = maxWeight; left > 0 && room >= 2;) {
    const length = random.int(1, Math.min(longest, left, room - 1));
    lengths.push(length);
    [left, room] = [left - length, Math.floor(room / (length + 1))];
  }
  return lengths;
}

/** Few letters make many runs join. */
function spell(
  random: Random,
  lengths: readonly number[],
  letterCount = random.pick([2, 2, 3, ALPHABET.length]),
): string {
  let letter = random.int(0, letterCount - 1);
  return lengths
    .map((length) => ALPHABET[(letter = (letter + random.int(1, letterCount - 1)) % letterCount)]!.repeat(length))
    .join('');
}

const shortRuns: Family<string> = (random, size) => spell(random, shortLengths(random, size, RANDOM_WEIGHT));

const oneLongRun: Family<string> = (random, size) => {
  const lengths = shortLengths(random, size >> 1, 64);
  return spell(random, random.shuffled([...lengths, lengths.reduce((left, length) => left - length, size)]));
};

/** Lost: it equals its reversal with a and b swapped. */
const mirrored: Family<string> = (random, size) => {
  const half = spell(random, shortLengths(random, Math.ceil(size / 2), Math.floor(Math.sqrt(RANDOM_WEIGHT))), 2);
  const swapped = [...half].map((letter) => (letter === 'a' ? 'b' : 'a'));
  return half + swapped.reverse().join('');
};

const lost = afterWinningMove(rules, solve, shortRuns);

const equalRuns = (runLetters: string, length: number): string =>
  runLetters.replace(/./g, (letter) => letter.repeat(length));

/** Each new letter is the first that is still unused. */
function* everyWord(length: number, start = '', used = 0): Generator<string, void, void> {
  if (start.length === length) return yield start;
  for (const [index, letter] of [...ALPHABET.slice(0, used + 1)].entries()) {
    yield* everyWord(length, start + letter, Math.max(used, index + 1));
  }
}

export const generators: Generators<string> = {
  minSize: 1,
  families: {
    'short-runs': shortRuns,
    'one-long-run': oneLongRun,
    lost,
    'near-miss': (random, size, subtask) => {
      const word = lost(random, size, subtask);
      const place = random.int(0, word.length);
      return word.slice(0, place) + random.pick(['a', 'b']) + word.slice(place);
    },
    mirrored,
    'two-runs': (_, size) => equalRuns('ab', Math.min(Math.ceil(size / 2), LONGEST_EQUAL_RUN)),
  },
  hard: { family: 'two-runs', maxSize: 2 * LONGEST_EQUAL_RUN },
  edgeCases(subtask) {
    const longest = largest(subtask, letters);
    const mostRuns = Math.min(longest, Math.log2(MAX_WEIGHT));
    return {
      'equal-runs': [equalRuns('ab', Math.min(longest / 2, LONGEST_EQUAL_RUN))],
      'three-runs': [equalRuns('aba', Math.min(Math.floor(longest / 3), 160))],
      'most-runs': [ALPHABET.slice(-mostRuns), 'ab'.repeat(mostRuns / 2 - 1) + 'a'],
      'longest-run': ['z'.repeat(longest), `b${'a'.repeat(longest - 2)}b`],
      seams: ['', 'aabaa', 'abbabba', 'aabaabaa'],
    };
  },
  enumerate: (size) => everyWord(size),
  enumerationScope: 'up to a renaming of the letters',
};
