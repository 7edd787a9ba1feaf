/** The conditions that every example meets, and that chance would hardly explain: primes, a fixed total, a single S in a grid. */
import { isPrime } from '../../../problem/shape/primes.js';
import { compareKeys } from '../../../problem/shape/rule.js';
import { sumOf } from '../../../problem/shape/tallies/total.js';
import type { DraftField, Pledge } from './draft.js';
import { earlierNumbers } from './relations.js';
import { ENOUGH_EVIDENCE, groupsOf } from './shown-rules.js';

/** People write examples, and may have habits of their own. So no example counts for more. */
const MOST_BITS = 4;
const MOST_TIMES = 2;

const bitsOf = (all: readonly number[]): number => all.reduce((sum, bits) => sum + Math.min(MOST_BITS, bits), 0);

function primes(field: DraftField): Pledge[] {
  const values = [...new Set(field.ranks)];
  if (!values.every(isPrime)) return [];
  // About one number in ln(n) is prime.
  const evidence = bitsOf(values.map((value) => Math.max(0, Math.log2(Math.log(Number(value))))));
  return [{ text: () => `prime(${field.name})`, isAfterLoop: false, evidence }];
}

function totals(field: DraftField): Pledge[] {
  const { ranks, sightings, scope, length, depth } = field;
  const groups = groupsOf(field).filter((places) => sightings[places.at(-1)!]!.cursor.index === places.length);
  const sums = groups.map((places) => sumOf(places.map((place) => ranks[place]!)));
  const isVaried = (places: readonly number[]): boolean => places.some((place) => ranks[place] !== ranks[places[0]!]);
  const evidence = bitsOf(
    groups
      .filter(isVaried)
      .map((places) => Math.log2(places.length * Number(field.seen.most) - places.length * Number(field.seen.least))),
  );
  const named = earlierNumbers(field).find(
    (other) =>
      (length ?? other.depth < depth) &&
      groups.every(([first], group) => sightings[first!]!.cursor.values[scope.indexOf(other)] === sums[group]),
  );
  // All permutations of one length have the same total.
  const isPermutation =
    field.rules.includes('distinct') && groups[0]?.length === Number(field.seen.most) - Number(field.seen.least) + 1;
  const isFixed = sums.every((sum) => sum === sums[0]) && !isPermutation;
  const text = (): string => `total(${field.name}) == ${named?.name ?? sums[0]}`;
  return named || isFixed ? [{ text, isAfterLoop: !length, evidence: evidence - (named ? 0 : MOST_BITS) }] : [];
}

function rareLetters(field: DraftField): Pledge[] {
  const { sightings, letters, isColumn, exactLength } = field;
  const isGrid = isColumn === true && exactLength !== undefined;
  const groups = isGrid ? groupsOf(field) : sightings.map((_, place) => [place]);
  const texts = groups.map((places) => places.map((place) => sightings[place]!.token).join(''));
  return [...letters].flatMap((letter) => {
    const timesIn = (text: string): number => text.split(letter).length - 1;
    const times = timesIn(texts[0]!);
    if (times === 0 || times > MOST_TIMES || letter === '"' || !texts.every((text) => timesIn(text) === times))
      return [];
    // If all letters were equally common, it would be rare for this one to come so seldom. But any of them might have.
    const share = 1 / letters.size;
    const bits = texts.map(
      ({ length }) => (length - times) * -Math.log2(1 - share) - Math.max(0, times * Math.log2(length * share)),
    );
    return [
      {
        text: () => `count(${field.name}, "${letter}") == ${times}`,
        isAfterLoop: isGrid,
        evidence: bitsOf(bits) - Math.log2(letters.size),
      },
    ];
  });
}

/** As in a table of distances: each row has 0 on the diagonal, and perhaps nowhere else. */
function zeroDiagonal(field: DraftField): Pledge[] {
  const { ranks, sightings, depth } = field;
  const rows = groupsOf(field);
  const turnOf = ([first]: readonly number[]): number => sightings[first!]!.turn!;
  if (depth === 0 || !rows.every((row) => ranks[row[turnOf(row) - 1]!] === 0)) return [];
  const zeros = ranks.filter((rank) => rank === 0).length;
  const others = ranks.length - rows.length;
  const share = 1 / (Number(field.seen.most) - Number(field.seen.least) + 1);
  const diagonal = rows.length * Math.min(MOST_BITS, -Math.log2((zeros - rows.length + 1) / (others + 1)));
  return [
    { text: () => `${field.name}[index] == 0`, isAfterLoop: false, evidence: diagonal },
    {
      text: () => `count(${field.name}, 0) == 1`,
      isAfterLoop: false,
      evidence: zeros > rows.length ? 0 : Math.min(diagonal, -others * Math.log2(1 - share)),
    },
  ];
}

function sameLength(field: DraftField): Pledge[] {
  const { ranks, scope, depth } = field;
  const isAsLong = (other: DraftField): boolean =>
    other.type === 'word' &&
    other.depth === depth &&
    other.ranks.length === ranks.length &&
    other.ranks.every((rank, place) => rank === ranks[place]);
  const other = scope.find(isAsLong);
  return other
    ? [
        {
          text: () => `len(${field.name}) == len(${other.name})`,
          isAfterLoop: false,
          evidence: ranks.length * Math.log2(new Set(ranks).size),
        },
      ]
    : [];
}

/** Of two times or dates on one line, the first is often the earlier. */
function afterNeighbour(field: DraftField): Pledge[] {
  const { scope, lineSlot, sightings } = field;
  const other = scope.length > lineSlot ? scope.at(-1)! : undefined;
  const orders =
    other?.pattern === undefined
      ? []
      : sightings.map(({ token }, place) => compareKeys(other.sightings[place]!.token, token));
  const text = (): string => `${other!.name} ${orders.includes(0) ? '<=' : '<'} ${field.name}`;
  return orders.includes(1) ? [] : [{ text, isAfterLoop: false, evidence: orders.filter((order) => order < 0).length }];
}

export function pledgesOf(field: DraftField): Pledge[] {
  const { type, length, isColumn, pattern } = field;
  const all = [
    ...(type === 'integer' ? primes(field) : []),
    ...(type === 'integer' && (length ?? isColumn) ? totals(field) : []),
    ...(pattern !== undefined && !length ? afterNeighbour(field) : []),
    ...(type === 'integer' && length ? zeroDiagonal(field) : []),
    ...(type === 'word' && !length && !field.exactLength ? sameLength(field) : []),
    ...(type === 'word' && !length && pattern === undefined && field.letters.size > 1 ? rareLetters(field) : []),
  ];
  return all.filter(({ evidence }) => evidence >= ENOUGH_EVIDENCE);
}
