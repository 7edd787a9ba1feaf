import { split } from 'shlex';
import { Helper, helperLimits } from '../../../checker/judging/judge/helper.js';
import type { Limits, Package } from '../../../checker/judging/package.js';
import { Generator } from '../../../checker/search/stress/generator.js';
import { programAt } from '../../workspace/open-problem.js';
import { textOption } from '../../options.js';
import type { Workspace } from '../../workspace/workspace.js';

export const GENERATOR_OPTIONS = {
  generator: textOption('A program that prints an input, given a seed as its argument'),
  'generator-args': {
    ...textOption("The generator's arguments, with {seed} where the seed goes"),
    implies: 'generator',
  },
};

export async function openGenerator(
  workspace: Workspace,
  problem: Package,
  limits: Limits,
  args: { generator?: string; generatorArgs?: string },
): Promise<Generator | undefined> {
  if (args.generator === undefined) return undefined;
  const helper = await Helper.build(workspace.runner, 'generator', programAt(args.generator), helperLimits(limits));
  return new Generator(workspace.runner, helper, problem, split(args.generatorArgs ?? ''));
}
