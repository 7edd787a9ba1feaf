import type { Build } from '../build/builder.js';
import type { JudgedRun } from '../judge/failures.js';
import type { Limits, Package, TestData } from '../package.js';
import { Refusal } from '../refusal.js';
import type { Runner } from '../run/runner.js';

export interface Trial extends JudgedRun {
  readonly data: TestData;
}

/** One solution of one problem, ready to be tried on inputs. */
export class Subject {
  constructor(
    readonly runner: Runner,
    readonly problem: Package,
    readonly build: Build,
    readonly limits: Limits,
    readonly subtask: string,
  ) {}

  async try(data: TestData): Promise<Trial> {
    const judged = await this.problem.protocol.run(this.runner, this.build, data, this.limits);
    if (judged.verdict === 'JE') throw new Refusal(`${judged.message}\nThis is no fault of the solution.`);
    return { ...judged, data };
  }
}

/** Shrinking must not slide from one fault to another. */
export function isSameKind(one: Trial, other: Trial): boolean {
  return (
    one.verdict === other.verdict &&
    (one.verdict !== 'RE' || JSON.stringify(one.run.exit) === JSON.stringify(other.run.exit))
  );
}

export class OutOfTime extends Error {}

const BUDGET_SECONDS = 60;
/** Each step towards a smaller timeout costs a whole time limit. */
const TIMEOUT_BUDGET_IN_LIMITS = 8;
const MIN_TIMEOUT_BUDGET_SECONDS = 5;

/** The smallest failure so far. It outlives whatever ends the shrinking: the budget, or Ctrl-C. */
export class Shrinking {
  private readonly endsAtMs: number;

  constructor(
    readonly subject: Subject,
    public best: Trial,
    budgetSeconds?: number,
  ) {
    const forTimeout = Math.max(MIN_TIMEOUT_BUDGET_SECONDS, TIMEOUT_BUDGET_IN_LIMITS * subject.limits.timeSeconds);
    this.endsAtMs =
      performance.now() + 1000 * (budgetSeconds ?? (best.verdict === 'TLE' ? forTimeout : BUDGET_SECONDS));
  }

  /** Throws `OutOfTime` once the budget is spent. */
  keepGoing(): void {
    if (performance.now() > this.endsAtMs) throw new OutOfTime();
    const activity = `Found ${this.best.verdict}; shrinking the input, now ${this.best.data.input.length} bytes (Ctrl-C keeps it)`;
    this.subject.runner.onProgress({ activity });
  }

  /** Takes the input as the best if it fails in the same way. */
  async offer(data: TestData): Promise<boolean> {
    this.keepGoing();
    const trial = await this.subject.try(data);
    if (!isSameKind(trial, this.best)) return false;
    this.best = trial;
    return true;
  }
}
