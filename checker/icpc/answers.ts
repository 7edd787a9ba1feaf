/** Answers for inputs that the package does not have, from an accepted submission. */
import { buildContestants } from '../judge/contestants.js';
import { HelperFault, helperLimits } from '../judge/helper.js';
import { failureOf } from '../judge/failures.js';
import type { Build } from '../build/builder.js';
import type { Model, Package } from '../package.js';
import { Refusal } from '../refusal.js';
import type { Runner } from '../run/runner.js';
import { lazily } from './programs.js';
import { testsWith, type FiledTest } from './test-data.js';

type Answerless = Omit<Package, 'model'>;

async function firstThatBuilds(
  runner: Runner,
  problem: Answerless,
): Promise<{ name: string; build: Build } | undefined> {
  for (const solution of problem.manifest.solutions.filter(({ role }) => role !== 'wrong')) {
    const [built] = (await buildContestants(runner, [solution], { skipUnbuildable: true })).contestants;
    if (built && 'build' in built) return { name: solution.program.name, build: built.build };
  }
  return undefined;
}

export function modelOf(runner: Runner, problem: Answerless, tests: readonly FiledTest[]): Model {
  const findReference = lazily(() => firstThatBuilds(runner, problem));
  const limits = helperLimits(problem.manifest.limits);

  const answer: Model['answer'] = async (input, given) => {
    const own = testsWith(tests, input).at(-1)?.load().answer;
    if (own?.length && given === undefined) return { answer: own };
    const reference = await findReference();
    if (given && (!reference || problem.manifest.isInteractive)) return { answer: given };
    if (!reference)
      throw new Refusal(
        `${problem.manifest.id} has no accepted submission that can be built here to answer a new input`,
      );
    const { name, build } = reference;
    // The validator may want more in an answer file than a solution prints, and would then reject everyone.
    const unfit = (message?: string): HelperFault =>
      new HelperFault(
        `no answer file can be made for a new input, as the output validator then rejects ${name}: ${message}`,
      );

    const blank = { input, answer: new Uint8Array() };
    if (problem.manifest.isInteractive) {
      const { verdict, message } = await problem.protocol.run(runner, build, blank, limits);
      if (verdict !== 'AC') throw unfit(message);
      return { answer: blank.answer };
    }
    const run = await runner.run(build, limits, input, problem.protocol.argsFor(blank));
    const failure = failureOf(run, build, limits);
    if (failure) throw new HelperFault(`the reference ${name} failed (${failure.verdict}): ${failure.message}`);
    const { verdict, message } = await problem.protocol.check({ input, answer: given ?? run.output }, run.output);
    if (verdict === 'AC') return { answer: given ?? run.output };
    if (!given) throw unfit(message);
    return { answer: run.output, faultInGiven: `${name} is rejected by it: ${message}` };
  };
  return { answer, answersAreOutputs: !problem.manifest.isInteractive };
}
