import { perCase, perFile, type Measure } from '../limits.js';
import type { Problem } from '../problem.js';
import type { Reader } from '../reader.js';
import { blocksOf } from '../shrinking.js';
import { numberedCells, quote } from '../text.js';
import { rules, type Board, type Cell } from './rules.js';

export const MIN_CELLS = 3;
const MAX_BOARDS = 99;

export const cells: Measure<Board> = { label: 'cells', of: (board) => board.length };

export const longestRun: Measure<Board> = {
  label: 'longest run of dots',
  of: (board) => board.split('X').reduce((longest, dots) => Math.max(longest, dots.length), 0),
};

function readBoard(input: Reader): Board {
  const board = input.nextLine('a board').restOfLine().replaceAll('x', 'X');
  const stray = /[^.X]/u.exec(board);
  if (stray) input.fail(`a board holds only "." and "X", found ${quote(stray[0])}`, stray.index);
  if (board.includes('XXX')) input.fail('the board holds XXX, so its game is already over', board.indexOf('XXX'));
  if (board.length < MIN_CELLS) input.fail(`a board has at least ${MIN_CELLS} cells, found ${board.length}`);
  return board;
}

function* shrinkBoard(board: Board): Generator<Board> {
  for (const [start, end] of blocksOf(board.length)) yield board.slice(0, start) + board.slice(end);
  for (const { index } of board.matchAll(/X/g)) yield `${board.slice(0, index)}.${board.slice(index + 1)}`;
}

export const problem: Problem<Board, Cell> = {
  id: 'treblecross',
  title: 'Treblecross',
  rules,
  caseFormat: {
    noun: 'board',
    read: readBoard,
    write: (board) => board,
    shrink: shrinkBoard,
    draw: numberedCells,
    show: (board) => (board.length <= 60 ? board : board.replace(/\.{12,}/g, (dots) => `[${dots.length} dots]`)),
  },
  moveFormat: {
    read: (output) => output.integer('a cell'),
    write: String,
    name: (cell) => `cell ${cell}`,
    inWords: (cell) => `writes an X in cell ${cell}`,
    ending: 'completes XXX',
  },
  asks: 'every-winning-move',
  size: cells,
  subtasks: [
    { name: 'tiny', points: 20, maxCases: MAX_BOARDS, limits: [perCase(cells, { min: MIN_CELLS, max: 10 })] },
    { name: 'uva', points: 50, maxCases: MAX_BOARDS, limits: [perCase(cells, { min: MIN_CELLS, max: 200 })] },
    {
      name: 'large',
      points: 30,
      maxCases: MAX_BOARDS,
      limits: [perCase(cells, { min: MIN_CELLS, max: 1e6 }), perFile(cells, 1e6), perCase(longestRun, { max: 20_000 })],
    },
  ],
  standardSubtask: 'uva',
  solveLimits: [perCase(longestRun, { max: 200_000 })],
  symbols: { cells: 'n', 'longest run of dots': 'd' },
  timeLimitSeconds: 3,
  memoryLimitMiB: 256,
  legend: 'To move, type the number of a cell.',
  samples: [
    {
      input: '4\n.....\n......\n.X.X..XX.\nX.......X\n',
      note: [
        'On the first board, write an X in the middle. All other cells are within two cells of it, so any reply lets you complete a triple.',
        'The second board is lost whatever you do, and the line after `LOSING` is empty.',
        'On the third, cells 3, 6 and 9 each complete a triple at once.',
        'On the last, only cells 4, 5 and 6 are safe, and playing any of them leaves no safe cell.',
      ].join('\n'),
    },
  ],
};
