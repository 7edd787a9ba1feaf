/** Valid inputs on which an accepted solution is too slow. */
import { parse } from 'node:path';
import { timeMs } from '../../judging/judge/results.js';
import { Subject } from '../../judging/judge/trials.js';
import type { Finding } from './findings.js';
import { describeInput } from './proof.js';
import { marginsOf, type Built } from './runs.js';
import { type Audited } from './audited.js';

/** Measures the input again, with extra time. A run that ends within the extra time is only a warning, since the machine may be busy. */
export async function tooSlow(audited: Audited, solution: Built, input: Uint8Array): Promise<Finding | undefined> {
  const { runner, problem, limits, subtasks } = audited;
  const { name } = solution.program;
  const subtask = subtasks.at(-1)!;
  const timeSeconds = limits.timeSeconds * marginsOf(problem).tooSlow;
  const subject = new Subject(runner, problem, solution.build, { ...limits, timeSeconds }, subtask);
  const { verdict, run } = await subject.tryAsGiven({ input });
  const isCutOff = verdict === 'TLE';
  if (!isCutOff && timeMs(run) <= 1000 * limits.timeSeconds) return undefined;
  const takes = isCutOff ? `more than ${Number(timeSeconds.toFixed(2))}` : (timeMs(run) / 1000).toFixed(2);
  return {
    kind: 'accepted-too-slow',
    severity: isCutOff ? 'error' : 'warning',
    message: `${name} passes every test, but takes ${takes} s on ${describeInput(input)}; the limit is ${limits.timeSeconds} s. Add such a test, and make the solution faster or mark it as too slow.`,
    input: Buffer.from(input).toString(),
    // The new test shows the fault, but does not fix it.
    async mend(additions) {
      const { answer } = await additions.audited.problem.model.answer(input);
      await additions.add(subtask, `slows-${parse(name).name}`, { input, answer });
      return false;
    },
  };
}
