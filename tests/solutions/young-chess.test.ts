import { expect, test } from 'vitest';
import { partitions } from '../../generators/partitions.js';
import { Random } from '../../problem/random.js';
import { readCase } from '../../problem/input.js';
import { problem } from '../../problem/young-chess/index.js';
import { CORNER, PIECES } from '../../problem/young-chess/rules.js';
import { solve } from '../../solutions/young-chess/reference.js';
import { misjudged } from '../support/small-positions.js';

test('every piece agrees with the oracle on every board of up to 11 cells', () => {
  const boards = Array.from({ length: 11 }, (_, index) => [...partitions(index + 1, 11)]).flat();
  const positions = boards.flatMap((board) => PIECES.map((piece) => ({ piece, board, cell: CORNER })));
  expect(misjudged(problem.rules, solve, positions)).toEqual([]);
});

test('every piece agrees with the oracle on every cell of larger boards', () => {
  const random = new Random(1);
  for (const height of [5, 11]) {
    const board = Array.from({ length: height }, () => random.int(1, 24)).sort((one, other) => other - one);
    const cells = board.flatMap((length, row) => Array.from({ length }, (_, column) => [row, column] as const));
    expect(
      misjudged(
        problem.rules,
        solve,
        cells.flatMap((cell) => PIECES.map((piece) => ({ piece, board, cell }))),
      ),
    ).toEqual([]);
  }
});

test('a move stays on the board and keeps to the piece', () => {
  const position = readCase(problem, 'ROOK 3\n4 2 1');
  expect(solve(position).moves).toEqual([[2, 0]]);
  expect(problem.rules.whyIllegal(position, [0, 4])).toBe('(0, 4) is not on the board');
  expect(problem.rules.whyIllegal(position, [1, 1])).toBe('the ROOK cannot go from (0, 0) to (1, 1)');
});

test('refuses a row that is longer than the one above it', () => {
  expect(() => readCase(problem, 'KING 2\n2 3')).toThrow('found 3 after 2');
});
