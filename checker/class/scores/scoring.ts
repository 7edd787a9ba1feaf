/** The ways in which a student's submissions to one problem add up. A new way is one more row of `SCORINGS`. */
import { counted } from '../../../problem/text.js';
import type { Verdict } from '../../../problem/verdict.js';
import { rounded, sumOf } from './ranks.js';

export interface Mark {
  readonly verdict: Verdict;
  readonly score: number;
}

export interface Scored extends Mark {
  readonly student: string;
  readonly problem: string;
  readonly subtasks?: readonly (Mark & { readonly name: string })[];
  /** Some subtask got less than its points. A checker may do that to an output which it accepts. */
  readonly lacksPoints?: boolean;
  /** The whole minutes that the contest had run when it was sent. */
  readonly minute?: number;
}

/** What a student has earned on one problem. */
export interface Earned extends Scored {
  /** Where tries cost time: those that count, with the accepted one. */
  readonly tries?: number;
  /** In minutes, once the problem is solved. */
  readonly penalty?: number;
}

export interface Scoring {
  readonly name: string;
  /** Otherwise a problem is solved or not, a score is a count of solved problems, and penalty minutes break ties. */
  readonly hasPoints: boolean;
  /** The submission that decides, with what all of them earn together. Requires: they are oldest first. */
  readonly earnedBy: <One extends Scored>(submissions: readonly One[]) => (One & Earned) | undefined;
  /** For the students, under the scoreboard. */
  readonly explanation: string;
  readonly sumTitle: string;
  readonly cellText: (earned: Earned) => string;
  readonly spreadsheetCell: (earned: Earned) => number | undefined;
  /** For the student's own list of problems. */
  readonly ownTitle: string;
  readonly ownText: (earned: Earned | undefined, maxScore: number) => string;
}

const MINUTES_FOR_A_REJECTION = 20;

/** Of those with the highest score, the first. */
const highest = <One extends Mark>(marks: readonly One[]): One | undefined =>
  marks.toSorted((one, other) => other.score - one.score)[0];

const totalOf = (marks: readonly Mark[] = []): number => sumOf(marks.map(({ score }) => score));

function bestOfEachSubtask<One extends Scored>(submissions: readonly One[]): One | undefined {
  const best = highest(submissions);
  // A package may take the least or the mean of its groups. Such scores cannot be put together from parts.
  const parts = submissions
    .filter(({ score, subtasks }) => Math.abs(totalOf(subtasks) - score) < 1e-5)
    .flatMap(({ subtasks = [] }) => subtasks);
  const subtasks = [...new Set(parts.map(({ name }) => name))].map((name) =>
    highest(parts.filter((part) => part.name === name))!,
  );
  if (!best || totalOf(subtasks) <= best.score) return best;
  const isPassed = (name: string): boolean => parts.some((part) => part.name === name && part.verdict === 'AC');
  const verdict = subtasks.find(({ name }) => !isPassed(name))?.verdict ?? 'AC';
  return { ...best, verdict, score: totalOf(subtasks), subtasks };
}

function firstAccepted<One extends Scored>(submissions: readonly One[]): (One & Earned) | undefined {
  const tries = submissions
    .filter(({ verdict }) => verdict !== 'CE' && verdict !== 'JE')
    .map((one): One => (one.verdict === 'AC' && one.lacksPoints ? { ...one, verdict: 'WA' } : one));
  const rejected = tries.findIndex(({ verdict }) => verdict === 'AC');
  const accepted = tries[rejected];
  if (!accepted) return tries[0] && { ...tries.at(-1)!, score: 0, tries: tries.length };
  const penalty = (accepted.minute ?? 0) + MINUTES_FOR_A_REJECTION * rejected;
  return { ...accepted, score: 1, tries: rejected + 1, penalty };
}

const triesText = ({ tries = 0 }: Earned): string => counted(tries, 'try', 'tries');
const pointsText = (earned: Earned | undefined, maxScore: number): string =>
  `${rounded(earned?.score ?? 0)} of ${maxScore}`;

const POINTS = { hasPoints: true, sumTitle: 'Score', spreadsheetCell: ({ score }: Earned): number => sumOf([score]) };

export const SCORING_NAMES = ['best', 'ioi', 'icpc'] as const;
export type ScoringName = (typeof SCORING_NAMES)[number];

export const SCORINGS: Readonly<Record<ScoringName, Scoring>> = {
  best: {
    ...POINTS,
    name: 'best',
    earnedBy: highest,
    explanation: 'The best submission for each problem counts.',
    cellText: ({ verdict, score }) => (verdict === 'JE' ? 'JE' : `${rounded(score)} ${verdict}`),
    ownTitle: 'Your best score',
    ownText: pointsText,
  },
  ioi: {
    ...POINTS,
    name: 'ioi',
    earnedBy: bestOfEachSubtask,
    explanation: 'For each subtask, the best score of all submissions counts.',
    cellText: ({ score }) => String(rounded(score)),
    ownTitle: 'Your score',
    ownText(earned, maxScore) {
      const { subtasks = [] } = earned ?? {};
      const parts = subtasks.filter(({ score }) => score > 0).map(({ name, score }) => `${name}: ${rounded(score)}`);
      return pointsText(earned, maxScore) + (subtasks.length > 1 && parts.length > 0 ? ` (${parts.join(', ')})` : '');
    },
  },
  icpc: {
    name: 'icpc',
    hasPoints: false,
    earnedBy: firstAccepted,
    explanation: `More solved problems win, and then a smaller penalty. “AC 47+${MINUTES_FOR_A_REJECTION}” is a problem that was solved after 47 minutes, with ${MINUTES_FOR_A_REJECTION} more for each rejected try before that. A compile error costs nothing.`,
    sumTitle: 'Solved',
    cellText(earned) {
      const { minute = 0, penalty } = earned;
      if (penalty === undefined) return triesText(earned);
      return penalty > minute ? `AC ${minute}+${penalty - minute}` : `AC ${minute}`;
    },
    spreadsheetCell: ({ penalty }) => penalty,
    ownTitle: 'Your result',
    ownText(earned) {
      if (earned?.penalty === undefined) return earned ? `Not solved, after ${triesText(earned)}` : 'Not solved';
      return `Solved in ${triesText(earned)}, with a penalty of ${earned.penalty} min`;
    },
  },
};
