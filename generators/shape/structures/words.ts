/** The structures of words, and of the rows of a grid. */
import type { Random } from '../../../problem/random.js';
import { forBugs, forSpeed, onlyWhere, type Structure } from './structure.js';

/** Gives a word of that length. */
export type Speller = (length: number) => string;
export type BuildWords = (random: Random, letters: readonly string[]) => Speller;

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

function spell(length: number, letterAt: (place: number) => string): string {
  const letters = new Array<string>(length);
  for (let place = 0; place < length; place++) letters[place] = letterAt(place);
  return letters.join('');
}

export const anyOf: BuildWords = (random, letters) => (length) =>
  spell(length, () => letters[random.below(letters.length)]!);

/** Half the time the first letters of the alphabet, so that the words of one input have letters in common. */
const someOf = (random: Random, letters: readonly string[], count: number): string[] =>
  (random.chance(0.5) ? letters : random.shuffled(letters)).slice(0, count);

const periodic: BuildWords = (random, letters) => {
  const period = anyOf(random, someOf(random, letters, 3))(random.int(2, 5));
  return (length) => ''.padEnd(length, period);
};

const oneLetterOff: BuildWords = (random, letters) => {
  const [usual, odd = usual] = someOf(random, letters, 2);
  return (length) => {
    const oddPlace = random.pick([0, length - 1, random.int(0, length)]);
    return spell(length, (place) => (place === oddPlace ? odd! : usual!));
  };
};

const mostlyOneLetter: BuildWords = (random, letters) => {
  const [usual] = someOf(random, letters, 1);
  return (length) => spell(length, () => (random.chance(0.25) ? random.pick(letters) : usual!));
};

const palindrome: BuildWords = (random, letters) => {
  const half = anyOf(random, someOf(random, letters, 3));
  return (length) => {
    const start = half((length + 1) >> 1);
    return spell(length, (place) => start[Math.min(place, length - 1 - place)]!);
  };
};

const lastLetter: BuildWords = (_, letters) => (length) => letters.at(-1)!.repeat(length);
const alphabet: BuildWords = (_, letters) => (length) => ''.padEnd(length, letters.join(''));

/** Whether that place has the second letter of the alphabet, and not the first. */
type IsSecond = (place: number, length: number, row: number) => boolean;

/** All fields use the same two letters, so that the words of one input nearly match. */
function ofTwoLetters(isSecond: IsSecond): BuildWords {
  return (_, [first = '', second = first]) => {
    let row = -1;
    return (length) => {
      row++;
      return spell(length, (place) => (isSecond(place, length, row) ? second : first));
    };
  };
}

const ofTwo = (name: string, words: string, isSecond: IsSecond): Structure<BuildWords> =>
  forSpeed(name, words, ofTwoLetters(isSecond));

const hasOddBits = (value: number): boolean => value > 0 && (value % 2 === 1) !== hasOddBits(value >> 1);
const isShortStep: IsSecond = (place) =>
  Math.floor((place + 2) * GOLDEN_RATIO) - Math.floor((place + 1) * GOLDEN_RATIO) === 1;

export const WORDS: readonly Structure<BuildWords>[] = [
  forBugs('random', 'random', anyOf),
  ofTwo('last-letter-off', 'one letter, except for the last', (place, length) => place === length - 1),
  ofTwo('first-letter', 'one letter throughout', () => false),
  ofTwo('first-letter-off', 'one letter, except for the first', (place) => place === 0),
  ofTwo('middle-letter-off', 'one letter, except in the middle', (place, length) => place === length >> 1),
  ofTwo('alternating', 'two letters by turns', (place) => place % 2 === 1),
  ofTwo('halves', 'one letter, then another from the middle on', (place, length) => 2 * place >= length),
  forSpeed('last-letter', 'the last letter of its alphabet throughout', lastLetter),
  forSpeed('first-two-letters', 'two letters at random', (random, letters) => anyOf(random, letters.slice(0, 2))),
  forSpeed('alphabet', 'its alphabet, again and again', alphabet),
  ofTwo('fibonacci', 'a Fibonacci word', isShortStep),
  ofTwo('thue-morse', 'a Thue-Morse word', hasOddBits),
  forBugs('two-letters', 'any two letters at random', (random, letters) => anyOf(random, someOf(random, letters, 2))),
  forBugs('one-letter', 'any one letter throughout', (random, letters) => anyOf(random, someOf(random, letters, 1))),
  forBugs('periodic', 'a short pattern, repeated', periodic),
  forBugs('one-letter-off', 'one letter, except in one place', oneLetterOff),
  forBugs('mostly-one-letter', 'mostly one letter', mostlyOneLetter),
  forBugs('palindrome', 'a palindrome', palindrome),
];

/** With an even number of rows, as most limits have, the first and the last are open. */
const isWall: IsSecond = (place, length, row) => row > 0 && row % 2 === 0 && place !== (row % 4 === 2 ? length - 1 : 0);
const isOpen: IsSecond = (...cell) => !isWall(...cell);
const isBlack: IsSecond = (place, _, row) => (place + row) % 2 === 1;

/** Either letter may be the wall. Each gives only one grid of each size, so a seed never picks them. */
export const GRID_ROWS = onlyWhere(
  ({ isGridRow }) => isGridRow,
  [
    forBugs('corridor', 'a winding corridor of its first letter', ofTwoLetters(isWall)),
    forBugs('inverted-corridor', 'a winding corridor of its second letter', ofTwoLetters(isOpen)),
    forBugs('chessboard', 'a chessboard', ofTwoLetters(isBlack)),
  ],
);
