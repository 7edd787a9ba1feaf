import type { Batch, TestData } from '../package.js';
import { Refusal } from '../refusal.js';
import { Coverage } from './coverage.js';
import type { Generator } from './generator.js';
import { batchNumber, search, WHOLE, type Shard } from './search.js';
import { CaseShrinker } from './shrink-cases.js';
import { shrinkText } from './shrink-text.js';
import { isSameKind, OutOfTime, Shrinking, type Subject, type Trial } from './trials.js';

export interface StressOptions {
  readonly seconds: number;
  readonly seed: number;
  readonly shard?: Shard;
  /** In place of the package's own cases. */
  readonly generator?: Generator;
  /** The one input to try, in place of a search. */
  readonly start?: TestData;
  /** Ends the search after so many batches, which unlike a time is the same on every machine. */
  readonly maxBatches?: number;
  /** False where any failing input will do. */
  readonly shrinks?: boolean;
  /** For shrinking, in place of the usual budget. */
  readonly budgetSeconds?: number;
}

/**
 * `smallest`: every smaller case passes; `shrunk`: no step makes it smaller; `more-seeds`: the smallest that the generator gave;
 * `cut-short`: the budget or Ctrl-C ended the shrinking; `none`: it is as it was found.
 */
export type Shrinkage = 'smallest' | 'shrunk' | 'more-seeds' | 'cut-short' | 'none';

export interface Counterexample extends Trial {
  readonly batch: number;
  readonly shrinkage: Shrinkage;
  /** The same input has also passed, or failed in another way. */
  readonly flaky: boolean;

  /** The right working of the case at fault. */
  readonly working: readonly string[];
}

export interface StressResult {
  readonly coverage: Coverage;
  /** Of the search alone. */
  readonly seconds: number;
  readonly counterexample?: Counterexample;
}

const REPEATS_BEFORE_SHRINKING = 2;
const REPEATS_AFTER = 4;
const MORE_SEEDS = 300;
const MAX_EXPLAINED_BYTES = 2000;

async function repeats(subject: Subject, trial: Trial, wanted: number): Promise<boolean> {
  const times = trial.verdict === 'TLE' ? 1 : wanted;
  const again = await subject.runner.schedule.map(Array<TestData>(times).fill(trial.data), (data) => subject.try(data));
  return again.every((other) => isSameKind(other, trial));
}

/** With no validator, only the generator is known to make valid inputs. Of equally short ones the earliest is kept. */
async function tryMoreSeeds(shrinking: Shrinking, generator: Generator, seeds: readonly number[]): Promise<void> {
  const { runner } = shrinking.subject;
  for (let first = 0; first < seeds.length; first += runner.jobs) {
    shrinking.keepGoing();
    const some = seeds.slice(first, first + runner.jobs);
    const inputs = await Promise.all(some.map((seed) => generator.input(seed)));
    for (const [index, input] of inputs.entries()) {
      if (input.length < shrinking.best.data.input.length)
        await shrinking.offer(await generator.withAnswer(some[index]!, input));
    }
  }
}

async function shrink(
  shrinking: Shrinking,
  { generator, seed, shard = WHOLE }: StressOptions,
  step: number,
): Promise<Shrinkage> {
  const { cases, hasValidator } = shrinking.subject.problem.inputs;
  if (cases) {
    const isSmallest = await new CaseShrinker(shrinking, cases).shrink();
    return isSmallest && cases.enumerationScope === undefined ? 'smallest' : 'shrunk';
  }
  if (hasValidator) return shrinkText(shrinking).then(() => 'shrunk');
  if (!generator) return 'none';
  const seeds = Array.from({ length: MORE_SEEDS }, (_, more) => seed + batchNumber(shard, step + 1 + more));
  return tryMoreSeeds(shrinking, generator, seeds).then(() => 'more-seeds');
}

async function workingOf({ problem }: Subject, { data, caseIndex }: Trial): Promise<string[]> {
  const { cases } = problem.inputs;
  if (!cases || caseIndex === undefined || data.input.length > MAX_EXPLAINED_BYTES) return [];
  return cases.explain((await cases.split(data.input))[caseIndex]!);
}

async function refine(subject: Subject, options: StressOptions, step: number, found: Trial): Promise<Counterexample> {
  const shrinking = new Shrinking(subject, found, options.budgetSeconds);
  const result = { shrinkage: 'none' as Shrinkage, flaky: false, working: [] as string[] };
  try {
    result.flaky = !(await repeats(subject, found, REPEATS_BEFORE_SHRINKING));
    if (!result.flaky && options.shrinks !== false) {
      result.shrinkage = await shrink(shrinking, options, step);
      result.flaky = !(await repeats(subject, shrinking.best, REPEATS_AFTER));
    }
    result.working = await workingOf(subject, shrinking.best);
  } catch (error) {
    // A failure in hand is never given up: not for the budget, for Ctrl-C, or for a helper that fails on some other input.
    if (!(error instanceof OutOfTime || error instanceof Refusal || subject.runner.signal.aborted)) throw error;
    result.shrinkage = 'cut-short';
  }
  return { ...shrinking.best, ...result, batch: batchNumber(options.shard ?? WHOLE, step) };
}

/** Looks for an input on which the solution fails, and shrinks it. After Ctrl-C it returns what it has. */
export async function stress(subject: Subject, options: StressOptions): Promise<StressResult> {
  const { generator, start, seed, shard = WHOLE } = options;
  const { cases } = subject.problem.inputs;
  const { id } = subject.problem.manifest;
  const batchAt = async (step: number): Promise<Batch> => {
    const batch = batchNumber(shard, step);
    if (start) return { data: start };
    if (!generator) return cases!.batch(subject.subtask, seed, batch);
    const input = await generator.input(seed + batch);
    // Later inputs are validated only when they matter, which saves a process a run.
    if (step === 0) await generator.requireValid(seed + batch, input);
    return { data: await generator.withAnswer(seed + batch, input) };
  };
  if (!start && !generator && !cases) throw new Refusal(`${id} cannot make inputs of its own: give --generator`);

  const coverage = new Coverage();
  const startedMs = performance.now();
  const found = await search(
    subject,
    { seconds: options.seconds, maxSteps: start ? 1 : options.maxBatches, batchAt },
    coverage,
  );
  const seconds = (performance.now() - startedMs) / 1000;
  if (!found) return { coverage, seconds };
  if (!start) await generator?.requireValid(seed + batchNumber(shard, found.step), found.trial.data.input);
  return { coverage, seconds, counterexample: await refine(subject, options, found.step, found.trial) };
}
