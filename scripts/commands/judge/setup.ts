/** Turns the forms of `judge` into one: a problem, solutions, and perhaps a place that holds the tests. */
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { isFolder } from '../../../checker/common/files.js';
import { findTests, sourcesAround, TEST_NAMES } from '../../../checker/judging/test-files/find-tests.js';
import { isInputFile } from '../../../checker/judging/test-files/pairing.js';
import { shareTests } from '../../../checker/judging/test-files/test-owners.js';
import { Refusal } from '../../../checker/common/refusal.js';
import { counted, listInWords } from '../../../problem/text.js';
import { GAME_FILE } from '../../games/own-game.js';
import { commandLine } from '../common/command-line.js';
import { openSeparateFiles, openProblem, type OpenProblem, type ProblemFlags } from '../../workspace/open-problem.js';
import { isShapeFile, namesProblem, type Workspace } from '../../workspace/workspace.js';

export interface JudgeArguments extends ProblemFlags {
  readonly problem: string;
  readonly solutions?: readonly string[];
  readonly tests?: string;
}

export interface Judging extends OpenProblem {
  readonly solutions: readonly string[];
  readonly tests?: string;
  /** The tests are all that is known of the problem. */
  readonly isSamples: boolean;
  /** For each solution, the names of its tests, where a folder may hold those of other problems too. */
  readonly ownTests?: readonly ReadonlySet<string>[];
}

/** A word that names no file is treated as a mistyped id. */
const meansProblem = (name: string): boolean =>
  namesProblem(name) || isShapeFile(name) || (!existsSync(name) && extname(name) === '');

function samplesAndSolutions({ problem: first, solutions = [], tests }: JudgeArguments): [string, readonly string[]] {
  if (!existsSync(first)) throw new Refusal(`cannot find ${first}`);
  if (!isFolder(first) && !isInputFile(first)) {
    if (tests !== undefined) return [tests, [first, ...solutions]];
    const example = commandLine('judge', first, '--tests', solutions.find(isFolder) ?? 'test/');
    throw new Refusal(`${first} is not a problem. To judge it on a folder of samples, write: ${example}`);
  }
  const noPackage = `there is no problem "${first}": it has neither problem.yaml nor ${GAME_FILE}`;
  if (tests !== undefined) throw new Refusal(`${noPackage}. If it holds the samples, leave out --tests`);
  if (findTests(first).tests.length === 0) throw new Refusal(`${noPackage}, and no samples. ${TEST_NAMES}`);
  if (solutions.length === 0)
    throw new Refusal(
      `${noPackage}. To use it as samples, name a solution: ${commandLine('judge', first, 'mine.cpp')}`,
    );
  return [first, solutions];
}

function ownTestsIn(workspace: Workspace, place: string, solutions: readonly string[]): Set<string>[] {
  const names = findTests(place).tests.map(({ name }) => name);
  const shares = shareTests(names, solutions, sourcesAround(place, solutions));
  const used = new Set(shares.flatMap(({ tests }) => tests));
  const others = [...new Set(shares.flatMap((share) => share.others))].filter((one) => !solutions.includes(one));
  if (used.size < names.length)
    workspace.note(`Left out: ${counted(names.length - used.size, 'test')} named after ${listInWords(others, 3)}.`);
  const mixed = solutions.filter((_, place) => shares[place]!.isMixed);
  if (mixed.length > 0)
    workspace.note(
      `No test is named after ${listInWords(mixed, 3, 'or')}, and some are named after other sources. They may be for other problems.`,
    );
  return shares.map(({ tests }) => new Set(tests));
}

export async function openJudging(workspace: Workspace, args: JudgeArguments): Promise<Judging> {
  if (meansProblem(args.problem)) {
    const opened = await openProblem(workspace, args.problem, args, { isTimed: true });
    return { ...opened, solutions: args.solutions ?? [], tests: args.tests, isSamples: false };
  }
  const [tests, solutions] = samplesAndSolutions(args);
  const opened = await openSeparateFiles(workspace, args, tests);
  return { ...opened, solutions, tests, isSamples: true, ownTests: ownTestsIn(workspace, tests, solutions) };
}
