/** What `camp` or `serve` knows about one solution. The schemas are the stored format, so a change to them needs a new version of it. */
import { z } from 'zod';
import type { Limits, Package, Test } from '../../judging/package.js';
import type { ScoredProblem } from '../scores/scoreboard.js';

export interface ClassProblem extends ScoredProblem {
  readonly problem: Package;
  readonly tests: readonly Test[];
  readonly limits: Limits;
  /** It comes with grundy, so no user can have changed its checker. */
  readonly isCatalogued: boolean;
}

const VERDICT = z.enum(['AC', 'WA', 'PE', 'TLE', 'MLE', 'OLE', 'RE', 'CE', 'JE']);
export const TEXTS = ['input', 'expected', 'actual'] as const;

const KEPT_FAILURE = z.object({
  verdict: VERDICT,
  input: z.string(),
  expected: z.string(),
  actual: z.string(),
  /** The texts that were too long to keep, and have lost their middle. */
  abridged: z.array(z.enum(TEXTS)),
  explanation: z.string(),
  working: z.array(z.string()),
  flaky: z.boolean(),
  shrinkage: z.enum(['smallest', 'shrunk', 'more-seeds', 'cut-short', 'none']),
});

/** Where shrinking goes on: from `smallest`, or else from `test`, or else from the first test of the subtask that fails. */
const UNFINISHED = z.object({
  subtask: z.string(),
  test: z.string().optional(),
  smallest: z.object({ input: z.base64(), answer: z.base64(), origin: z.string().optional() }).optional(),
  roundsDone: z.int().nonnegative(),
});

export const ASSESSMENT = z.object({
  verdict: VERDICT,
  score: z.number(),
  message: z.string(),
  subtasks: z.array(z.object({ name: z.string(), verdict: VERDICT, score: z.number() })),
  counterexample: KEPT_FAILURE.optional(),
  /** Absent once the counterexample is final. */
  unfinished: UNFINISHED.optional(),
});

export type KeptFailure = z.infer<typeof KEPT_FAILURE>;
export type Unfinished = z.infer<typeof UNFINISHED>;
export type Assessment = z.infer<typeof ASSESSMENT>;

export const pointsOf = ({ problem }: ClassProblem, subtask: string): number =>
  problem.manifest.subtasks.find(({ name }) => name === subtask)!.points;

export const lacksPoints = (problem: ClassProblem, { name, score }: Assessment['subtasks'][number]): boolean =>
  score < pointsOf(problem, name) - 1e-5;
