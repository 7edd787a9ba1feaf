import type { Rules } from '../rules.js';
import { quote } from '../text.js';

/** A longest block of equal letters. */
export interface LetterRun {
  readonly letter: string;
  readonly start: number;
  readonly length: number;
}

export function runsOf(word: string): LetterRun[] {
  const runs: LetterRun[] = [];
  for (let start = 0, end = 1; start < word.length; end++) {
    if (word[end] === word[start]) continue;
    runs.push({ letter: word[start]!, start, length: end - start });
    start = end;
  }
  return runs;
}

export const erase = (word: string, start: number, count: number): string =>
  word.slice(0, start) + word.slice(start + count);

/** Requires: `shorter` has fewer letters than `word`. */
export function firstDifference(word: string, shorter: string): number {
  let place = 0;
  while (word[place] === shorter[place]) place++;
  return place;
}

/** A position is a word, and a move is the word that it leaves. */
export const rules: Rules<string, string> = {
  *moves(word) {
    // Where in its run a block lies makes no difference to what is left.
    for (const { start, length } of runsOf(word))
      for (let count = length; count > 0; count--) yield erase(word, start, count);
  },
  whyIllegal(word, after) {
    const count = word.length - after.length;
    if (count <= 0) return 'the word does not get shorter';
    const start = firstDifference(word, after);
    if (erase(word, start, count) !== after) return 'erasing one block cannot leave that word';
    const block = word.slice(start, start + count);
    return runsOf(block).length === 1 ? undefined : `the erased block ${quote(block)} has different letters`;
  },
  play: (_, after) => after,
  isOver: (word) => word === '',
  key: (word) => word,
};
