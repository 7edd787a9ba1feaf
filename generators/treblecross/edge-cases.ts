import { largest, type Subtask } from '../../problem/limits.js';
import { cells, longestRun, MIN_CELLS } from '../../problem/treblecross/index.js';
import type { Board } from '../../problem/treblecross/rules.js';
import { runValue } from '../../solutions/treblecross/grundy.js';
import { everyBoard } from './enumerate.js';

const dots = (count: number): Board => '.'.repeat(count);
const tiled = (pattern: string, length: number): Board => ''.padEnd(length, pattern);

export function edgeCases(subtask: Subtask<Board>): Record<string, Board[]> {
  const maxCells = largest(subtask, cells);
  const maxRun = Math.min(maxCells, largest(subtask, longestRun));
  const totalCells = subtask.limits.find((limit) => limit.per === 'file')?.max ?? Infinity;
  const cellsEach = Math.min(maxCells, Math.floor(Number(totalCells) / subtask.maxCases));
  const emptyLengths = Array.from({ length: maxRun - MIN_CELLS + 1 }, (_, index) => MIN_CELLS + index);
  const fullFile = (board: Board): Board[] => Array<Board>(subtask.maxCases).fill(board);

  return {
    shortest: [...everyBoard(MIN_CELLS)],
    longest: [tiled(`${dots(maxRun)}X`, maxCells)],
    empty: emptyLengths.slice(-40).map(dots),
    'lost-lengths': emptyLengths.filter((length) => runValue(length) === 0).map(dots),
    'pairs-at-edges': ['XX', 'X.X', 'X.XX', 'XX.XX'].flatMap((pair) => {
      const rest = dots(maxRun - pair.length);
      return [pair + rest, rest + pair];
    }),
    'most-boards': fullFile(dots(cellsEach)),
    // Every empty cell completes a triple.
    'most-output': cellsEach === maxCells ? fullFile(tiled('.XX.', maxCells)) : [tiled('.XX.', maxCells)],
    'most-runs': [tiled('...X...', maxCells)],
  };
}
