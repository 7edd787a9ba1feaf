import { counted, listInWords } from '../../problem/text.js';
import type { Board } from '../../problem/treblecross/rules.js';
import { describeXor } from '../sums.js';
import { runValue } from './grundy.js';
import { completingCells, freeRuns } from './runs.js';

export function reason(board: Board): string {
  const [completing] = completingCells(board);
  if (completing !== undefined) return `XXX to be completed at cell ${completing}`;
  const lengths = freeRuns(board).map((run) => run.length);
  if (lengths.length === 0) return 'no free cell, so every move lets the other player complete XXX';
  return `${lengths.length === 1 ? 'run' : 'runs'} ${listInWords(lengths)}, ${describeXor(lengths.map(runValue))}`;
}

export function working(board: Board): string[] {
  if (completingCells(board).length > 0)
    return ['XXX can be completed now, and any other move lets the opponent do it.'];
  const runs = freeRuns(board);
  if (runs.length === 0)
    return ['Every empty cell is within two cells of an X, so every move lets the opponent complete XXX.'];
  const places = runs.map(({ first, length }) => (length === 1 ? first : `${first}-${first + length - 1}`));
  return [
    `The free cells (not within two of an X) form ${counted(runs.length, 'run')}: ${listInWords(places)}.`,
    `By length: ${reason(board)}.`,
  ];
}
