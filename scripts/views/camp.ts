/** What the scoreboard's page, spreadsheet and terminal table share. */
import { stringify } from 'csv-stringify/sync';
import { digest } from '../../checker/cache.js';
import type { Judged } from '../../checker/camp/camp.js';
import type { Standing } from '../../checker/camp/scoreboard.js';
import type { Unmatched } from '../../checker/camp/submissions.js';

export interface Scoreboard {
  readonly problems: readonly { readonly id: string; readonly title: string; readonly maxScore: number }[];
  readonly standings: readonly Standing[];
  readonly unmatched: readonly Unmatched[];
}

export const cellText = (best: Judged | undefined): string =>
  best ? `${Number(best.score.toFixed(2))} ${best.verdict}` : '-';

/** A plain name keeps its own; any other gets a digest too, so that no two students share a page on any file system. */
export function studentPagePath(name: string): string {
  const plain =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 60) ?? 'student';
  return `students/${plain === name ? plain : `${plain}_${digest([name]).slice(0, 8)}`}.html`;
}

/** The BOM makes Excel read UTF-8, and a name such as =1+1 is kept from being a formula. */
export function scoreboardCsv({ problems, standings }: Scoreboard): string {
  const head = ['rank', 'name', 'score', ...problems.map(({ id }) => id)];
  const rows = standings.map(({ rank, name, score, best }) => [rank, name, score, ...best.map((one) => one?.score)]);
  return stringify([head, ...rows], { bom: true, escape_formulas: true });
}
