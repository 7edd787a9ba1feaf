/** Derives a time limit from the runs of the submissions that must fit it. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Build } from '../../programs/build/builder.js';
import { cacheFolder, digest, fillOnce } from '../../common/cache.js';
import { buildContestants } from '../../judging/judge/contestants.js';
import { timeMs } from '../../judging/judge/results.js';
import { runTests, type Policy } from '../../judging/judge/run-tests.js';
import { subtasksUpTo, type Package, type Test } from '../../judging/package.js';
import { Refusal } from '../../common/refusal.js';
import type { Runner } from '../../programs/runner.js';
import type { Metadata } from './metadata.js';
import type { StoredSolution } from './submissions.js';

/** The limit under which submissions are timed. */
export const TIMING_SECONDS = 20;

interface Timed {
  readonly submission: StoredSolution;
  readonly build: Build;
  readonly tests: readonly Test[];
}

interface Slowest {
  readonly solution: string;
  readonly test: string;
  readonly ms: number;
}

const cannotDerive = (problem: Package, why: string): Refusal =>
  new Refusal(`${problem.manifest.id} states no time limit, and none can be derived because ${why}: give --time-limit`);

async function slowestRun(runner: Runner, problem: Package, timed: readonly Timed[]): Promise<Slowest> {
  const { limits } = problem.manifest;
  const policy: Policy = {
    runsAhead: true,
    allow: (_, earlier) => (earlier.some(({ result }) => result.verdict === 'TLE') ? 'skip' : limits.timeSeconds),
  };
  const timings = await Promise.all(
    timed.map(async ({ submission, build, tests }, place) => {
      const solution = submission.solution.program.name;
      const activity = `Timing ${solution} for the time limit`;
      const results = await runTests(runner, problem, build, {
        tests,
        limits,
        policy,
        onStart: (_, index) => runner.onProgress({ activity, share: (place + index / tests.length) / timed.length }),
      });
      // A submission that times out here is in the wrong folder. Judging will report that.
      if (results.some(({ verdict }) => verdict === 'TLE')) return [];
      return results.map((result) => ({ solution, test: result.name, ms: timeMs(result) }));
    }),
  );
  const [slowest] = timings.flat().sort((one, other) => other.ms - one.ms);
  if (!slowest) throw cannotDerive(problem, `no accepted submission ends within ${TIMING_SECONDS} s`);
  return slowest;
}

/** The measurement is cached, so a package has the same limit from one command to the next. */
export async function deriveTimeLimit(
  runner: Runner,
  problem: Package,
  metadata: Metadata,
  submissions: readonly StoredSolution[],
): Promise<{ seconds: number; note: string }> {
  const all = await problem.tests.list(subtasksUpTo(problem));
  const wanted = submissions.filter(({ setsLimitOn }) => all.some(({ name }) => setsLimitOn(name)));
  const { contestants } = await buildContestants(
    runner,
    wanted.map(({ solution }) => solution),
    { skipUnbuildable: true },
  );
  const timed = wanted.flatMap((submission): Timed[] => {
    const built = contestants.find(({ program }) => program === submission.solution.program);
    const tests = all.filter(({ name }) => submission.setsLimitOn(name));
    return built && 'build' in built ? [{ submission, build: built.build, tests }] : [];
  });
  if (!timed.some(({ submission }) => submission.solution.role !== 'wrong'))
    throw cannotDerive(problem, all.length === 0 ? 'it has no test' : 'no accepted submission can be built here');

  const key = digest([
    ...timed.flatMap(({ submission, build, tests }) => [
      submission.solution.program.name,
      build.folder,
      ...tests.map(({ name }) => name),
    ]),
    ...all.map((test) => {
      const data = test.load();
      return digest([data.input, ...problem.protocol.argsFor(data)]);
    }),
  ]);
  const entry = await fillOnce(join(cacheFolder(), 'timings', key), async (draft) =>
    writeFile(join(draft, 'slowest.json'), JSON.stringify(await slowestRun(runner, problem, timed))),
  );
  const { solution, test, ms } = JSON.parse(entry.read('slowest.json').toString()) as Slowest;
  const { resolutionSeconds: step, timeMargins } = metadata;
  const seconds = Number((Math.max(1, Math.ceil(((ms / 1000) * timeMargins.accepted) / step)) * step).toPrecision(12));
  const basis = `${timeMargins.accepted} times the ${(ms / 1000).toFixed(2)} s of ${solution} on ${test}, rounded up`;
  return { seconds, note: `The package states no time limit: ${seconds} s is ${basis}.` };
}
