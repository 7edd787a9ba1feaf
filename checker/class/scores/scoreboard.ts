/** Turns a day's verdicts into its scores. This is the only place that knows how submissions add up. */
import type { Verdict } from '../../../problem/verdict.js';
import { ranked, sumOf, type Ranked } from './ranks.js';
import { totalsOf, type Day, type Totals } from './totals.js';

export interface ScoredProblem {
  readonly id: string;
  readonly title: string;
  readonly maxScore: number;
}

export interface Scored {
  readonly student: string;
  readonly problem: string;
  readonly verdict: Verdict;
  readonly score: number;
}

export interface StudentScores<One extends Scored = Scored> extends Ranked {
  /** For each problem, the best submission, if there is one. */
  readonly best: readonly (One | undefined)[];
  readonly submissions: readonly One[];
}

export interface DayScores<One extends Scored = Scored> {
  readonly problems: readonly ScoredProblem[];
  /** By falling score. Students with equal scores keep their order. */
  readonly standings: readonly StudentScores<One>[];
  /** Present if there are earlier days. */
  readonly totals?: Totals;
}

export interface ClassDay {
  /** The folder of its results. */
  readonly place: string;
  readonly students: readonly string[];
  readonly problems: readonly ScoredProblem[];
  readonly earlierDays: readonly Day[];
}

export function scoresOf<One extends Scored>(
  { place, students, problems, earlierDays }: ClassDay,
  judged: readonly One[],
): DayScores<One> {
  const byStudent = new Map(students.map((name) => [name, [] as One[]]));
  for (const one of judged) byStudent.get(one.student)!.push(one);
  const standings = ranked(
    [...byStudent].map(([name, submissions]) => {
      const ordered = submissions.toSorted((one, other) => other.score - one.score);
      const best = problems.map(({ id }) => ordered.find(({ problem }) => problem === id));
      return { name, score: sumOf(best.map((one) => one?.score)), best, submissions };
    }),
  );
  const today = { place, scores: new Map(standings.map(({ name, score }) => [name, score])) };
  return {
    // They are sent as JSON, so nothing else of a problem may come along.
    problems: problems.map(({ id, title, maxScore }) => ({ id, title, maxScore })),
    standings,
    totals: earlierDays.length > 0 ? totalsOf([...earlierDays, today]) : undefined,
  };
}
