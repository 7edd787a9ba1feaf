/** Turns a failure into a counterexample: makes sure of it, shrinks it, and names the case at fault. */
import type { Candidate } from '../package.js';
import { Refusal } from '../refusal.js';
import { blameCase } from './blame.js';
import { OutOfTime, Shrinker } from './shrinker.js';
import { isSameKind, type Subject, type Trial } from '../judge/trials.js';

/**
 * `smallest`: every smaller case passes; `shrunk`: no step makes it smaller; `more-seeds`: the smallest that the generator gave;
 * `cut-short`: the budget or Ctrl-C ended the shrinking; `none`: it is as it was found.
 */
export type Shrinkage = 'smallest' | 'shrunk' | 'more-seeds' | 'cut-short' | 'none';

export interface Refined extends Trial {
  readonly shrinkage: Shrinkage;
  /** The same input has also passed, or failed in another way. */
  readonly flaky: boolean;
  /** The right working of the case at fault. */
  readonly working: readonly string[];
}

/** The input, taken apart, and what it will be called once no step helps. */
export interface Opened {
  readonly candidate: Candidate;
  readonly shrinkage: Shrinkage;
}

export interface RefineOptions {
  /** False where any failing input will do. */
  readonly shrinks?: boolean;
  /** For shrinking, in place of the usual budget. */
  readonly budgetSeconds?: number;
}

const REPEATS_BEFORE_SHRINKING = 2;
const REPEATS_AFTER = 4;

async function repeats(subject: Subject, trial: Trial, wanted: number): Promise<boolean> {
  const times = trial.verdict === 'TLE' ? 1 : wanted;
  const again = await subject.runner.schedule.map(Array<Trial>(times).fill(trial), (same) => subject.again(same));
  return again.every((other) => isSameKind(other, trial));
}

/** An input that was too large for the model may be small enough by now. */
async function withAnswer(subject: Subject, trial: Trial): Promise<Trial> {
  const run = trial.isAnswered ? undefined : await subject.answers.ask(trial.data.input);
  return run && 'answer' in run ? { ...trial, data: { ...trial.data, answer: run.answer }, isAnswered: true } : trial;
}

export async function refine(
  subject: Subject,
  found: Trial,
  open: () => Promise<Opened | undefined>,
  options: RefineOptions,
): Promise<Refined> {
  let result: Refined = { ...found, shrinkage: 'none', flaky: false, working: [] };
  let shrinker: Shrinker | undefined;
  // A failure in hand is never given up: not for the budget, for Ctrl-C, or for a helper that fails on some other input.
  const keepingFailure = (error: unknown): undefined => {
    if (error instanceof OutOfTime || error instanceof Refusal || subject.runner.signal.aborted) return undefined;
    throw error;
  };
  try {
    const flaky = !(await repeats(subject, found, REPEATS_BEFORE_SHRINKING));
    result = { ...result, flaky };
    const opened = flaky || options.shrinks === false ? undefined : await open();
    if (!opened) return result;
    shrinker = new Shrinker(subject, found, opened.candidate, options.budgetSeconds);
    await shrinker.shrink();
    const shrinkage = shrinker.isSmallest ? 'smallest' : opened.shrinkage;
    result = {
      ...shrinker.best,
      shrinkage,
      flaky: !(await repeats(subject, shrinker.best, REPEATS_AFTER)),
      working: [],
    };
  } catch (error) {
    keepingFailure(error);
    result = { ...(shrinker?.best ?? found), shrinkage: 'cut-short', flaky: false, working: [] };
  }
  result = { ...result, ...(await withAnswer(subject, result).catch(keepingFailure)) };
  return { ...result, ...(await blameCase(subject, result, shrinker?.current.cases).catch(keepingFailure)) };
}
