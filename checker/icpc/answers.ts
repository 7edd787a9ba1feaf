/** Answers for inputs that the package does not have, from an accepted submission. */
import { buildContestants } from '../judge/contestants.js';
import { HelperFault, helperLimits } from '../judge/helper.js';
import { failureOf } from '../judge/failures.js';
import { runTest } from '../judge/run-test.js';
import type { Build } from '../build/builder.js';
import type { Package } from '../package.js';
import { Refusal } from '../refusal.js';
import type { Runner } from '../run/runner.js';
import { lazily } from './programs.js';
import { casesWith, type Case } from './test-data.js';

type Answerless = Omit<Package, 'answer'>;

async function firstThatBuilds(
  runner: Runner,
  problem: Answerless,
): Promise<{ name: string; build: Build } | undefined> {
  for (const solution of problem.solutions.filter(({ role }) => role !== 'wrong')) {
    const [built] = (await buildContestants(runner, [solution], { skipUnbuildable: true })).contestants;
    if (built && 'build' in built) return { name: solution.program.name, build: built.build };
  }
  return undefined;
}

export function withAnswers(runner: Runner, answerless: Answerless, cases: readonly Case[]): Package {
  const findReference = lazily(() => firstThatBuilds(runner, answerless));
  const limits = helperLimits(answerless.limits);

  const answer: Package['answer'] = async (input, given) => {
    const own = casesWith(cases, input).at(-1)?.load().answer;
    if (own?.length && given === undefined) return { answer: own };
    const reference = await findReference();
    if (given && (!reference || problem.interact)) return { answer: given };
    if (!reference)
      throw new Refusal(`${problem.id} has no accepted submission that can be built here to answer a new input`);
    const { name, build } = reference;
    // The validator may want more in an answer file than a solution prints, and would then reject everyone.
    const unfit = (message?: string): HelperFault =>
      new HelperFault(
        `no answer file can be made for a new input, as the output validator then rejects ${name}: ${message}`,
      );

    const blank = { input, answer: new Uint8Array() };
    if (problem.interact) {
      const { verdict, message } = await runTest(runner, problem, build, blank, limits);
      if (verdict !== 'AC') throw unfit(message);
      return { answer: blank.answer };
    }
    const run = await runner.run(build, limits, input, problem.argsFor?.(blank));
    const failure = failureOf(run, build, limits);
    if (failure) throw new HelperFault(`the reference ${name} failed (${failure.verdict}): ${failure.message}`);
    const { verdict, message } = await problem.check({ input, answer: given ?? run.output }, run.output);
    if (verdict === 'AC') return { answer: given ?? run.output };
    if (!given) throw unfit(message);
    return { answer: run.output, faultInGiven: `${name} is rejected by it: ${message}` };
  };
  const problem = { ...answerless, answer };
  return problem;
}
