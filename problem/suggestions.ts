import { closest, distance } from 'fastest-levenshtein';

/** The known word that was probably meant, if any is near what was typed. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const word = typed.toLowerCase();
  const nearest = closest(word, known);
  return distance(word, nearest) <= Math.max(2, word.length / 3)
    ? nearest
    : known.find((one) => word.length > 3 && one.includes(word));
}

/** `did you mean "judge"? `, or nothing. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const guess = nearestWord(typed, known);
  return guess === undefined ? '' : `did you mean "${guess}"? `;
}
