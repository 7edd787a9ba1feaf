import type { Slowest } from '../slowest/slowest.js';
import { packageFor, type Audited } from './audited.js';
import { SEED, type TimeBudget } from './budget.js';
import type { Built } from './runs.js';

/** Returns undefined if no time is left. */
export async function searchSlowest(
  audited: Audited,
  budget: TimeBudget,
  { program, build }: Pick<Built, 'program' | 'build'>,
  seconds: number,
  subtask = audited.subtasks.at(-1)!,
): Promise<Slowest | undefined> {
  const { findSlowest } = await import('../slowest/slowest.js');
  const { runner, limits } = audited;
  const options = { subtask, limits, seconds, seed: SEED, measure: 'time' } as const;
  const startedMs = performance.now();
  const canStart = seconds > 0 && !runner.signal.aborted;
  const found = canStart ? await findSlowest(runner, packageFor(audited, subtask), build, options) : undefined;
  budget.records.push({
    solution: program.name,
    goal: 'slowness',
    inputs: found?.inputs ?? 0,
    seconds: (performance.now() - startedMs) / 1000,
    isCutShort: !found || runner.signal.aborted,
    cpuMs: found?.best?.cpuMs ?? undefined,
  });
  return found;
}
