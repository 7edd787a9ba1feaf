import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runTests, type Policy } from '../../../../checker/judging/judge/run-tests.js';
import { folderWith, fileWith } from '../../../support/files.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { sh, TWICE } from '../../packages/icpc/packages.js';

const workspace = sharedWorkspace(4, { sandbox: false });

test('the results are those of a plain loop, in whatever order the runs end', async () => {
  const { runner } = workspace;
  const problem = await workspace.problem(folderWith(TWICE), { timeLimit: 5 });
  const path = fileWith('waits.sh', sh('read pause; sleep "$pause"; echo right'));
  const build = await runner.build({ name: 'waits', path });
  const kinds = fc.array(fc.record({ isPassed: fc.boolean(), pause: fc.constantFrom('0', '0.03') }), { minLength: 6 });

  await fc.assert(
    fc.asyncProperty(kinds, fc.boolean(), async (kinds, runsAhead) => {
      const tests = kinds.map(({ isPassed, pause }, index) => ({
        name: String(index),
        subtask: 'secret',
        load: () => ({ input: Buffer.from(`${pause}\n`), answer: Buffer.from(isPassed ? 'right\n' : 'other\n') }),
      }));
      // Every failure turns round which tests are run, so a guess from some of the results is often wrong either way.
      const isRun = (index: number, failures: number) => (index + failures) % 3 !== 2;
      const policy: Policy = {
        runsAhead,
        allow: ({ name }, earlier) =>
          isRun(Number(name), earlier.filter(({ result }) => result.verdict !== 'AC').length) ? 5 : 'skip',
      };
      const expected: string[] = [];
      const failed: string[] = [];
      for (const [index, { isPassed }] of kinds.entries()) {
        if (!isRun(index, failed.length)) continue;
        expected.push(`${index} ${isPassed ? 'AC' : 'WA'}`);
        if (!isPassed) failed.push(String(index));
      }

      const reported: string[] = [];
      const results = await runTests(runner, problem, build, {
        tests,
        limits: problem.manifest.limits,
        policy,
        onFailure: ({ name }) => reported.push(name),
      });
      expect(results.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual(expected);
      expect(reported).toEqual(failed);
    }),
    { seed: 1, numRuns: 10 },
  );
});
