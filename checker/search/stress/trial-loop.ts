import { setImmediate } from 'node:timers/promises';
import { counted } from '../../../problem/text.js';
import { BATCHES_A_ROUND } from '../../judging/package.js';
import type { Runner } from '../../programs/runner.js';
import type { Coverage } from './coverage.js';
import type { Trial } from '../../judging/judge/trials.js';

/** Part `index` of `count`. Numbering the parts from 0 or from 1 gives the same parts. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };
/** After so many steps in a row with nothing new to try, there is nothing left. */
const MAX_IDLE_STEPS = 3000;

/** The number of the batch that a shard runs at its own step, from 0. */
export function batchNumber({ index, count }: Shard, step: number): number {
  const round = Math.floor(step / BATCHES_A_ROUND) * count + ((index + count - 1) % count);
  return round * BATCHES_A_ROUND + (step % BATCHES_A_ROUND);
}

export interface Find {
  readonly step: number;
  readonly trial: Trial;
}

interface Ending {
  readonly least?: number;
  readonly most?: number;
  readonly hasEnough?: () => boolean;
}

/** A sequence of trials, which can be paused and continued. */
export class TrialLoop {
  private nextStep = 0;
  private idleSteps = 0;

  /** `trialAt` gives nothing for a step that is skipped. `share` is how much of the whole time has gone. */
  constructor(
    private readonly runner: Runner,
    private readonly stepsAtOnce: number,
    private readonly coverage: Coverage,
    private readonly share: () => number,
    private readonly trialAt: (step: number) => Promise<Trial | undefined>,
  ) {}

  /**
   * Goes on until a trial fails, `most` steps are done, it `hasEnough`, or `share` of the time has gone and `least` steps are done.
   * Steps are started in order and each one started is finished, so the lowest that fails is always among them, however many
   * jobs there are. That holds for a fault of the generator or reference too, which is thrown.
   */
  async until(share: number, { least = 1, most = Infinity, hasEnough }: Ending = {}): Promise<Find | undefined> {
    const { runner } = this;
    const ends: (Find | { step: number; error: unknown })[] = [];
    const goesOn = (): boolean =>
      ends.length === 0 &&
      !hasEnough?.() &&
      this.nextStep < most &&
      this.idleSteps < MAX_IDLE_STEPS &&
      (this.nextStep < least || this.share() < share);

    const work = async (): Promise<void> => {
      while (goesOn()) {
        const step = this.nextStep++;
        try {
          runner.signal.throwIfAborted();
          const trial = await this.trialAt(step);
          this.idleSteps = trial ? 0 : this.idleSteps + 1;
          if (!trial) await setImmediate();
          else if (trial.verdict !== 'AC') ends.push({ step, trial });
          runner.onProgress({
            activity: `Searching: ${counted(this.coverage.runs, 'input')} tried`,
            share: Math.min(1, this.share()),
          });
        } catch (error) {
          ends.push({ step, error });
        }
      }
    };
    await Promise.all(Array.from({ length: this.stepsAtOnce }, work));

    const inOrder = ends.sort((one, other) => one.step - other.step);
    // After Ctrl-C the errors say only that, and a failure found in the meantime is worth keeping.
    const [first] = runner.signal.aborted ? inOrder.filter((end) => 'trial' in end) : inOrder;
    if (first && 'error' in first) throw first.error;
    return first;
  }
}
