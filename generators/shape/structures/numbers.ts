/** The structures of a list or a column of numbers. */
import type { Random } from '../../../problem/random.js';
import { add, clamp, divide, greatest, least, multiply, subtract, type Int } from '../../../problem/shape/integers.js';
import { primeNear } from '../../../problem/shape/primes.js';
import { uniform } from '../../../problem/shape/uniform.js';
import { forBugs, forSpeed, onlyWhere, type FieldSite, type Structure } from './structure.js';

/** Gives value number `index`, from 0, of `length`. */
export type NumberAt = (low: Int, high: Int, index: number, length: number) => Int;
/** For the weight of an edge, `spanOf` says how far apart its ends are in the graph's own order. */
export type BuildNumbers = (random: Random, spanOf: (edge: number) => number) => NumberAt;

const WHOLE = 2 ** 20;
/** The hash tables of GCC's library pass through these numbers of buckets, in its older and newer versions. */
const BUCKET_COUNTS = [10_273, 20_753, 42_043, 85_229, 107_897, 126_271, 172_933];

/** The value `part / whole` of the way up the range. */
function along(low: Int, high: Int, part: number, whole = WHOLE): Int {
  const width = add(subtract(high, low), 1);
  return add(
    low,
    typeof width === 'number' ? Math.floor(width * (part / whole)) : divide(multiply(width, part), whole),
  );
}

function ofFewValues(random: Random, count: number): NumberAt {
  const parts = Array.from({ length: count }, () => random.int(0, WHOLE - 1));
  return (low, high) => along(low, high, parts[random.below(count)]!);
}

const rising: BuildNumbers = (random) => (low, high, index, length) =>
  along(low, high, 256 * index + random.below(256), 256 * length);

const falling: BuildNumbers = (random) => (low, high, index, length) =>
  along(low, high, 256 * (length - 1 - index) + random.below(256), 256 * length);

function extremes(random: Random): NumberAt {
  const shareHigh = random.pick([0.25, 0.5, 0.75]);
  return (low, high) => (random.chance(shareHigh) ? high : low);
}

const nearLargest: BuildNumbers = (random) => (low, high) => uniform(random, greatest(low, subtract(high, 100)), high);

const nearZero: BuildNumbers = (random) => (low, high) => {
  const middle = clamp(0, low, high);
  return uniform(random, greatest(low, subtract(middle, 2)), least(high, add(middle, 2)));
};

function largestPrime(): NumberAt {
  const known = new Map<Int, Int>();
  return (low, high) => greatest(low, known.get(high) ?? known.set(high, primeNear(high, 0, high)).get(high)!);
}

/** Each value is as high in the range as its place is among `length`, once they are sorted. */
function ordered(placeAt: (index: number, length: number) => number): BuildNumbers {
  return () => (low, high, index, length) => along(low, high, placeAt(index, length), length);
}

const hill = (index: number, length: number): number => (2 * index < length ? 2 * index : 2 * (length - index) - 1);
const valley = (index: number, length: number): number => length - 1 - hill(index, length);
const zigzag = (index: number, length: number): number => (index % 2 === 0 ? index / 2 : length - (index + 1) / 2);

/** Whenever the middle value is swapped to the end, the next largest is in the middle. */
function largestInTheMiddle(): NumberAt {
  let places = new Int32Array();
  return (low, high, index, length) => {
    if (places.length !== length) {
      places = new Int32Array(length);
      for (let place = 0; place < length; place++) {
        places[place] = places[place >> 1]!;
        places[place >> 1] = place;
      }
    }
    return along(low, high, places[index]!, length);
  };
}

/** Two such columns side by side, from 0 and from 1, make the pairs 1 2, 2 3, 3 4. */
function countingUp(start: number): NumberAt {
  return (low, high, index) => least(high, add(low, start + index));
}

const countingDown: NumberAt = (low, high, index) => greatest(low, subtract(high, index));

const anyScale: BuildNumbers = (random) => (low, high) =>
  clamp(random.anyScale(0, Math.max(0, Math.min(Number(high), Number.MAX_SAFE_INTEGER))), low, high);

const bySpan: BuildNumbers = (_, spanOf) => (low, high, index) => clamp(3 * spanOf(index) - 2, low, high);

const cheapSteps: BuildNumbers = (random, spanOf) => (low, high, index) =>
  spanOf(index) === 1 ? clamp(1, low, high) : uniform(random, low, high);

const isInList = ({ isAlone }: FieldSite): boolean => !isAlone;

/** They fall into one bucket of a hash table. */
const multiplesOf = (step: number): Structure<BuildNumbers> => ({
  ...forSpeed<BuildNumbers>(`multiples-of-${step}`, `multiples of ${step}`, () => (low, high, index) => {
    const count = Math.max(1, Math.floor(Number(high) / step));
    return clamp(multiply(step, 1 + (index % count)), low, high);
  }),
  suits: (site) => isInList(site) && site.most >= 1000 * step,
});

/** With these weights, the route of fewest edges is seldom the shortest. */
export const WEIGHTS = onlyWhere<BuildNumbers>(
  ({ isWeight }) => isWeight,
  [
    forSpeed('costly-jumps', 'larger for an edge that skips more vertices', bySpan),
    forSpeed('cheap-steps', 'small between neighbouring vertices, random elsewhere', cheapSteps),
  ],
);

export const NUMBERS: readonly Structure<BuildNumbers>[] = [
  forBugs('random', 'random', (random) => (low, high) => uniform(random, low, high)),
  ...onlyWhere<BuildNumbers>(isInList, [
    forBugs('equal', 'all equal', (random) => ofFewValues(random, 1)),
    forBugs('sorted', 'in rising order', rising),
    forBugs('reversed', 'in falling order', falling),
    forBugs('few-values', 'only a few different values', (random) => ofFewValues(random, random.int(2, 4))),
    forBugs('extremes', 'only the two bounds', extremes),
  ]),
  forBugs('largest', 'as large as allowed', () => (_, high) => high),
  forBugs('smallest', 'as small as allowed', () => (low) => low),
  forSpeed('middle', 'in the middle of its range', () => (low, high) => divide(add(low, high), 2)),
  forSpeed('largest-prime', 'the largest prime allowed', largestPrime),
  forSpeed('near-largest', 'near its upper bound', nearLargest),
  forBugs('near-zero', 'near 0', nearZero),
  ...onlyWhere<BuildNumbers>(isInList, [
    forSpeed('hill', 'rising, then falling', ordered(hill)),
    forSpeed('valley', 'falling, then rising', ordered(valley)),
    forSpeed('worst-pivot', 'ordered so that the middle value is always the largest left', largestInTheMiddle),
    forSpeed('zigzag', 'low and high by turns', ordered(zigzag)),
    forSpeed('counting-up', 'counting up from the lower bound', () => countingUp(0)),
    forSpeed('counting-up-from-second', 'counting up from 1 above the lower bound', () => countingUp(1)),
    forSpeed('counting-down', 'counting down from the upper bound', () => countingDown),
    forSpeed('any-scale', 'of every order of magnitude', anyScale),
    forBugs('consecutive', 'counting up from the lower bound or 1 above it', (random) => countingUp(random.int(0, 1))),
  ]),
  ...WEIGHTS,
  ...[...BUCKET_COUNTS, 2 ** 16].map(multiplesOf),
];
