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
    // Rounded, since the scores of a package's tests may be fractions whose sums differ in the last bit.
    const score = Number(best.reduce((sum, one) => sum + (one?.score ?? 0), 0).toFixed(6));
    return { name, score, best, submissions };
  });
  rows.sort((one, other) => other.score - one.score);
  return rows.map((row) => ({ ...row, rank: 1 + rows.findIndex(({ score }) => score === row.score) }));
}
