/** The styles in which the values of one field are drawn. Uniform values find few faults. */
import type { Random } from '../../problem/random.js';
import { add, clamp, divide, greatest, least, multiply, subtract, type Int } from '../../problem/shape/integers.js';

/** Gives value number `index`, from 0, of `length`. */
export type Column = (low: Int, high: Int, index: number, length: number) => Int;
/** Gives a word of that length. */
export type Speller = (length: number) => string;
export type WordStyle = (random: Random, letters: readonly string[]) => Speller;

const WHOLE = 2 ** 20;

export function uniform(random: Random, low: Int, high: Int): Int {
  if (typeof low === 'number' && typeof high === 'number' && high - low < WHOLE)
    return low + random.below(high - low + 1);
  if (typeof low === 'number' && typeof high === 'number' && high - low <= Number.MAX_SAFE_INTEGER)
    return random.int(low, high);
  return add(random.bigint(low, high), 0);
}

/** The value `part / whole` of the way up the range. */
export function along(low: Int, high: Int, part: number, whole = WHOLE): Int {
  const width = add(subtract(high, low), 1);
  return add(
    low,
    typeof width === 'number' ? Math.floor(width * (part / whole)) : divide(multiply(width, part), whole),
  );
}

function ofFewValues(random: Random, count: number): Column {
  const parts = Array.from({ length: count }, () => random.int(0, WHOLE - 1));
  return (low, high) => along(low, high, parts[random.below(count)]!);
}

const rising = (random: Random, low: Int, high: Int, index: number, length: number): Int =>
  along(low, high, 256 * index + random.below(256), 256 * length);

export const COLUMNS: Readonly<Record<string, (random: Random) => Column>> = {
  random: (random) => (low, high) => uniform(random, low, high),
  equal: (random) => ofFewValues(random, 1),
  sorted: (random) => (low, high, index, length) => rising(random, low, high, index, length),
  reversed: (random) => (low, high, index, length) => rising(random, low, high, length - 1 - index, length),
  'few-values': (random) => ofFewValues(random, random.int(2, 4)),
  extremes: (random) => {
    const shareHigh = random.pick([0.25, 0.5, 0.75]);
    return (low, high) => (random.chance(shareHigh) ? high : low);
  },
  largest: () => (_, high) => high,
  smallest: () => (low) => low,
  'near-zero': (random) => (low, high) => {
    const middle = clamp(0, low, high);
    return uniform(random, greatest(low, subtract(middle, 2)), least(high, add(middle, 2)));
  },
  // Two such columns side by side make the pairs 1 2, 2 3, 3 4.
  consecutive: (random) => {
    const start = random.int(0, 1);
    return (low, high, index) => least(high, add(low, start + index));
  },
};

export function spell(length: number, letterAt: (place: number) => string): string {
  const letters = new Array<string>(length);
  for (let place = 0; place < length; place++) letters[place] = letterAt(place);
  return letters.join('');
}

/** Half the time the first letters of the alphabet, so that the words of one input have letters in common. */
const someOf = (random: Random, letters: readonly string[], count: number): string[] =>
  (random.chance(0.5) ? letters : random.shuffled(letters)).slice(0, count);

const anyOf =
  (random: Random, letters: readonly string[]): Speller =>
  (length) =>
    spell(length, () => letters[random.below(letters.length)]!);

export const SPELLERS: Readonly<Record<string, WordStyle>> = {
  random: anyOf,
  'two-letters': (random, letters) => anyOf(random, someOf(random, letters, 2)),
  'one-letter': (random, letters) => anyOf(random, someOf(random, letters, 1)),
  periodic: (random, letters) => {
    const period = anyOf(random, someOf(random, letters, 3))(random.int(2, 5));
    return (length) => ''.padEnd(length, period);
  },
  'one-letter-off': (random, letters) => {
    const [usual, odd = usual] = someOf(random, letters, 2);
    return (length) => {
      const oddPlace = random.pick([0, length - 1, random.int(0, length)]);
      return spell(length, (place) => (place === oddPlace ? odd! : usual!));
    };
  },
  'mostly-one-letter': (random, letters) => {
    const [usual] = someOf(random, letters, 1);
    return (length) => spell(length, () => (random.chance(0.25) ? random.pick(letters) : usual!));
  },
  palindrome: (random, letters) => {
    const half = anyOf(random, someOf(random, letters, 3));
    return (length) => {
      const start = half((length + 1) >> 1);
      return spell(length, (place) => start[Math.min(place, length - 1 - place)]!);
    };
  },
};

/** All fields use the first two letters of their alphabet, so that the words of one input nearly match. */
export const ofTwoLetters =
  (isSecond: (place: number, length: number, row: number) => boolean): WordStyle =>
  (_, [first = '', second = first]) => {
    let row = -1;
    return (length) => {
      row++;
      return spell(length, (place) => (isSecond(place, length, row) ? second : first));
    };
  };

/** With an even number of rows, as most limits have, the first and the last are open. */
const isWall = (place: number, length: number, row: number): boolean =>
  row > 0 && row % 2 === 0 && place !== (row % 4 === 2 ? length - 1 : 0);

/** For the rows of a grid. Either letter may be the wall. They are drawn only when asked for by name. */
export const ROW_SPELLERS: Readonly<Record<string, WordStyle>> = {
  corridor: ofTwoLetters(isWall),
  'inverted-corridor': ofTwoLetters((...cell) => !isWall(...cell)),
  chessboard: ofTwoLetters((place, _, row) => (place + row) % 2 === 1),
};
