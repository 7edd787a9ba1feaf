import type { Rules } from '../rules.js';

export const STICK = '|';
export const GAP = '.';
export const MAX_TAKEN = 3;

export interface SticksTable {
  /** One character for each stick of the start: a stick or a gap. */
  readonly rows: readonly string[];
  readonly judgeStarts: boolean;
}

/** All counted from 1. */
export interface Take {
  readonly row: number;
  readonly first: number;
  readonly last: number;
}

export const rules: Rules<SticksTable, Take> = {
  *moves({ rows }) {
    for (const [index, sticks] of rows.entries()) {
      for (let first = 1; first <= sticks.length; first++) {
        for (let last = first; last < first + MAX_TAKEN && sticks[last - 1] === STICK; last++)
          yield { row: index + 1, first, last };
      }
    }
  },
  whyIllegal({ rows }, { row, first, last }) {
    const sticks = rows[row - 1];
    if (sticks === undefined) return `the rows are numbered 1 to ${rows.length}`;
    if (first < 1 || last > sticks.length) return `the sticks of row ${row} are numbered 1 to ${sticks.length}`;
    if (last < first || last - first >= MAX_TAKEN)
      return `a move takes 1 to ${MAX_TAKEN} sticks, the lowest number first`;
    const gap = sticks.slice(first - 1, last).indexOf(GAP);
    return gap < 0 ? undefined : `stick ${first + gap} of row ${row} is gone`;
  },
  play(table, { row, first, last }) {
    const sticks = table.rows[row - 1]!;
    return {
      ...table,
      rows: table.rows.with(row - 1, sticks.slice(0, first - 1).padEnd(last, GAP) + sticks.slice(last)),
    };
  },
  isOver: ({ rows }) => !rows.some((sticks) => sticks.includes(STICK)),
  key: ({ rows }) => rows.join(' '),
  parts: (table) =>
    table.rows
      .flatMap((row) => row.split(GAP))
      .filter((run) => run !== '')
      .map((run) => ({ ...table, rows: [run] })),
};

export function tableOf(sizes: readonly number[], judgeStarts: boolean): SticksTable {
  return { rows: sizes.map((size) => STICK.repeat(size)), judgeStarts };
}
