import type { Judged } from './camp.js';

export interface ScoredProblem {
  readonly id: string;
  readonly title: string;
  readonly maxScore: number;
}

export type Scored = Pick<Judged, 'student' | 'problem' | 'verdict' | 'score'>;

export interface Standing<One extends Scored = Judged> {
  readonly name: string;
  /** Equal scores share a rank, and the next rank leaves a gap. */
  readonly rank: number;
  readonly score: number;
  /** For each problem, the best submission, if there is one. */
  readonly best: readonly (One | undefined)[];
  readonly submissions: readonly One[];
}

/** By falling score. Students with equal scores keep their order. */
export function standings<One extends Scored>(
  students: readonly string[],
  problemIds: readonly string[],
  judged: readonly One[],
): Standing<One>[] {
  const byStudent = new Map(students.map((name) => [name, [] as One[]]));
  for (const one of judged) byStudent.get(one.student)!.push(one);
  const rows = [...byStudent].map(([name, submissions]) => {
    const ordered = submissions.toSorted((one, other) => other.score - one.score);
    const best = problemIds.map((id) => ordered.find(({ problem }) => problem === id));
    return { name, score: sumOf(best.map((one) => one?.score)), best, submissions };
  });
  return ranked(rows);
}

/** Rounded, since the scores of a package's tests may be fractions whose sums differ in the last bit. */
export const sumOf = (scores: readonly (number | undefined)[]): number =>
  Number(scores.reduce((sum: number, score) => sum + (score ?? 0), 0).toFixed(6));

/** By falling score. Equal scores keep their order, and share a rank. */
export function ranked<Row extends { readonly score: number }>(rows: readonly Row[]): (Row & { rank: number })[] {
  const ordered = rows.toSorted((one, other) => other.score - one.score);
  return ordered.map((row) => ({ ...row, rank: 1 + ordered.findIndex(({ score }) => score === row.score) }));
}
