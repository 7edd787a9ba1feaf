import type { Batch, Source, TestData, TestInput } from '../package.js';
import { Refusal } from '../refusal.js';
import { Coverage } from './coverage.js';
import type { Generator } from './generator.js';
import { stagesFor } from './open-failure.js';
import { Pacer } from './pacer.js';
import { refine, type Refined, type RefineOptions, type Shrinkage, type Stage } from './refine.js';
import { batchNumber, Search, WHOLE, type Find, type Shard } from './search.js';
import type { Guess } from '../shape/guess/guess.js';
import type { Subject, Trial } from '../judge/trials.js';

export interface StressOptions extends RefineOptions {
  readonly seconds: number;
  readonly seed: number;
  readonly shard?: Shard;
  /** Inputs to try side by side in the search. Default: the runner's jobs. */
  readonly stepsAtOnce?: number;
  /** In place of the package's own source of inputs. */
  readonly generator?: Generator;
  /** Where the inputs have no shape, shrinking may guess one. */
  readonly guesses?: boolean;
  /** The one input to try, in place of a search. */
  readonly start?: TestInput;
  /** Ends the search after so many batches, which unlike a time is the same on every machine. */
  readonly maxBatches?: number;
}

export interface Counterexample extends Refined {
  readonly batch: number;
  /** As it was found. */
  readonly original: TestData;
  /** The guessed shape that was used for shrinking, if no validator confirmed the result. A string says why no shape was found. */
  readonly guess?: Guess | string;
}

/** Under a guessed shape, "no step makes it smaller" is a guess too. */
export function shrinkageOf({ shrinkage, guess }: Counterexample): Shrinkage | 'guessed' {
  return typeof guess === 'object' && shrinkage === 'shrunk' ? 'guessed' : shrinkage;
}

export interface StressResult {
  readonly coverage: Coverage;
  /** Of the search alone. */
  readonly seconds: number;
  readonly counterexample?: Counterexample;
}

const MORE_SEEDS = 300;
/** The largest inputs come after most of the time, or after a few seconds of a long search, and get a small share of it. */
const LARGEST = { afterShare: 0.8, afterSeconds: 8, share: 0.1, least: 3, most: 24 };

/** An input from a file may be one that was too large for the model when it was found. */
async function tryGiven(subject: Subject, start: TestInput): Promise<Trial> {
  if (start.answer) return subject.try(start);
  const run = await subject.answers.ask(start.input);
  if ('answer' in run) return subject.try({ ...start, answer: run.answer });
  const alone = await subject.tryAlone(start.input);
  if (alone.verdict !== 'AC') return alone;
  throw new Refusal(`${run.message}\nThe solution ends normally on this input, but its output cannot be checked.`);
}

function trialsOf(
  subject: Subject,
  options: StressOptions,
  coverage: Coverage,
): (step: number) => Promise<Trial | undefined> {
  const { generator, start, seed, shard = WHOLE } = options;
  const { source } = subject.problem.inputs;
  if (!start && !generator && !source)
    throw new Refusal(`${subject.problem.manifest.id} cannot make inputs of its own: give --shape or --generator`);
  const pacer = new Pacer(subject, coverage);

  const trialAt = async (step: number): Promise<(Trial & { batch?: Batch }) | undefined> => {
    const index = batchNumber(shard, step);
    if (start) return tryGiven(subject, start);
    // Later inputs are validated only when they matter, which saves a process a run.
    if (generator) return subject.try(await generator.test(seed + index, step === 0));
    const make = async (): Promise<Batch | undefined> => {
      const batch = await source!.batch(subject.subtask, seed, index);
      if (!batch) coverage.refused++;
      return batch;
    };
    if (source!.reachOf) return pacer.trial(source!.reachOf(subject.subtask, index), make);
    const batch = await make();
    return batch && { ...(await subject.try(batch.data)), batch };
  };
  return async (step) => {
    const trial = await trialAt(step);
    coverage.add(step, trial, trial?.batch);
    return trial;
  };
}

async function search(subject: Subject, options: StressOptions, coverage: Coverage): Promise<Find | undefined> {
  const { runner, problem, subtask } = subject;
  const { seconds, seed, start, generator, shard = WHOLE } = options;
  const startedMs = performance.now();
  const share = (): number => (performance.now() - startedMs) / (1000 * seconds);
  const compared = new Search(
    runner,
    options.stepsAtOnce ?? runner.jobs,
    coverage,
    share,
    trialsOf(subject, options, coverage),
  );
  const steps = { most: start ? 1 : options.maxBatches };
  const largest: Source['largest'] = start || generator ? undefined : problem.inputs.source?.largest;
  if (!largest) return compared.until(1, steps);

  const alone = new Search(runner, runner.jobs, coverage, share, async (step) => {
    const input = await largest(subtask, seed, batchNumber(shard, step));
    const trial = input && (await subject.tryAlone(input));
    if (trial) coverage.addLargest(trial);
    return trial;
  });
  const turnsAt = Math.min(LARGEST.afterShare, LARGEST.afterSeconds / seconds);
  return (
    (await compared.until(turnsAt, steps)) ??
    (await alone.until(share() + LARGEST.share, LARGEST)) ??
    (await compared.until(1, steps))
  );
}

/** Looks for an input on which the solution fails, and shrinks it. After Ctrl-C it returns what it has. */
export async function stress(subject: Subject, options: StressOptions): Promise<StressResult> {
  const { generator, start, seed, shard = WHOLE } = options;
  const coverage = new Coverage();
  const startedMs = performance.now();
  const found = await search(subject, options, coverage);
  const seconds = (performance.now() - startedMs) / 1000;
  if (!found) return { coverage, seconds };
  const batch = batchNumber(shard, found.step);
  if (!start) await generator?.requireValid(seed + batch, found.trial.data.input);
  const laterSeeds = Array.from({ length: MORE_SEEDS }, (_, more) => seed + batchNumber(shard, found.step + 1 + more));
  const original = found.trial.data;
  let guess: Counterexample['guess'];
  const plan = async (): Promise<Stage[]> => {
    const planned = await stagesFor(subject, original.input, {
      generator,
      seed,
      laterSeeds,
      guesses: options.guesses ?? false,
    });
    guess = planned.guess;
    return planned.stages;
  };
  const refined = await refine(subject, found.trial, plan, options);
  return { coverage, seconds, counterexample: { ...refined, batch, original, guess } };
}
