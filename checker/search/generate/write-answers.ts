import { testsOf, type Group } from '../../packages/icpc/test-data.js';
import { whyNotValid } from '../../judging/package.js';
import { HelperFault } from '../../judging/judge/helper.js';
import type { InputCheck } from './input-check.js';
import type { Job } from './job.js';
import { hashOf } from './ledger.js';
import type { ModelSolution } from './model-solution.js';

/**
 * Gives every test the model's answer, unless it has one of the setter's. Returns the names of the tests that are valid and answered.
 * `subtaskOf` gives the subtask that the test of that name must fit, if any.
 */
export async function writeAnswers(
  job: Job,
  data: Group,
  check: InputCheck,
  model: ModelSolution,
  subtaskOf: (test: string) => string | undefined,
): Promise<string[]> {
  const { runner, ledger, memo, faults } = job;
  const tests = testsOf(data);
  const results = await runner.schedule.map(tests, async ({ name, settings: { args } }, index) => {
    runner.onProgress({ activity: `Answering ${name}`, share: index / tests.length });
    const [input, answer] = [`data/${name}.in`, `data/${name}.ans`];
    const findFault = async (): Promise<string> =>
      whyNotValid(await check.validate(ledger.read(input)), subtaskOf(name)) ?? '';
    const fault =
      ledger.isUsers(input) &&
      (await memo.once(['fault', check.key, ledger.hashAt(input), subtaskOf(name)], findFault));
    if (fault) return `${input} is not valid: ${fault}`;
    const key = ['answer', model.key, ledger.hashAt(input), args];
    if (ledger.isUsers(answer) || (memo.get(key) ?? 'none') === ledger.hashAt(answer)) return undefined;
    const run = await model.run(ledger.read(input), args);
    if ('answer' in run) {
      ledger.put(answer, run.answer);
      return void memo.set(key, hashOf(run.answer));
    }
    if (run.verdict === 'JE') throw new HelperFault(run.message);
    ledger.remove(answer);
    return `${input} has no answer: ${run.message}`;
  });
  faults.push(...results.filter((fault) => fault !== undefined));
  return tests.filter((_, index) => results[index] === undefined).map(({ name }) => name);
}
