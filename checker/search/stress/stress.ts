import { acceptedBy, type Batch, type Source, type TestData, type TestInput } from '../../judging/package.js';
import { Refusal } from '../../common/refusal.js';
import { shapeSource } from '../../packages/shape/shape-source.js';
import { AtLimits, canRunAlone } from './at-limits.js';
import { Coverage } from './coverage.js';
import type { Generator, GeneratorCall } from './generator.js';
import { planShrinking, type ShrinkPlan } from './open-failure.js';
import { Pacer, type BatchTrial } from './pacer.js';
import { refine, type Refined, type RefineOptions, type Shrinkage, type Stage } from './refine.js';
import { batchNumber, TrialLoop, WHOLE, type Find, type Shard } from './trial-loop.js';
import type { SavedGuess } from '../guess/saved-guess.js';
import type { Subject, Trial } from '../../judging/judge/trials.js';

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
  /** The package's shape is a guess, and no validator confirms its inputs. */
  readonly savedGuess?: SavedGuess;
  /** A very short search goes on for a moment, until it has compared so many inputs. */
  readonly leastInputs?: number;
  /** The one input to try, in place of a search. */
  readonly start?: TestInput;
  /** Ends the search after so many batches, which unlike a time is the same on every machine. */
  readonly maxBatches?: number;
}

export interface Counterexample extends Refined, Omit<ShrinkPlan, 'stages'> {
  readonly batch: number;
  /** As it was found. */
  readonly original: TestData;
  /** It is one of the generator's own inputs. */
  readonly isGenerated: boolean;
  /** How the generator made this input, or else the original. */
  readonly call?: GeneratorCall;
  /** Where the input rests on a guessed shape: a clause for each thing that none of the shape's examples had. */
  readonly novelties: readonly string[];
}

/** Under a guessed shape, "no step makes it smaller" is a guess too. */
export function shrinkageOf({
  shrinkage,
  guess,
  isWithinExamples,
}: Counterexample): Shrinkage | 'guessed' | 'within-examples' {
  if (shrinkage !== 'shrunk') return shrinkage;
  return isWithinExamples ? 'within-examples' : typeof guess === 'object' ? 'guessed' : shrinkage;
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

/** With a guessed shape, the search begins among inputs that are like the examples. */
const WITHIN_EXAMPLES = { share: 0.4, mostSeconds: 30 };
const OVERTIME = { timesTheSeconds: 20, mostSeconds: 5 };

/** An input from a file may be one that was too large for the model when it was found. */
async function tryGiven(subject: Subject, start: TestInput): Promise<Trial> {
  if (start.answer) return subject.tryThoroughly(start);
  const run = await subject.answers.ask(start.input);
  if ('answer' in run) return subject.tryThoroughly({ ...start, answer: run.answer });
  if (!canRunAlone(subject)) throw new Refusal(run.message);
  const alone = await subject.tryThoroughly({ input: start.input });
  if (alone.verdict !== 'AC') return alone;
  throw new Refusal(`${run.message}\nThe solution ends normally on this input, but its output cannot be checked.`);
}

/** The searches of one campaign. They share its time, its coverage, and what it has learnt about the model. */
class Campaign {
  readonly coverage = new Coverage();
  private readonly pacer: Pacer;
  private readonly startedMs = performance.now();

  constructor(
    private readonly subject: Subject,
    private readonly options: StressOptions,
  ) {
    this.pacer = new Pacer(subject, this.coverage);
  }

  get seconds(): number {
    return (performance.now() - this.startedMs) / 1000;
  }

  async find(): Promise<Find | undefined> {
    const { start, generator, maxBatches, seconds, leastInputs = 0 } = this.options;
    const { inputs, manifest } = this.subject.problem;
    const source = start || generator ? undefined : inputs.source;
    if (!start && !generator && !source)
      throw new Refusal(`${manifest.id} cannot make inputs of its own: give --shape or --generator`);
    const main = this.loopOf(async (index, step) => {
      const trial = await (source ? this.trialFrom(source, index) : this.ownTrial(index, step));
      this.coverage.add(step, trial, trial?.batch);
      return trial;
    });
    if (start) return main.until(1, { most: 1 });
    const steps = { most: maxBatches };
    const overtime = 1 + Math.min(OVERTIME.timesTheSeconds, OVERTIME.mostSeconds / seconds);
    const hasEnough = (): boolean => this.coverage.compared >= leastInputs;
    const beforeLargest = Math.min(LARGEST.afterShare, LARGEST.afterSeconds / seconds);
    return (
      (source && (await this.withinExamples())) ??
      (source?.largest && ((await main.until(beforeLargest, steps)) ?? (await this.atLimits(source)))) ??
      (await main.until(1, steps)) ??
      main.until(overtime, { ...steps, hasEnough })
    );
  }

  private loopOf(
    trialAt: (index: number, step: number) => Promise<Trial | undefined>,
    atOnce = this.options.stepsAtOnce ?? this.subject.runner.jobs,
  ): TrialLoop {
    const { seconds, shard = WHOLE } = this.options;
    const share = (): number => this.seconds / seconds;
    return new TrialLoop(this.subject.runner, atOnce, this.coverage, share, (step) =>
      trialAt(batchNumber(shard, step), step),
    );
  }

  /** From the user's generator, or the one given input. */
  private async ownTrial(index: number, step: number): Promise<BatchTrial> {
    const { start, generator, seed } = this.options;
    if (start) return tryGiven(this.subject, start);
    // Later inputs are validated only when they matter, which saves a process a run.
    return this.subject.try(await generator!.test(seed + index, step === 0));
  }

  private async trialFrom(source: Source, index: number): Promise<BatchTrial | undefined> {
    const { subject, coverage } = this;
    const limits = source.limitsOf?.(subject.subtask, index);
    const make = async (): Promise<Batch | undefined> => {
      const batch = await source.batch(subject.subtask, this.options.seed, index);
      if (batch) coverage.drawn++;
      if (!batch || batch.replacesRefused) coverage.refuse(limits?.size, batch !== undefined);
      return batch;
    };
    if (limits) return this.pacer.trial(limits, make);
    const batch = await make();
    return batch && { ...(await subject.try(batch.data)), batch };
  }

  private async withinExamples(): Promise<Find | undefined> {
    const { savedGuess, seconds, seed } = this.options;
    if (!savedGuess) return undefined;
    const { problem, subtask } = this.subject;
    const source = shapeSource(savedGuess.seen, () => acceptedBy(problem.inputs, subtask));
    return this.loopOf(async (index) => {
      const trial = await this.pacer.trial(source.limitsOf!(subtask, index), () => source.batch(subtask, seed, index));
      if (trial) this.coverage.count(trial);
      return trial;
    }).until(Math.min(WITHIN_EXAMPLES.share, WITHIN_EXAMPLES.mostSeconds / seconds));
  }

  private atLimits({ largest, sizeOf }: Source): Promise<Find | undefined> {
    const { subject, coverage, options } = this;
    const limits = new AtLimits(subject, coverage, this.pacer);
    return this.loopOf(async (index) => {
      const input = await largest!(subject.subtask, options.seed, index);
      if (!input) coverage.refusedAtLimits++;
      const trial = input && (await limits.trial(input, sizeOf?.(subject.subtask, input) ?? 0));
      if (trial) coverage.addLargest(trial);
      return trial;
    }, subject.runner.jobs).until(this.seconds / options.seconds + LARGEST.share, LARGEST);
  }
}

async function noveltiesOf(input: Uint8Array, { guess }: Partial<ShrinkPlan>, saved?: SavedGuess): Promise<string[]> {
  const used = typeof guess === 'object' ? (await import('../guess/saved-guess.js')).guessIn(guess.file) : saved;
  return used?.whatIsNew(input) ?? [];
}

/** Looks for an input on which the solution fails, and shrinks it. After Ctrl-C it returns what it has. */
export async function stress(subject: Subject, options: StressOptions): Promise<StressResult> {
  const { generator, start, seed, shard = WHOLE, guesses = false, savedGuess } = options;
  const campaign = new Campaign(subject, options);
  const found = await campaign.find();
  const { coverage, seconds } = campaign;
  if (!found) return { coverage, seconds };
  const batch = batchNumber(shard, found.step);
  if (!start) await generator?.requireValid(seed + batch, found.trial.data.input);
  const laterSeeds = Array.from({ length: MORE_SEEDS }, (_, more) => seed + batchNumber(shard, found.step + 1 + more));
  const original = found.trial.data;
  let plan: Partial<ShrinkPlan> = {};
  const stages = async (): Promise<readonly Stage[]> =>
    (plan = await planShrinking(subject, found.trial, { generator, seed, laterSeeds, guesses, savedGuess })).stages;
  const refined = await refine(subject, found.trial, stages, options);
  const ownCall = generator?.callFor(refined.data.input);
  const counterexample: Counterexample = {
    ...refined,
    batch,
    original,
    guess: plan.guess,
    missedRule: plan.missedRule,
    isWithinExamples: plan.isWithinExamples,
    call: ownCall ?? generator?.callFor(original.input),
    isGenerated: ownCall !== undefined,
    novelties: ownCall ? [] : await noveltiesOf(refined.data.input, plan, savedGuess),
  };
  return { coverage, seconds, counterexample };
}
