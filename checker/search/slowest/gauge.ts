/** Runs a solution on one input, and reads off what the search wants to raise. */
import type { Build } from '../../programs/build/builder.js';
import type { Usage } from '../../judging/judge/results.js';
import { Subject } from '../../judging/judge/trials.js';
import type { Judgement, Limits, Package, TestInput } from '../../judging/package.js';
import { Refusal } from '../../common/refusal.js';
import { machineFaultOf } from '../../programs/run/machine-faults.js';
import type { Runner } from '../../programs/runner.js';

export type Resource = 'time' | 'memory';

export interface GaugeReading extends Usage {
  /** Milliseconds or KiB. */
  readonly value: number;
  /** The run was ended at a limit, so the value means "at least". */
  readonly isCut: boolean;
  /** It went over the problem's limit on what is measured. */
  readonly isOverLimit: boolean;
  /** It failed in another way, such as a crash. */
  readonly failure?: Judgement;
}

export interface Gauge {
  /** Values that differ by less than this are alike. */
  readonly grain: number;
  /** Whether a run that is given less time still tells that its value is high. */
  readonly isTime: boolean;
  readonly limitSeconds: number;
  /** The run gets `seconds` in place of the time limit. Gives undefined if a fault of the machine spoiled the run. */
  read(data: TestInput, seconds?: number): Promise<GaugeReading | undefined>;
}

const GRAIN = { time: 1, memory: 256 };

export function gaugeOf(
  runner: Runner,
  problem: Package,
  build: Build,
  { subtask, limits, measure }: { subtask: string; limits: Limits; measure: Resource },
): Gauge {
  const isTime = measure === 'time';
  return {
    grain: GRAIN[measure],
    isTime,
    limitSeconds: limits.timeSeconds,
    async read(data, timeSeconds = limits.timeSeconds) {
      // A forked run does not pay for the interpreter's start.
      const subject = new Subject(runner, problem, build.fresh ?? build, { ...limits, timeSeconds }, subtask);
      const { verdict, message, run } = await subject.tryAsGiven(data);
      const { cpuMs, wallMs, memoryKiB, stop } = run;
      if (machineFaultOf(run) !== undefined) return undefined;
      if (verdict === 'JE') throw new Refusal(`${message}\nThis is not the solution's fault.`);
      const value = isTime ? (cpuMs ?? wallMs) : memoryKiB;
      if (value === null) throw new Refusal('memory cannot be measured without a C compiler: install gcc or clang');
      const isOut = verdict === (isTime ? 'TLE' : 'MLE');
      return {
        value,
        cpuMs,
        wallMs,
        memoryKiB,
        isCut: stop !== 'none' || (isOut && !isTime),
        isOverLimit: isTime ? value > 1000 * limits.timeSeconds || (isOut && timeSeconds >= limits.timeSeconds) : isOut,
        failure: verdict === 'AC' || isOut ? undefined : { verdict, message },
      };
    },
  };
}
