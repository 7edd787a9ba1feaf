import { expect, test } from 'vitest';
import { measureGap } from '../../checker/gap/gap.js';
import { buildContestants } from '../../checker/judge/contestants.js';
import { sharedWorkspace } from '../support/workspace.js';

const workspace = sharedWorkspace(1);

test("a chart that stays valid ends at Treblecross's limit, which the reference reaches", async () => {
  const problem = await workspace.problem('treblecross');
  const { solutions, limits } = problem.manifest;
  const { contestants } = await buildContestants(workspace.runner, solutions.slice(0, 1));
  expect(await measureGap(workspace.runner, problem, contestants, { limits, staysValid: true })).toMatchObject({
    ceiling: 20_000,
    results: [{ solution: 'grundy', atLeast: true }],
  });
});
