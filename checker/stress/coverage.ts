import { isBlank } from '../../problem/reader.js';
import { counted, formatAmount } from '../../problem/text.js';
import type { Batch } from '../package.js';
import { DistinctCounter } from './distinct.js';
import type { Trial } from '../judge/trials.js';

/** Enumeration never gets this far, so larger sizes need no count of their own. */
const MAX_COUNTED_SIZE = 100_000;

/** What a search has tried, in memory that does not grow with its length. */
export class Coverage {
  runs = 0;
  cases = 0;
  bytes = 0;
  /** Of the runs, those on the largest inputs, whose answers were not checked. */
  largestRuns = 0;
  /** The largest size at which the model gave an answer, and what kept it from larger sizes or values. */
  answeredSize: number | undefined;
  modelLimit: 'slow' | 'crash' | undefined;
  /** Inputs of a shape that the validator has refused. */
  refused = 0;
  /** Some answer was more than white space. */
  hasSeenAnswer = false;
  /** Every case up to this size was tried. */
  completeUpTo: number | undefined;
  private readonly inputs = new DistinctCounter();
  private readonly casesBySize = new Map<number, number>();
  /** Steps end out of order, and one counts towards `completeUpTo` only when all before it have ended. */
  private readonly endedEarly = new Map<number, number | undefined>();
  private nextInOrder = 0;

  /** How many of the inputs differed. */
  get distinct(): number {
    return Math.min(this.runs, this.inputs.count);
  }

  get distinctIsEstimate(): boolean {
    return this.inputs.isEstimate;
  }

  /** "150 inputs", or "150 inputs (only 9 different)" */
  describeInputs(): string {
    const all = counted(this.runs, 'input');
    if (this.distinctIsEstimate) return `${all} (about ${formatAmount(this.distinct)} different)`;
    return this.distinct === this.runs
      ? all
      : `${all} (${2 * this.distinct < this.runs ? 'only ' : ''}${formatAmount(this.distinct)} different)`;
  }

  /** A step that was skipped has no trial. */
  add(step: number, trial?: Trial, { sizes, completesSize }: Partial<Batch> = {}): void {
    if (trial) this.count(trial, sizes?.length);
    if (trial?.isAnswered && trial.data.answer.some((byte) => !isBlank(byte))) this.hasSeenAnswer = true;
    for (const size of sizes ?? []) {
      if (size <= MAX_COUNTED_SIZE) this.casesBySize.set(size, (this.casesBySize.get(size) ?? 0) + 1);
    }
    this.endedEarly.set(step, completesSize);
    for (; this.endedEarly.has(this.nextInOrder); this.endedEarly.delete(this.nextInOrder++)) {
      this.completeUpTo = this.endedEarly.get(this.nextInOrder) ?? this.completeUpTo;
    }
  }

  addLargest(trial: Trial): void {
    this.largestRuns++;
    this.count(trial);
  }

  private count({ data }: Trial, cases = 1): void {
    this.runs++;
    this.inputs.add(data.input);
    this.cases += cases;
    this.bytes += data.input.length;
  }

  casesLargerThan(size: number): number {
    return [...this.casesBySize].reduce((left, [own, count]) => (own <= size ? left - count : left), this.cases);
  }
}
