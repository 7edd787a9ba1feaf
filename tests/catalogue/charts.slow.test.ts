import { expect, test } from 'vitest';
import { measureGap } from '../../checker/search/gap/gap.js';
import { sizeToTry } from '../../checker/search/gap/sizes.js';
import { buildContestants } from '../../checker/judging/judge/contestants.js';
import { SWEPT_GAMES } from '../support/sweep.js';
import { sharedWorkspace } from '../support/workspace.js';

const workspace = sharedWorkspace(1);

test.each(SWEPT_GAMES)(
  "the editorial's chart of $id has valid inputs, and the reference passes the last",
  async ({ id }) => {
    const problem = await workspace.problem(id);
    const { solutions, limits } = problem.manifest;
    const { ceiling } = await measureGap(workspace.runner, problem, [], { limits, staysValid: true });
    const scale = { ...problem.inputs.scale!(), max: ceiling };
    if (id === 'treblecross') expect(ceiling).toBe(20_000);
    for (let size = sizeToTry(scale); size !== undefined; size = sizeToTry(scale, size)) {
      const { kind } = await problem.inputs.validate((await scale.draw(size)).input);
      expect(kind, `size ${size}`).not.toBe('invalid');
    }

    const onlyLargest = { ...scale, min: ceiling, mixed: () => Promise.resolve([]) };
    const atCeiling = { ...problem, inputs: { ...problem.inputs, scale: () => onlyLargest } };
    const { contestants } = await buildContestants(workspace.runner, solutions.slice(0, 1));
    const { results } = await measureGap(workspace.runner, atCeiling, contestants, { limits });
    expect(results).toMatchObject([{ method: expect.stringContaining('editorial'), atLeast: true }]);
  },
);
