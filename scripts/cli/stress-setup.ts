/** Turns the two forms of `stress` into one: a package, a solution and perhaps a generator. */
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { split } from 'shlex';
import type { Program } from '../../checker/build/program.js';
import type { Entry } from '../../checker/judge/contestants.js';
import { Helper, helperLimits } from '../../checker/judge/helper.js';
import { LOOSE_LIMITS, loosePackage } from '../../checker/loose/loose-package.js';
import type { Limits, Package } from '../../checker/package.js';
import { Refusal } from '../../checker/refusal.js';
import { Generator } from '../../checker/stress/generator.js';
import type { Shard } from '../../checker/stress/search.js';
import { limitsFrom } from './options.js';
import { findSolution } from './pick-solutions.js';
import type { Workspace } from './workspace.js';

export interface StressArguments {
  readonly problem: string;
  readonly solution?: string;
  readonly generator?: string;
  readonly generatorArgs?: string;
  readonly reference?: string;
  readonly validator?: string;
  readonly checker?: string;
  readonly floatTolerance?: number;
  readonly input?: string;
  readonly language?: string;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
}

const programAt = (path: string): Program => ({ name: path, path });

export function parseShard(text: string): Shard {
  const [index, count] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).slice(1).map(Number);
  if (index === undefined || !count || index > count)
    throw new Error(`--shard takes I/N, such as 2/8, with I at most N, got "${text}"`);
  return { index, count };
}

/** A tolerance is also relative, so from 1 on it lets 0 pass for any number. The likely cause is a lost minus sign. */
export function toleranceWarning(tolerance: number): string | undefined {
  if (tolerance < 1) return undefined;
  const exponent = Math.log10(tolerance);
  const advice =
    Number.isInteger(exponent) && exponent > 0 ? `Did you mean 1e-${exponent}?` : 'A usual tolerance is 1e-6.';
  return `Warning: with --float-tolerance ${tolerance}, almost any number passes. ${advice}`;
}

/** `folderName` keeps the counterexamples of different problems apart. */
export async function openSubject(
  workspace: Workspace,
  args: StressArguments,
): Promise<{ problem: Package; entry: Entry; limits: Limits; folderName: string }> {
  const { solution, reference, validator, checker, floatTolerance, language } = args;
  if (solution !== undefined) {
    if ((reference ?? validator ?? checker ?? floatTolerance) !== undefined) {
      throw new Refusal(
        `${args.problem} has its own reference, validator and checker: leave out either it or those flags`,
      );
    }
    const problem = await workspace.problem(args.problem, args);
    workspace.noteOmissions(problem);
    return {
      problem,
      entry: findSolution(problem, solution, language),
      limits: limitsFrom(args, problem.manifest.limits),
      folderName: problem.manifest.id,
    };
  }
  if (reference === undefined || (args.generator ?? args.input) === undefined) {
    throw new Refusal(
      'give a problem and a solution, or else a solution with --generator and --reference (see --help)',
    );
  }
  if (!existsSync(args.problem)) throw new Refusal(`cannot find ${args.problem}`);
  const warning = toleranceWarning(floatTolerance ?? 0);
  if (warning) workspace.note(warning);
  const limits = limitsFrom(args, LOOSE_LIMITS);
  const programs = {
    reference: programAt(reference),
    validator: validator === undefined ? undefined : programAt(validator),
    checker: checker === undefined ? undefined : programAt(checker),
    floatTolerance,
  };
  const entry = { program: { ...programAt(args.problem), language } };
  return {
    problem: await loosePackage(workspace.runner, programs, limits),
    entry,
    limits,
    folderName: parse(args.problem).name,
  };
}

export async function openGenerator(
  workspace: Workspace,
  problem: Package,
  limits: Limits,
  args: StressArguments,
): Promise<Generator | undefined> {
  if (args.generator === undefined) return undefined;
  const helper = await Helper.build(workspace.runner, 'generator', programAt(args.generator), helperLimits(limits));
  return new Generator(helper, problem, split(args.generatorArgs ?? ''));
}
