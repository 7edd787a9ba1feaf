import { ShapeError, type TextPlace } from '../spec.js';

const MAX_LETTERS = 1000;

/** The characters of a set such as "[a-z.#]", in the order written. A backslash makes the next character plain. */
export function lettersIn(set: string, at: TextPlace): string {
  if (set.startsWith('[^'))
    throw new ShapeError(
      'a set cannot start with ^. List the characters that may be used, such as [a-z]. For the character ^ itself, write \\^',
      at,
    );
  const letters = new Set<string>();
  for (const [, first, last = first] of set.slice(1, -1).matchAll(/(\\?[^])(?:-(\\?[^]))?/g)) {
    const [from, to] = [first!, last!].map((character) => character.charCodeAt(character.length - 1));
    if (from! > to!)
      throw new ShapeError(`${first}-${last} runs backwards. For the character - itself, put it last or write \\-`, at);
    for (let code = from!; code <= to! && letters.size <= MAX_LETTERS; code++) letters.add(String.fromCharCode(code));
  }
  const text = [...letters].join('');
  if (letters.size > MAX_LETTERS) throw new ShapeError(`a set may have at most ${MAX_LETTERS} characters`, at);
  if (/\s/.test(text))
    throw new ShapeError('a word cannot contain a space. Give each word of the line its own field', at);
  if (/[\p{Cc}\ud800-\udfff]/u.test(text) || [...text].length < text.length)
    throw new ShapeError('a set cannot contain control characters or emoji', at);
  return text;
}
