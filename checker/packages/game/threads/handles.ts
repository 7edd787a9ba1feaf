/** A game's jobs as the main thread sees them. */
import type { Jobs } from '../jobs/jobs.js';

/** The methods that may be called from another thread. */
const METHODS = {
  describer: ['describe', 'statementParts'],
  examiner: ['validate', 'answer', 'check'],
  solver: ['faultInInput', 'solve'],
  referee: ['openInput', 'hear', 'rule'],
  testMaker: ['plan', 'plannedTest', 'mixedTests', 'drawInput'],
  caseMaker: ['batch', 'split', 'join', 'simpler', 'explain'],
  fileFiller: ['outline', 'ofFamily', 'ofCases', 'edited'],
  inspector: ['bounds', 'survey', 'constantAnswers', 'junkOutputs', 'balancingInput'],
  tutor: ['traits', 'deal', 'view', 'tryMove', 'opponentTurn', 'inputFrom'],
} as const satisfies { [Job in keyof Jobs]: readonly (keyof Jobs[Job])[] };

export interface Call {
  readonly job: keyof Jobs;
  readonly method: string;
  readonly args: readonly unknown[];
}

type Remote<Method> = Method extends (...args: infer Args) => infer Result ? (...args: Args) => Promise<Result> : never;

/** One job, with each result as a promise. It is a plain object of functions, which need no `this`. */
export type Handle<Job extends keyof Jobs> = {
  readonly [Name in (typeof METHODS)[Job][number] & keyof Jobs[Job]]: Remote<Jobs[Job][Name]>;
};

export type Handles = { readonly [Job in keyof Jobs]: Handle<Job> };

export function handlesOf(send: (call: Call) => Promise<unknown>): Handles {
  const handleOf = (job: keyof Jobs): object =>
    Object.fromEntries(METHODS[job].map((method) => [method, (...args: unknown[]) => send({ job, method, args })]));
  return Object.fromEntries((Object.keys(METHODS) as (keyof Jobs)[]).map((job) => [job, handleOf(job)])) as Handles;
}
