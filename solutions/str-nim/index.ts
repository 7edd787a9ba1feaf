import type { Solutions } from '../../problem/game.js';
import { runsOf } from '../../problem/str-nim/rules.js';
import { counted, listInWords } from '../../problem/text.js';
import { mistake, usualSolutions } from '../bundled.js';
import { solve, winningErasures } from './reference.js';

function reason(word: string): string {
  const runs = runsOf(word).map(({ letter, length }) => (length > 3 ? `${letter}×${length}` : letter.repeat(length)));
  const wins = winningErasures(word).length;
  const found = `${wins === 0 ? 'none' : wins} of ${counted(word.length, 'erasure')}`;
  return `the ${runs.length === 1 ? 'run' : 'runs'} ${listInWords(runs)}, where the table finds a lost word after ${found}`;
}

export const solutions: Solutions<string, string> = {
  reference: { solve, reason },
  ...usualSolutions('reference', 'a table over what is left of each run', [
    mistake('xor-of-runs', 'treats the runs as heaps of Nim, which never join'),
    mistake('whole-runs', 'tries only moves that erase a whole run'),
  ]),
};
