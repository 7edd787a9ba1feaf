import { counted } from '../../problem/text.js';
import { BATCHES_A_ROUND, type Batch } from '../package.js';
import type { Coverage } from './coverage.js';
import type { Subject, Trial } from './trials.js';

/** Part `index` of `count`. Numbering the parts from 0 or from 1 comes to the same. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };

/** The number of the batch that a shard runs at its own step, from 0. */
export function batchNumber({ index, count }: Shard, step: number): number {
  const round = Math.floor(step / BATCHES_A_ROUND) * count + ((index + count - 1) % count);
  return round * BATCHES_A_ROUND + (step % BATCHES_A_ROUND);
}

export interface SearchPlan {
  readonly seconds: number;
  /** Without it, the search goes on until the time is up. */
  readonly maxSteps?: number;
  batchAt(step: number): Promise<Batch>;
}

/**
 * Runs batches until one fails. Steps are started in order and each one started is finished, so the lowest that fails is
 * always among them, however many jobs there are. That holds for a fault of the generator or reference too, which is thrown.
 */
export async function search(
  subject: Subject,
  plan: SearchPlan,
  coverage: Coverage,
): Promise<{ step: number; trial: Trial } | undefined> {
  const { runner } = subject;
  const startedMs = performance.now();
  const share = (): number => (performance.now() - startedMs) / (1000 * plan.seconds);
  const ends: ({ step: number; trial: Trial } | { step: number; error: unknown })[] = [];
  let nextStep = 0;

  const work = async (): Promise<void> => {
    while (ends.length === 0 && nextStep < (plan.maxSteps ?? Infinity) && (nextStep === 0 || share() < 1)) {
      const step = nextStep++;
      try {
        const batch = await plan.batchAt(step);
        const trial = await subject.try(batch.data);
        coverage.add(step, batch);
        if (trial.verdict !== 'AC') ends.push({ step, trial });
        runner.onProgress({
          activity: `Searching: ${counted(coverage.runs, 'input')} tried`,
          share: Math.min(1, share()),
        });
      } catch (error) {
        ends.push({ step, error });
      }
    }
  };
  await Promise.all(Array.from({ length: runner.jobs }, work));

  const inOrder = ends.sort((one, other) => one.step - other.step);
  // After Ctrl-C the errors say only that, and a failure found in the meantime is worth keeping.
  const [first] = runner.signal.aborted ? inOrder.filter((end) => 'trial' in end) : inOrder;
  if (first && 'error' in first) throw first.error;
  return first;
}
