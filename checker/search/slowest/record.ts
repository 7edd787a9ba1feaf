/** The slowest input so far. Noise only ever adds to a run, so a gain is believed only if every run of it shows the gain. */
import { digest } from '../../common/cache.js';
import type { InputPattern, Judgement, TestInput } from '../../judging/package.js';
import type { Gauge, GaugeReading } from './gauge.js';

/** Where an input comes from. */
export interface Origin {
  /** How it differs from a random input, in one phrase for each difference. */
  readonly structure: readonly string[];
  /** The name of the package's test that it is, or began as. */
  readonly test?: string;
  /** How many small changes were made to it after that. */
  readonly edits: number;
}

export interface Attempt extends Origin {
  readonly data: TestInput;
  readonly pattern?: InputPattern;
}

export interface Measured extends Attempt {
  readonly readings: GaugeReading[];
}

export interface Failure extends Judgement, Origin {
  readonly input: Uint8Array;
}

const LEAST_GAIN = 1.05;
const RUNS_TO_BELIEVE = 2;
/** From this gain on, the holder of the record need not run again. */
const CLEAR_GAIN = 2;
/** An input that goes over the limit runs once more, for long enough to show this many times the usual time. */
const RATIO_TO_SHOW = 15;

/** The median. If two readings are in the middle, it is the lower one. */
export const middleOf = (readings: readonly GaugeReading[]): GaugeReading =>
  readings.toSorted((one, other) => one.value - other.value)[(readings.length - 1) >> 1]!;

export class RecordBook {
  best: Measured | undefined;
  /** The first failure that happened twice on one input. */
  failure: Failure | undefined;
  /** The value of a usual input, once that is known. */
  usualValue = 0;
  runs = 0;
  private readonly seen = new Set<string>();

  constructor(
    readonly gauge: Gauge,
    private readonly secondsLeft: () => number,
  ) {}

  get isOverLimit(): boolean {
    return this.best !== undefined && middleOf(this.best.readings).isOverLimit;
  }

  beats(value: number, other: number): boolean {
    return value > LEAST_GAIN * other + this.gauge.grain;
  }

  /** Whether the input is met for the first time. */
  isNew(input: Uint8Array): boolean {
    const key = digest([input]);
    if (this.seen.has(key)) return false;
    this.seen.add(key);
    return true;
  }

  /** One run. A failed one has no reading, and is kept as the failure if it fails again. */
  async read({ data, structure, test, edits }: Attempt, seconds?: number): Promise<GaugeReading | undefined> {
    const reading = await this.gauge.read(data, seconds);
    this.runs++;
    if (!reading?.failure) return reading;
    if (this.failure) return undefined;
    const again = await this.gauge.read(data);
    this.runs++;
    if (again?.failure) this.failure = { ...again.failure, input: data.input, structure, test, edits };
    return again?.failure ? undefined : again;
  }

  /** Measures an input, and makes it the best if it is clearly slower. Returns its reading. */
  async enter(attempt: Attempt): Promise<GaugeReading | undefined> {
    const first = await this.read(attempt);
    if (!first) return undefined;
    const challenger = { ...attempt, readings: [first] };
    const holder = (this.best ??= challenger);
    const isAhead = (): boolean =>
      challenger.readings.every(
        ({ value, isOverLimit }) => isOverLimit || this.beats(value, middleOf(holder.readings).value),
      );
    while (isAhead() && challenger.readings.length < RUNS_TO_BELIEVE) {
      const next = await this.read(attempt, first.isOverLimit ? this.secondsPastLimit() : undefined);
      if (!next) return undefined;
      // A second run that is cut later says more than the first.
      if (first.isCut && next.isOverLimit) challenger.readings[0] = next;
      challenger.readings.push(next);
    }
    const reading = middleOf(challenger.readings);
    // The machine may have become slower since the holder ran.
    if (isAhead() && !reading.isOverLimit && reading.value < CLEAR_GAIN * middleOf(holder.readings).value) {
      const now = await this.read(holder);
      if (now) holder.readings.push(now);
      if (now && !this.beats(reading.value, now.value)) return reading;
    }
    if (isAhead()) this.best = challenger;
    return reading;
  }

  private secondsPastLimit(): number {
    const wanted = this.gauge.isTime ? (RATIO_TO_SHOW * this.usualValue) / 1000 : 0;
    return Math.max(this.gauge.limitSeconds, Math.min(wanted, this.secondsLeft()));
  }
}
