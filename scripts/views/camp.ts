/** What the scoreboard's page, spreadsheet and terminal table share. */
import { digest } from '../../checker/common/cache.js';
import type { Judged } from '../../checker/class/camp/camp.js';
import { WAITING } from '../../checker/class/camp/earlier-scores.js';
import type { Scored, ScoredProblem, Standing } from '../../checker/class/camp/scoreboard.js';
import type { Unmatched } from '../../checker/class/camp/submissions.js';
import { SCORES_FILE, TOTALS_FILE, type Totals } from '../../checker/class/camp/totals.js';
import { counted, listInWords } from '../../problem/text.js';

export interface Scoreboard {
  readonly problems: readonly ScoredProblem[];
  readonly standings: readonly Standing[];
  readonly unmatched: readonly Unmatched[];
  /** By the student's name. */
  readonly pages: ReadonlyMap<string, string>;
  /** Present if there are earlier days. */
  readonly totals?: Totals;
  /** What the coach should check, each without its last full stop. */
  readonly warnings: readonly string[];
}

/** What `camp` writes beside the students' pages. */
export const FILES = {
  scoreboard: 'scoreboard.html',
  scores: SCORES_FILE,
  coach: 'coach.html',
  totals: 'totals.html',
  totalScores: TOTALS_FILE,
} as const;
export const PAGES_FOLDER = 'students';

export const rounded = (score: number): number => Number(score.toFixed(2));

export const cellText = (best: Pick<Scored, 'score' | 'verdict'> | undefined): string =>
  !best ? '-' : best.verdict === 'JE' ? 'JE' : `${rounded(best.score)} ${best.verdict}`;

const SHORT_DIGEST_LENGTH = 8;

function pagePath(name: string, digestLength?: number): string {
  const plain =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 60) ?? 'student';
  return `${PAGES_FOLDER}/${plain === name ? plain : `${plain}_${digest([name]).slice(0, digestLength)}`}.html`;
}

/**
 * Each student's page, in lower-case ASCII, so that no two share one on any file system. A plain name is used as it is.
 * Any other gets a short digest added, or the full digest if two short ones are equal.
 */
export function studentPagePaths(students: readonly string[]): Map<string, string> {
  const short = students.map((name) => pagePath(name, SHORT_DIGEST_LENGTH));
  const isShared = (path: string): boolean => short.indexOf(path) !== short.lastIndexOf(path);
  return new Map(students.map((name, index) => [name, isShared(short[index]!) ? pagePath(name) : short[index]!]));
}

/** Whether a solution of the student for the problem has no verdict yet. */
export type IsWaiting = (student: string, problem: string) => boolean;

type Day = { readonly problems: readonly ScoredProblem[]; readonly standings: readonly Standing<Scored>[] };

/** Each starts with a rank, a name and a sum. The other columns are the parts of that sum. */
export type ScoreTable = (string | number | undefined)[][];

const scoreRow = (rank: number, name: string, sum: number, parts: ScoreTable[number]): ScoreTable[number] => [
  rank,
  name,
  parts.includes(WAITING) ? WAITING : sum,
  ...parts,
];

/** The spreadsheets, by their names. The scoreboard never holds totals, so that adding up such files counts no day twice. */
export function scoreTables(
  { problems, standings, totals }: Day & { readonly totals?: Totals },
  isWaiting: IsWaiting,
): Map<string, ScoreTable> {
  const ids = problems.map(({ id }) => id);
  const today = standings.map(({ rank, name, score, best }) =>
    scoreRow(
      rank,
      name,
      score,
      ids.map((id, at) => (isWaiting(name, id) ? WAITING : best[at]?.score)),
    ),
  );
  const tables = new Map<string, ScoreTable>([[FILES.scores, [['rank', 'name', 'score', ...ids], ...today]]]);
  if (!totals) return tables;
  const days = totals.students.map(({ rank, name, score, scores }) =>
    scoreRow(
      rank,
      name,
      score,
      ids.some((id) => isWaiting(name, id)) ? [...scores.slice(0, -1), WAITING] : [...scores],
    ),
  );
  return tables.set(FILES.totalScores, [['rank', 'name', 'total', ...totals.days], ...days]);
}

/** A name that is spelled differently on two days looks just like two students who each missed a day. */
export function absences({ students }: Totals): string[] {
  const absent = students.filter(({ scores }) => scores.includes(undefined)).map(({ name }) => name);
  if (absent.length === 0) return [];
  return [
    `Missing on at least one day: ${listOfNames(absent, 20)}. If a student has two spellings, use the same one on every day`,
  ];
}

export const dayText = (score: number | undefined): string => (score === undefined ? '-' : String(rounded(score)));

/** A name such as "King, Ada" is quoted, so that it does not read as two. */
export const listOfNames = (names: readonly string[], maxShown: number): string =>
  listInWords(
    names.map((name) => (name.includes(',') ? `"${name}"` : name)),
    maxShown,
  );

/** How the letters in file names were read, since a wrong order of the problems shows in no other way. */
export function lettersLine({ standings }: Scoreboard): string | undefined {
  const read = standings.flatMap(({ submissions }) =>
    submissions.flatMap(({ letter, problem }) => (letter ? [`${letter} is ${problem}`] : [])),
  );
  return read.length > 0 ? `By the order of --problems, ${listInWords([...new Set(read)].sort(), 26)}.` : undefined;
}

/** What this run did with the solutions. */
export function summaryLine(judged: readonly Judged[]): string {
  const reused = judged.filter(({ isFresh }) => !isFresh).length;
  const failed = judged.filter(({ verdict }) => verdict === 'JE').length;
  return [
    `Judged ${counted(judged.length - reused - failed, 'solution')}.`,
    reused > 0 && `Reused ${counted(reused, 'result')} from an earlier run.`,
    failed > 0 && `Could not judge ${counted(failed, 'solution')}; the next run will try again.`,
  ]
    .filter(Boolean)
    .join(' ');
}
