import { formatAmount } from '../../problem/text.js';
import type { Verdict } from '../../problem/verdict.js';
import type { Contestant } from '../judge/contestants.js';
import type { Usage } from '../judge/results.js';
import { runTest } from '../judge/run-test.js';
import type { Limits, Package, Scale } from '../package.js';
import { Refusal } from '../refusal.js';
import type { Runner } from '../run/runner.js';
import { sizeToTry } from './sizes.js';

export interface GapPoint extends Usage {
  readonly size: number;
  readonly verdict: Verdict;
}

export interface GapResult {
  readonly solution: string;
  /** The largest size that passed, below the smallest that failed. 0 if none passed. */
  readonly largestSize: number;
  /** It passed the ceiling, so `largestSize` means "at least". */
  readonly atLeast: boolean;
  /** Of the smallest failure; `AC` if there was none. */
  readonly verdict: Verdict;
  readonly message: string;
  /** It failed for a reason other than time or memory, on an input that the standard subtask allows. */
  readonly isFaulty: boolean;
  /** By rising size. */
  readonly points: readonly GapPoint[];
}

export interface Gap {
  readonly problem: string;
  readonly family: string;
  readonly unit: string;
  readonly ceiling: number;
  readonly timeLimitSeconds: number;
  readonly results: readonly GapResult[];
}

export interface GapOptions {
  readonly limits: Limits;
  /** Lowers the problem's own ceiling. */
  readonly maxSize?: number;
}

async function isStandard(problem: Package, input: Uint8Array): Promise<boolean> {
  const validation = await problem.validate(input);
  return validation.kind !== 'invalid' && validation.subtasks.includes(problem.standardSubtask);
}

async function grow(
  runner: Runner,
  problem: Package,
  scale: Scale,
  contestant: Contestant,
  limits: Limits,
): Promise<GapResult> {
  const solution = contestant.program.name;
  if (!('build' in contestant)) {
    return {
      solution,
      largestSize: 0,
      atLeast: false,
      verdict: 'CE',
      message: contestant.compileError,
      isFaulty: true,
      points: [],
    };
  }
  const points: GapPoint[] = [];
  let passed: number | undefined;
  let failed: { size: number; verdict: Verdict; message: string } | undefined;
  let isFaulty = false;
  for (let size = sizeToTry(scale); size !== undefined; size = sizeToTry(scale, passed, failed?.size)) {
    runner.onProgress({ activity: `Timing ${solution} at ${formatAmount(size)} ${scale.unit}` });
    const data = await scale.draw(size);
    const { verdict, message, run } = await runTest(runner, problem, contestant.build, data, limits);
    points.push({ size, verdict, cpuMs: run.cpuMs, wallMs: run.wallMs, memoryKiB: run.memoryKiB });
    if (verdict === 'AC') passed = size;
    else failed = { size, verdict, message };
    if (verdict === 'JE') break;
    if (!['AC', 'TLE', 'MLE'].includes(verdict)) isFaulty ||= await isStandard(problem, data.input);
  }
  return {
    solution,
    largestSize: passed ?? 0,
    atLeast: failed === undefined,
    verdict: failed?.verdict ?? 'AC',
    message: failed?.message ?? '',
    isFaulty,
    points: points.sort((one, other) => one.size - other.size),
  };
}

/** Grows the problem's hard family until each solution fails, checking its answer at every size. */
export async function measureGap(
  runner: Runner,
  problem: Package,
  contestants: readonly Contestant[],
  { limits, maxSize = Infinity }: GapOptions,
): Promise<Gap> {
  if (!problem.scale) throw new Refusal(`${problem.id} has no family of growing inputs, so it has no gap to measure`);
  const scale = { ...problem.scale, max: Math.min(problem.scale.max, maxSize) };
  if (scale.max < scale.min) throw new Refusal(`--max-size must be at least ${scale.min}, got ${maxSize}`);
  return {
    problem: problem.id,
    family: scale.family,
    unit: scale.unit,
    ceiling: scale.max,
    timeLimitSeconds: limits.timeSeconds,
    results: await runner.schedule.map(contestants, (contestant) => grow(runner, problem, scale, contestant, limits)),
  };
}
