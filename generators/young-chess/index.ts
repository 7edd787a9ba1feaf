import { largest } from '../../problem/limits.js';
import { longestRow, problem, rowCount } from '../../problem/young-chess/index.js';
import { boardAhead, CORNER, PIECES, type Board, type YoungChess } from '../../problem/young-chess/rules.js';
import { solve } from '../../solutions/young-chess/reference.js';
import type { Family, Generators } from '../generators.js';
import { afterWinningMove } from '../lost.js';
import { partitions } from '../partitions.js';

const ENUMERATED_WIDTH = 4;

/** The queen comes first, because a search runs out of time on her, but out of stack on a king in a long row. */
const everyPiece = (board: Board): YoungChess[] => PIECES.toReversed().map((piece) => ({ piece, board, cell: CORNER }));
const longestFirst = (lengths: Board): Board => lengths.toSorted((one, other) => other - one);

/** Rows whose lengths differ by at most `spread` times their number. Rows far apart in length hardly affect each other. */
function boards(spread: number): Family<YoungChess> {
  return (random, size, subtask) => {
    const max = largest(subtask, longestRow);
    const width = random.chance(0.5) ? random.int(1, max) : Math.min(max, random.int(1, 3 * size));
    const shortest = random.int(Math.max(1, width - spread * size), width);
    const board = longestFirst(Array.from({ length: size }, () => random.int(shortest, width)));
    return { piece: random.pick(PIECES), board, cell: CORNER };
  };
}

const [wide, rugged] = [boards(Infinity), boards(2)];
const lost = afterWinningMove(problem.rules, solve, rugged);

export const generators: Generators<YoungChess> = {
  minSize: 1,
  families: {
    wide,
    rugged,
    lost,
    'lost-wide': afterWinningMove(problem.rules, solve, wide),
    'near-miss': (random, size, subtask) => {
      const position = lost(random, size, subtask);
      const board = boardAhead(position);
      const row = random.int(0, board.length - 1);
      return { ...position, board: longestFirst(board.with(row, board[row]! + 1)), cell: CORNER };
    },
    'rook-square': (_, size) => ({ piece: 'ROOK', board: Array<number>(size).fill(size), cell: CORNER }),
  },
  hard: { family: 'rook-square', maxSize: 2000 },
  edgeCases(subtask) {
    const [rows, width] = [largest(subtask, rowCount), largest(subtask, longestRow)];
    const shaped = (length: (row: number) => number): YoungChess[] =>
      everyPiece(Array.from({ length: rows }, (_, row) => Math.max(1, length(row))));
    return {
      rectangle: shaped(() => width),
      staircase: shaped((row) => rows - row),
      // Every row adds a run of lost cells for the king.
      'long-stairs': shaped((row) => width - 5 * row),
      hook: shaped((row) => (row === 0 ? width : 1)),
      'one-line': [...everyPiece([width]), ...everyPiece([width - 1]), ...shaped(() => 1)],
    };
  },
  *enumerate(size) {
    const widest = ENUMERATED_WIDTH - 1;
    for (let extraCells = 0; extraCells <= widest * size; extraCells++) {
      for (const extras of partitions(extraCells, size, widest))
        yield* everyPiece(Array.from({ length: size }, (_, row) => 1 + (extras[row] ?? 0)));
    }
  },
  enumerationScope: `with at most ${ENUMERATED_WIDTH} cells in a row`,
};
