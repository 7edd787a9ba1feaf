/**
 * Finds a counterexample that a student may see while the tests are secret.
 *
 * Nothing that comes from a run on a secret test is safe to show. The solution decides how far the test shrinks, so it can keep the
 * test whole, or spell it out in its output. So this search starts afresh, from the samples and then from new inputs, and never
 * runs the solution on a secret test.
 */
import type { StoredSolution } from '../results/result-store.js';
import { digest } from '../../common/cache.js';
import { lacksPoints, type Assessment, type ClassProblem } from '../results/assessment.js';
import { keptFailureOf, findFailure } from '../results/counterexamples.js';
import { asBuffer } from '../../common/files.js';
import { Subject, type Trial } from '../../judging/judge/trials.js';
import type { PackageInputs, Source, Test, TestInput } from '../../judging/package.js';
import type { Runner } from '../../programs/runner.js';
import type { Counterexample } from '../../search/stress/stress.js';

const SEARCH_SECONDS = 5;
const COMPARED_BYTES = 2048;

export interface ContestProblem extends ClassProblem {
  readonly isSecret: (input: Uint8Array) => boolean;
  /** Makes valid inputs without the tests. Where it is absent, only a sample can be shown. */
  readonly newInputs?: PackageInputs;
}

/** Its beginning is enough to know a test by, however large it is and however it is spaced. */
function beginningOf(input: Uint8Array): string {
  const text = asBuffer(input).toString('latin1', 0, 4 * COMPARED_BYTES);
  return digest([text.replace(/\s+/g, ' ').trim().slice(0, COMPARED_BYTES)]);
}

/** A new input may happen to be a secret test. A copy of a sample is no secret. */
export function secretsAmong(tests: readonly Test[]): ContestProblem['isSecret'] {
  const secrets = new Set(tests.filter(({ isSample }) => !isSample).map((one) => beginningOf(one.load().input)));
  for (const sample of tests.filter(({ isSample }) => isSample)) secrets.delete(beginningOf(sample.load().input));
  return (input) => secrets.has(beginningOf(input));
}

function withoutSecrets(source: Source, isSecret: ContestProblem['isSecret']): Source {
  const { largest } = source;
  return {
    ...source,
    async batch(...which) {
      const batch = await source.batch(...which);
      return batch && isSecret(batch.data.input) ? undefined : batch;
    },
    largest:
      largest &&
      (async (...which) => {
        const input = await largest(...which);
        return input && isSecret(input) ? undefined : input;
      }),
  };
}

/** Shrinking goes around the secret tests. */
class OpenSubject extends Subject {
  hasSkipped = false;
  private readonly isSecret: ContestProblem['isSecret'];

  constructor(runner: Runner, guarded: ContestProblem, build: Subject['build'], subtask: string) {
    const { problem, limits, isSecret, newInputs = problem.inputs } = guarded;
    const source = newInputs.source && withoutSecrets(newInputs.source, isSecret);
    super(runner, { ...problem, inputs: { ...newInputs, source } }, build, limits, subtask);
    this.isSecret = isSecret;
  }

  override async tryLike(failure: Trial, given: TestInput): Promise<Trial | undefined> {
    if (!this.isSecret(given.input)) return super.tryLike(failure, given);
    this.hasSkipped = true;
    return undefined;
  }
}

async function search(
  runner: Runner,
  { problem, program }: StoredSolution<ContestProblem>,
  judged: Assessment,
): Promise<Counterexample | undefined> {
  const build = await runner.build(program);
  const isPartial = judged.verdict === 'AC';
  const failed = judged.subtasks
    .filter((one) => (isPartial ? lacksPoints(problem, one) : one.verdict !== 'AC'))
    .map(({ name }) => name);
  const attempts: { subtask: string; start?: TestInput; seconds?: number }[] = [
    ...problem.tests
      .filter(({ isSample, subtask }) => isSample && (isPartial || failed.includes(subtask)))
      .map((sample) => ({ subtask: sample.subtask, start: sample.load() })),
    ...(problem.newInputs ? failed.slice(0, 1).map((subtask) => ({ subtask, seconds: SEARCH_SECONDS })) : []),
  ];
  for (const { subtask, ...attempt } of attempts) {
    const subject = new OpenSubject(runner, problem, build, subtask);
    const found = await findFailure(subject, judged, attempt);
    if (found?.isAnswered && !problem.isSecret(found.data.input))
      return subject.hasSkipped && found.shrinkage === 'smallest' ? { ...found, shrinkage: 'shrunk' } : found;
  }
  return undefined;
}

/** All that may be told about a run on secret tests. */
export const marksOf = ({ verdict, score, subtasks }: Assessment): Assessment => ({
  verdict,
  score,
  subtasks,
  message: '',
});

/** Its message and its counterexample are about a sample as it is, so they may be shown at once. */
export const isAboutSample = ({ tests }: ClassProblem, { unfinished }: Assessment): boolean =>
  unfinished?.roundsDone === 0 && tests.some(({ name, isSample }) => isSample && name === unfinished.test);

/** The same marks, with a counterexample and a message that tell nothing of the secret tests, if one is found. */
export async function assessOpenly(
  runner: Runner,
  solution: StoredSolution<ContestProblem>,
  judged: Assessment,
): Promise<{ assessment: Assessment; fault?: string }> {
  const known = isAboutSample(solution.problem, judged) ? { ...judged, unfinished: undefined } : marksOf(judged);
  try {
    const found = await search(runner, solution, judged);
    return {
      assessment: found
        ? { ...known, message: known.message || found.message, counterexample: keptFailureOf(found) }
        : known,
    };
  } catch (error) {
    runner.signal.throwIfAborted();
    return { assessment: known, fault: (error as Error).message };
  }
}
