/** The styles of numbers and words that make solutions slow. Each is named by the words that a report uses for it. */
import type { Random } from '../../../problem/random.js';
import {
  along,
  COLUMNS,
  ofTwoLetters,
  ROW_SPELLERS,
  SPELLERS,
  uniform,
  type Column,
  type WordStyle,
} from '../draw-values.js';
import { add, clamp, divide, greatest, multiply, subtract, type Int } from '../../../problem/shape/integers.js';
import { isPrime } from '../../../problem/shape/primes.js';

/** `spans` says, for each edge of the field's graph, how far apart its ends are in the graph's own order. */
export type ColumnStyle = (random: Random, spans: () => ArrayLike<number>) => Column;

const LONGEST_PRIME_GAP = 1600;

/** Each value is as high in the range as its rank is among `length`. */
const ranked =
  (rankAt: (index: number, length: number) => number): ColumnStyle =>
  () =>
  (low, high, index, length) =>
    along(low, high, rankAt(index, length), length);

const hill = (index: number, length: number): number => (2 * index < length ? 2 * index : 2 * (length - index) - 1);

/** Whenever the middle value is swapped to the end, the next largest is in the middle. */
const largestInTheMiddle: ColumnStyle = () => {
  let ranks = new Int32Array();
  return (low, high, index, length) => {
    if (ranks.length !== length) {
      ranks = new Int32Array(length);
      for (let place = 0; place < length; place++) {
        ranks[place] = ranks[place >> 1]!;
        ranks[place >> 1] = place;
      }
    }
    return along(low, high, ranks[index]!, length);
  };
};

const multiplesOf =
  (step: number): ColumnStyle =>
  () =>
  (low, high, index) =>
    clamp(multiply(step, 1 + (index % Math.max(1, Math.floor(Number(high) / step)))), low, high);

const largestPrime: ColumnStyle = () => {
  const known = new Map<Int, Int>();
  const below = (high: Int): Int => {
    for (let gap = 0; gap < LONGEST_PRIME_GAP && gap < high; gap++)
      if (isPrime(subtract(high, gap))) return subtract(high, gap);
    return high;
  };
  return (low, high) => greatest(low, known.get(high) ?? known.set(high, below(high)).get(high)!);
};

/** For a number that stands alone. */
export const LONE_NUMBERS: Readonly<Record<string, ColumnStyle>> = {
  random: COLUMNS.random!,
  'as large as allowed': COLUMNS.largest!,
  'as small as allowed': COLUMNS.smallest!,
  'in the middle of its range': () => (low, high) => divide(add(low, high), 2),
  'the largest prime allowed': largestPrime,
  'near its upper bound': (random) => (low, high) => uniform(random, greatest(low, subtract(high, 100)), high),
  'near 0': COLUMNS['near-zero']!,
};

/** The hash tables of GCC's library pass through these numbers of buckets, in its older and newer versions. */
const BUCKET_COUNTS = [10_273, 20_753, 42_043, 85_229, 107_897, 126_271, 172_933];

export const NUMBERS: Readonly<Record<string, ColumnStyle>> = {
  random: COLUMNS.random!,
  'in rising order': COLUMNS.sorted!,
  'in falling order': COLUMNS.reversed!,
  'all equal': COLUMNS.equal!,
  ...LONE_NUMBERS,
  'rising, then falling': ranked(hill),
  'falling, then rising': ranked((index, length) => length - 1 - hill(index, length)),
  'ordered so that the middle value is always the largest left': largestInTheMiddle,
  'low and high by turns': ranked((index, length) => (index % 2 === 0 ? index / 2 : length - (index + 1) / 2)),
  'counting up from the lower bound': () => (low, high, index) => clamp(add(low, index), low, high),
  'counting up from 1 above the lower bound': () => (low, high, index) => clamp(add(low, index + 1), low, high),
  'counting down from the upper bound': () => (low, high, index) => clamp(subtract(high, index), low, high),
  'only a few different values': COLUMNS['few-values']!,
  'only the two bounds': COLUMNS.extremes!,
  'of every order of magnitude': (random) => (low, high) =>
    clamp(random.anyScale(0, Math.max(0, Math.min(Number(high), Number.MAX_SAFE_INTEGER))), low, high),
};

/** Each with the upper bound from which it makes sense. They fall into one bucket of a hash table. */
export const MULTIPLES: readonly { name: string; from: number; style: ColumnStyle }[] = [...BUCKET_COUNTS, 2 ** 16].map(
  (step) => ({ name: `multiples of ${step}`, from: 1000 * step, style: multiplesOf(step) }),
);

/** For the weights of edges. With them, the route of fewest edges is seldom the shortest. */
export const WEIGHTS: Readonly<Record<string, ColumnStyle>> = {
  'larger for an edge that skips more vertices': (_, spans) => (low, high, index) =>
    clamp(3 * spans()[index]! - 2, low, high),
  'small between neighbouring vertices, random elsewhere': (random, spans) => (low, high, index) =>
    spans()[index] === 1 ? clamp(1, low, high) : uniform(random, low, high),
};

const hasOddBits = (value: number): boolean => value > 0 && (value % 2 === 1) !== hasOddBits(value >> 1);
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export const WORDS: Readonly<Record<string, WordStyle>> = {
  random: SPELLERS.random!,
  'one letter, except for the last': ofTwoLetters((place, length) => place === length - 1),
  'one letter throughout': ofTwoLetters(() => false),
  'one letter, except for the first': ofTwoLetters((place) => place === 0),
  'one letter, except in the middle': ofTwoLetters((place, length) => place === length >> 1),
  'two letters by turns': ofTwoLetters((place) => place % 2 === 1),
  'one letter, then another from the middle on': ofTwoLetters((place, length) => 2 * place >= length),
  'the last letter of its alphabet throughout': (_, letters) => (length) => letters.at(-1)!.repeat(length),
  'two letters at random': (random, letters) => SPELLERS.random!(random, letters.slice(0, 2)),
  'its alphabet, again and again': (_, letters) => (length) => ''.padEnd(length, letters.join('')),
  'a Fibonacci word': ofTwoLetters(
    (place) => Math.floor((place + 2) * GOLDEN_RATIO) - Math.floor((place + 1) * GOLDEN_RATIO) === 1,
  ),
  'a Thue-Morse word': ofTwoLetters(hasOddBits),
  'a short pattern, repeated': SPELLERS.periodic!,
  'mostly one letter': SPELLERS['mostly-one-letter']!,
  'a palindrome': SPELLERS.palindrome!,
};

/** For the rows of a grid. Either letter may be the wall. */
export const ROWS: Readonly<Record<string, WordStyle>> = {
  'a winding corridor of its first letter': ROW_SPELLERS.corridor!,
  'a winding corridor of its second letter': ROW_SPELLERS['inverted-corridor']!,
  'a chessboard': ROW_SPELLERS.chessboard!,
};
