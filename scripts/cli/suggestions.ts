import { closest, distance } from 'fastest-levenshtein';

/** `did you mean "judge"? `, or nothing if no known word is near what was typed. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const word = typed.toLowerCase();
  const nearest = closest(word, known);
  const guess =
    distance(word, nearest) <= Math.max(2, word.length / 3)
      ? nearest
      : known.find((one) => word.length > 3 && one.includes(word));
  return guess === undefined ? '' : `did you mean "${guess}"? `;
}
