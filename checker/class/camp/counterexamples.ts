/** Shrinks a counterexample in rounds of bounded time, at most one in each run of the camp. */
import { abridge } from '../../../problem/text.js';
import type { Program } from '../../programs/program.js';
import { asBuffer } from '../../common/files.js';
import type { TestData } from '../../judging/package.js';
import type { Runner } from '../../programs/runner.js';
import { stress, type Counterexample } from '../../search/stress/stress.js';
import { Subject } from '../../judging/judge/trials.js';
import { TEXTS, type Assessment, type CampProblem, type Evidence, type Unfinished } from './assessment.js';

const MAX_TEXT_KEPT = 20_000;
const MAX_ROUNDS = 3;
const ROUND_SECONDS = 20;
/** A class has many slow solutions, and every step in shrinking a timeout costs a whole time limit. */
const TIMEOUT_ROUND_IN_LIMITS = 2;

export function textsOf(data: TestData, output: Uint8Array): Pick<Evidence, (typeof TEXTS)[number] | 'abridged'> {
  const whole = {
    input: asBuffer(data.input).toString(),
    expected: asBuffer(data.answer).toString(),
    actual: asBuffer(output).toString(),
  };
  return {
    input: abridge(whole.input, MAX_TEXT_KEPT),
    expected: abridge(whole.expected, MAX_TEXT_KEPT),
    actual: abridge(whole.actual, MAX_TEXT_KEPT),
    abridged: TEXTS.filter((name) => whole[name].length > MAX_TEXT_KEPT),
  };
}

export function evidenceOf({ verdict, data, run, message, working, flaky, shrinkage }: Counterexample): Evidence {
  return { verdict, ...textsOf(data, run.output), explanation: message, working: [...working], flaky, shrinkage };
}

export const roundSeconds = ({ limits }: CampProblem, { verdict }: Assessment): number =>
  verdict === 'TLE' ? TIMEOUT_ROUND_IN_LIMITS * limits.timeSeconds : ROUND_SECONDS;

export function storable({ input, answer, origin }: TestData): Unfinished['smallest'] {
  return { input: asBuffer(input).toString('base64'), answer: asBuffer(answer).toString('base64'), origin };
}

function* startingPoints({ tests }: CampProblem, { subtask, test, smallest }: Unfinished): Generator<TestData> {
  if (smallest) {
    yield { ...smallest, input: Buffer.from(smallest.input, 'base64'), answer: Buffer.from(smallest.answer, 'base64') };
    return;
  }
  for (const one of tests) if (test === undefined ? one.subtask === subtask : one.name === test) yield one.load();
}

/** Returns undefined if the solution does not fail this time. */
async function shrink(
  runner: Runner,
  campProblem: CampProblem,
  program: Program,
  unfinished: Unfinished,
  budgetSeconds: number,
): Promise<Counterexample | undefined> {
  const build = await runner.build(program, { sharesHeaders: true });
  const subject = new Subject(runner, campProblem.problem, build, campProblem.limits, unfinished.subtask);
  for (const start of startingPoints(campProblem, unfinished)) {
    const { counterexample } = await stress(subject, { seconds: 0, seed: 0, start, budgetSeconds });
    runner.signal.throwIfAborted();
    if (counterexample) return counterexample;
  }
  return undefined;
}

/**
 * One more round. Whatever happens in it, the verdict and the score stay, and there is still a counterexample.
 * Requires: the assessment has a counterexample, and is `unfinished`.
 */
export async function shrinkFurther(
  runner: Runner,
  problem: CampProblem,
  program: Program,
  assessment: Assessment,
): Promise<{ assessment: Assessment; shrinkingFault?: string }> {
  const unfinished = assessment.unfinished!;
  const roundsDone = unfinished.roundsDone + 1;
  const nextRound = (smallest: Unfinished['smallest']): Unfinished | undefined =>
    roundsDone < MAX_ROUNDS ? { ...unfinished, smallest, roundsDone } : undefined;

  let found: Counterexample | undefined;
  try {
    found = await shrink(runner, problem, program, unfinished, roundSeconds(problem, assessment));
  } catch (error) {
    runner.signal.throwIfAborted();
    return {
      assessment: { ...assessment, unfinished: nextRound(unfinished.smallest) },
      shrinkingFault: (error as Error).message,
    };
  }
  if (!found) {
    const shrinkage = unfinished.smallest ? 'cut-short' : 'none';
    const counterexample: Evidence = { ...assessment.counterexample!, flaky: true, shrinkage };
    return { assessment: { ...assessment, counterexample, unfinished: undefined } };
  }

  const { data, shrinkage } = found;
  return {
    assessment: {
      ...assessment,
      counterexample: evidenceOf(found),
      // A test of the package need not be copied.
      unfinished:
        shrinkage === 'cut-short'
          ? nextRound(isTheTest(problem, unfinished, data) ? undefined : storable(data))
          : undefined,
    },
  };
}

function isTheTest({ tests }: CampProblem, { test }: Unfinished, { input }: TestData): boolean {
  return tests.some((one) => one.name === test && Buffer.compare(one.load().input, input) === 0);
}
