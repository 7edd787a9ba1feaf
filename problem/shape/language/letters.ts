import { ShapeError, type TextPlace } from '../spec.js';

const MAX_LETTERS = 1000;

/** By their codes. It stops just past the most that a set may have. */
export const lettersBetween = (from: number, to: number): string[] =>
  Array.from({ length: Math.min(to - from, MAX_LETTERS) + 1 }, (_, above) => String.fromCharCode(from + above));

/** Each once. */
export function checkedLetters(given: readonly string[], at: TextPlace, mayHaveSpace = false): string {
  const text = [...new Set(given)].join('');
  if (text.length > MAX_LETTERS) throw new ShapeError(`a set may have at most ${MAX_LETTERS} characters`, at);
  if (text.includes(' ') && !mayHaveSpace)
    throw new ShapeError(
      'a word cannot contain a space. For a line of text, write a pattern: s:/[a-z]+( [a-z]+)*/',
      at,
    );
  if (/[^\S ]|[\p{Cc}\ud800-\udfff]/u.test(text) || [...text].length < text.length)
    throw new ShapeError('a set cannot contain control characters, special spaces or emoji', at);
  return text;
}

/** The characters of a set such as "[a-z.#]", in the order written. A backslash makes the next character plain. */
export function lettersIn(set: string, at: TextPlace): string {
  if (set.startsWith('[^'))
    throw new ShapeError(
      'a set cannot start with ^. List the characters that may be used, such as [a-z]. For the character ^ itself, write \\^',
      at,
    );
  const letters = [...set.slice(1, -1).matchAll(/(\\?[^])(?:-(\\?[^]))?/g)].flatMap(([, first, last = first]) => {
    const [from, to] = [first!, last!].map((character) => character.charCodeAt(character.length - 1));
    if (from! > to!)
      throw new ShapeError(`${first}-${last} runs backwards. For the character - itself, put it last or write \\-`, at);
    return lettersBetween(from!, to!);
  });
  return checkedLetters(letters, at);
}
