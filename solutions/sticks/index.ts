import type { Solutions } from '../../problem/game.js';
import type { SticksTable, Take } from '../../problem/sticks/rules.js';
import { listInWords } from '../../problem/text.js';
import type { Expectation } from '../../problem/verdict.js';
import { mistake, referenceSolver, standAlone, wrongProgram } from '../bundled.js';
import { describeXor } from '../sums.js';
import { heaps, runsOf, solve } from './grundy.js';

const PASSES: Expectation = { tiny: ['AC'], ceoi: ['AC'], full: ['AC'] };
const WRONG: Expectation = { tiny: ['WA'], ceoi: ['WA'], full: ['WA'] };
const HANGS: Expectation = { tiny: ['TLE'], ceoi: ['TLE'], full: ['TLE'] };
const SEARCHES: Expectation = { tiny: ['AC'], ceoi: ['TLE', 'MLE'], full: ['TLE', 'MLE'] };

function reason(table: SticksTable): string {
  const lengths = runsOf(table).map((run) => run.length);
  return `${lengths.length === 1 ? 'run' : 'runs'} ${listInWords(lengths)}, ${describeXor(lengths.map((length) => heaps.value(length)))}`;
}

/** One stick, so that the game stays long, and never the middle one of a longer run, which would leave two equal halves. */
function stall(table: SticksTable, pick: (count: number) => number): Take {
  const runs = runsOf(table);
  const { row, first, length } = runs[pick(runs.length)]!;
  const place = pick(length);
  const stick = first + (2 * place + 1 === length ? 0 : place);
  return { row, first: stick, last: stick };
}

export const solutions: Solutions<SticksTable, Take> = {
  reference: { solve, reason, stall },
  board: {
    starts: ['2\n3 5\n0', '3\n5 4 1\n0', '4\n8 7 6 5\n0'],
    spansCells: true,
    rows: ({ rows }) => rows,
    move: (row, first, last) => ({ row, first, last }),
    runs: (table) => runsOf(table).map((run) => ({ ...run, value: heaps.value(run.length) })),
  },
  searches: { backtracking: SEARCHES, memo: SEARCHES },
  bundled: [
    referenceSolver('grundy', 'Grundy values', PASSES),
    standAlone('grundy-cpp', 'correct', 'grundy.cpp', 'Grundy values in C++', PASSES),
    mistake('plays-nim', 'treats a run as a Nim heap', WRONG),
    mistake('length-mod-4', 'uses the length mod 4 as the value of a run, as if a run could not be split', WRONG),
    mistake('renumbers', 'counts only the sticks that are left when it names a move', WRONG),
    mistake('mirrors', 'mirrors the opponent within each row', WRONG),
    wrongProgram('never-flushes.py', 'does not flush its output, so the judge never sees its moves', HANGS),
    wrongProgram('takes-one-or-two.py', 'forgets that a move may take three sticks', WRONG),
    wrongProgram('adds-the-parts.py', 'adds the values of the two parts of a run, and does not XOR them', WRONG),
    wrongProgram('keeps-a-stick.py', 'leaves out the moves that take the last stick of a run', WRONG),
  ],
};
