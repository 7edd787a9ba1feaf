/** The scores as spreadsheets. */
import { WAITING } from './earlier-scores.js';
import type { Ranked } from './ranks.js';
import type { DayScores, Scored } from './scoreboard.js';
import { SCORES_FILE, TOTALS_FILE } from './totals.js';

type Cell = string | number | undefined;

/** Each row starts with a rank, a name and a sum. The other columns are the parts of that sum. */
export type ScoreTable = Cell[][];
export const FIRST_PART = 3;

const scoreRow = ({ rank, name, score }: Ranked, parts: readonly Cell[]): Cell[] => [
  rank,
  name,
  parts.includes(WAITING) ? WAITING : score,
  ...parts,
];

/**
 * By the names of their files. `waiting` are the solutions that have no verdict yet.
 * The scoreboard never holds totals, so that adding up such files counts no day twice.
 */
export function scoreTables(
  { problems, standings, totals }: DayScores,
  waiting: readonly Pick<Scored, 'student' | 'problem'>[],
): Map<string, ScoreTable> {
  const ids = problems.map(({ id }) => id);
  const waitingOf = (name: string): string[] =>
    waiting.filter(({ student }) => student === name).map(({ problem }) => problem);
  const today = standings.map((row) =>
    scoreRow(
      row,
      ids.map((id, at) => (waitingOf(row.name).includes(id) ? WAITING : row.best[at]?.score)),
    ),
  );
  const tables = new Map<string, ScoreTable>([[SCORES_FILE, [['rank', 'name', 'score', ...ids], ...today]]]);
  if (!totals) return tables;
  const days = totals.students.map((row) =>
    scoreRow(row, waitingOf(row.name).length > 0 ? [...row.scores.slice(0, -1), WAITING] : row.scores),
  );
  return tables.set(TOTALS_FILE, [['rank', 'name', 'total', ...totals.days], ...days]);
}
