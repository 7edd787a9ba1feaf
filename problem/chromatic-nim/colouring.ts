import { isqrt } from '../arithmetic.js';
import type { Reader } from '../reader.js';
import { quote } from '../text.js';

export type Colouring =
  | { readonly kind: 'EVIL' }
  | { readonly kind: 'BEATTY'; readonly radicand: bigint }
  | { readonly kind: 'PERIODIC'; readonly word: string };

export const MIN_RADICAND = 5;

/** Level 0, the top of an empty stack, is not red. */
export function isRed(colouring: Colouring, level: bigint): boolean {
  if (level === 0n) return false;
  switch (colouring.kind) {
    case 'EVIL':
      return level.toString(2).replaceAll('0', '').length % 2 === 0;
    case 'BEATTY': {
      // Only the first multiple of the root that reaches the level can round down to it.
      const times = isqrt((level * level - 1n) / colouring.radicand) + 1n;
      return times * times * colouring.radicand < (level + 1n) ** 2n;
    }
    case 'PERIODIC':
      return colouring.word[Number((level - 1n) % BigInt(colouring.word.length))] === 'R';
  }
}

export function readColouring(input: Reader): Colouring {
  const kind = input.nextLine('a colouring').oneOf(['EVIL', 'BEATTY', 'PERIODIC']);
  switch (kind) {
    case 'EVIL':
      return { kind };
    case 'BEATTY': {
      const radicand = input.bigint('d', MIN_RADICAND);
      if (isqrt(radicand) ** 2n === radicand) input.fail(`d must not be a square, found ${radicand}`);
      return { kind, radicand };
    }
    case 'PERIODIC': {
      const typed = input.word('a word of R and G');
      const stray = /[^RG]/i.exec(typed);
      if (stray) input.fail(`expected R or G, found ${quote(stray[0])}`, stray.index);
      const word = typed.toUpperCase();
      if (!word.includes('R')) input.fail('the word must hold at least one R');
      return { kind, word };
    }
  }
}

export function writeColouring(colouring: Colouring): string {
  if (colouring.kind === 'EVIL') return colouring.kind;
  return `${colouring.kind} ${colouring.kind === 'BEATTY' ? colouring.radicand : colouring.word}`;
}
