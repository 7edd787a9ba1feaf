/** No two values of a list are equal, or no two repetitions of a `repeat`. */
import type { Random } from '../../random.js';
import { quote } from '../../text.js';
import { add, clamp, compareInts, subtract, type Int } from '../integers.js';
import type { FreeRange, Key, Rule, Sieve } from '../rule.js';
import { call, constant } from '../spec.js';

function firstRepeat(length: number, keyAt: (place: number) => Key): number | undefined {
  const seen = new Set<Key>();
  for (let place = 0; place < length; place++) if (seen.add(keyAt(place)).size === place) return place;
  return undefined;
}

function sieve(): Sieve {
  const seen = new Set<Key>();
  return { allows: (key) => !seen.has(key), add: (key) => void seen.add(key) };
}

/** Moves the values apart, and keeps their order. Equal ones rise from left to right, or in a random order. */
function spreadOut(keys: readonly Int[], { low, high }: FreeRange, random?: Random): Int[] | undefined {
  const places = random ? random.shuffled([...keys.keys()]) : [...keys.keys()];
  if (keys.length > 0 && add(subtract(high, low), 1) < keys.length) return undefined;
  const result = [...keys];
  let floor = low;
  for (const [below, place] of places.sort((one, other) => compareInts(keys[one]!, keys[other]!)).entries()) {
    result[place] = clamp(keys[place]!, floor, subtract(high, keys.length - 1 - below));
    floor = add(result[place], 1);
  }
  return result;
}

/** That so many random draws all differ. */
function bitsOf(count: number, choices: number): number {
  let bits = 0;
  for (let taken = 0; taken < Math.min(count, choices); taken++) bits -= Math.log2(1 - taken / choices);
  return count > 1 ? Math.max(1, bits) : 0;
}

export const distinct: Rule = {
  keyword: 'distinct',
  examples: [
    'n:1..1000\np[n]:1..n distinct',
    'n:1..1000\na[n]:-10^9..10^9 distinct\nrequire a % 2 == 0',
    'n:1..1000\nnames[n]:[a-z]{1..9} distinct',
    'n:1..1000\nrepeat n distinct { x:0..10^6 y:0..10^6 }',
  ],
  list: {
    showsEarly: true,
    forbidsRepeats: true,
    fault({ label, keys, textAt }) {
      const at = firstRepeat(keys.length, (place) => keys[place]!);
      if (at === undefined) return undefined;
      return { at, reason: `the values of ${label} must be distinct, but ${quote(textAt(at))} comes twice` };
    },
    needs: (length, { low, high }) => [
      call('<=', length, call('max', constant(0), call('+', call('-', high, low), constant(1)))),
    ],
    sieve,
    repair: spreadOut,
    evidence: ({ keys }, choices) => bitsOf(keys.length, choices),
    python: `
if len(set(keys)) < len(keys):
    first = {}
    at = next(at for at, key in enumerate(keys) if first.setdefault(key, at) != at)
    return at, 'the values of %s must be distinct, but value number %d is the same as an earlier one' % (name, at + 1)`,
  },
  rows: {
    showsEarly: true,
    fault({ length, textAt }) {
      const at = firstRepeat(length, textAt);
      if (at === undefined) return undefined;
      return { at, reason: 'these rows must be distinct, but this row is the same as an earlier one' };
    },
    sieve,
    evidence: ({ length }, choices) => bitsOf(length, choices),
    python: `
first = {}
for at, row in enumerate(rows):
    if first.setdefault(row, at) != at:
        return at, 'these rows must be distinct, but this row is the same as an earlier one'`,
  },
};
