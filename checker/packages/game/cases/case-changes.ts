/** Small random changes to the text of a case. They know nothing of its format, so the result must be read again. */
import type { Random } from '../../../../problem/random.js';

function changedNumber(value: bigint, random: Random): bigint {
  const step = BigInt(random.pick([-1, 1]) * random.anyScale(1, 8));
  return random.pick([
    value + step,
    value + step,
    value * 2n,
    value / 2n,
    (1n << BigInt(value.toString(2).length)) - 1n,
  ]);
}

/** Fills a part of the word with one of the word's own letters. */
function changedWord(word: string, random: Random): string {
  const length = random.anyScale(1, word.length);
  const start = random.int(0, word.length - length);
  return word.slice(0, start) + word[random.below(word.length)]!.repeat(length) + word.slice(start + length);
}

export function changedCase(text: string, random: Random): string {
  // Tokens are at the even places, and the blanks between them at the odd ones.
  const pieces = text.split(/(\s+)/);
  const anyPlace = (): number => 2 * random.below((pieces.length + 1) >> 1);
  const [place, other] = [anyPlace(), anyPlace()];
  const token = pieces[place]!;
  const way = token === '' ? 'copy' : random.pick(['copy', 'swap', 'change', 'change'] as const);
  if (way === 'copy') pieces[place] = pieces[other]!;
  else if (way === 'swap') [pieces[place], pieces[other]] = [pieces[other]!, token];
  else
    pieces[place] = /^-?\d{1,30}$/.test(token)
      ? String(changedNumber(BigInt(token), random))
      : changedWord(token, random);
  return pieces.join('');
}
