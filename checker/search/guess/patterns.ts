/** The pattern of words that are all made of the same parts, such as 12:30 or Alice. */
import type { DraftField } from './draft.js';
import { alphabetOf } from './field-types.js';

const PARTS = /\d+|[a-z]+|[A-Z]+|[^]/g;
const MOST_PARTS = 12;
/** Counted over all the words, each of which shows one less than it has parts. */
const FEWEST_JOINTS = 6;

const kindOf = (part: string): string =>
  part
    .replace(/\d+/, '0')
    .replace(/[a-z]+/, 'a')
    .replace(/[A-Z]+/, 'A');
const setOf = (letters: Iterable<string>): string =>
  `[${alphabetOf(new Set(letters))
    .join('')
    .replace(/^(.).{24}(.)$/, '$1-$2')}]`;

/** As for hours or months: up to the greatest that was seen, and from 01 unless 00 was. */
function twoDigits(sorted: readonly string[]): string {
  const [tens, ones] = [...sorted.at(-1)!].map(Number) as [number, number];
  const ways = [
    `0[${Number(sorted[0] !== '00')}-${tens > 0 ? 9 : ones}]`,
    ...(tens > 1 ? [`${tens > 2 ? `[1-${tens - 1}]` : 1}[0-9]`] : []),
    ...(tens > 0 ? [`${tens}[0-${ones}]`] : []),
  ];
  return sorted[0] === '00' && ones === 9 ? `[0-${tens}][0-9]` : `(${ways.join('|')})`;
}

function partText(parts: readonly string[]): string {
  const kind = kindOf(parts[0]!);
  if (!/[0aA]/.test(kind)) return kind.replace(/[\\/^$.|?*+()[\]{}]/, '\\$&');
  const lengths = [...new Set(parts.map(({ length }) => length))];
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  const times = (fewest: number, longest: number): string =>
    fewest < longest ? `{${fewest},${longest}}` : longest > 1 ? `{${longest}}` : '';
  if (kind !== '0') return setOf(parts.join('')) + times(least, most);
  if (least === 2 && most === 2) return twoDigits(parts.toSorted());
  // The first digit often has a range of its own: a number does not start with 0.
  const firsts = parts.map((part) => part[0]!).sort();
  const first = `[${least < most && firsts[0] !== '0' ? 1 : firsts[0]}-${least < most ? 9 : firsts.at(-1)}]`;
  return most === 1 ? first : `${first}[0-9]${times(least - 1, most - 1)}`;
}

export function patternOf({ type, sightings, exactLength }: DraftField): string | undefined {
  if (type !== 'word' || exactLength || sightings.some(({ token }) => token.length > 1000)) return undefined;
  const words = [...new Set(sightings.map(({ token }) => token))].map((token) => token.match(PARTS)!);
  const kinds = words[0]!.map(kindOf);
  const isAlike = words.every(
    (parts) => parts.length === kinds.length && parts.every((part, place) => kindOf(part) === kinds[place]),
  );
  if (!isAlike || kinds.length > MOST_PARTS || words.length < 2 || words.length * (kinds.length - 1) < FEWEST_JOINTS)
    return undefined;
  return kinds.map((_, place) => partText(words.map((parts) => parts[place]!))).join('');
}
