import { basename, join } from 'node:path';
import { judge, type JudgeOptions } from '../../checker/judge/judge.js';
import { Refusal } from '../../checker/refusal.js';
import { commandLine } from '../cli/command-line.js';
import { defineCommand, statusOf } from '../cli/command.js';
import {
  BUILD_OPTIONS,
  JSON_OPTION,
  limitsFrom,
  PROBLEM,
  RUN_OPTIONS,
  SOLUTIONS,
  SUBTASK_OPTION,
  textOption,
} from '../cli/options.js';
import { ANSWER_OPTIONS, openProblem } from '../cli/open-problem.js';
import { findSolution, prepare } from '../cli/pick-solutions.js';
import { pickTests } from '../cli/pick-tests.js';
import { writeBesideEarlier } from '../cli/write-files.js';
import { failureLines, limitsLine, mixedFailureLines, resultsTable, skippedLines } from '../views/terminal/judging.js';
import { lines } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

function keepFailuresIn(folder: string, kept: string[]): JudgeOptions['onFailure'] {
  return (solution, test, { input, answer }, { output, stderr }) => {
    const files = { '.in': input, '.ans': answer, '.out': output, '.err': stderr };
    kept.push(writeBesideEarlier(join(folder, basename(solution), test.name), files));
  };
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .positional('solutions', SOLUTIONS)
      .options({
        tests: textOption('A folder of NAME.in files to use as the tests'),
        'all-tests': { type: 'boolean', describe: 'Go on after the first failure of a subtask' },
        keep: textOption("Save each failure's input, answer, output and standard error in this folder"),
        ...ANSWER_OPTIONS,
        ...SUBTASK_OPTION,
        ...RUN_OPTIONS,
        ...BUILD_OPTIONS,
        ...JSON_OPTION,
      })
      .example('$0 judge treblecross mine.cpp', '')
      .example('$0 judge treblecross', 'The bundled solutions, against their expected verdicts')
      .example('$0 judge hello.zip', "An ICPC package's own submissions"),

  async run(args, workspace) {
    const { problem } = await openProblem(workspace, args.problem, args, { isTimed: true });
    workspace.noteOmissions(problem);
    const named = (args.solutions ?? []).map((name) => findSolution(problem, name, args.language));
    const isBundled = named.length === 0;
    if (isBundled && problem.manifest.solutions.length === 0)
      throw new Refusal(`${problem.manifest.id} has no solution that can be judged here: name one`);
    const limits = limitsFrom(args, problem.manifest.limits);
    const [tests, { contestants, skipped, measured }] = await Promise.all([
      pickTests(workspace, problem, args, isBundled ? undefined : problem.manifest.standardSubtask),
      prepare(workspace, isBundled ? problem.manifest.solutions : named, {
        sanitize: args.sanitize,
        skipUnbuildable: isBundled,
      }),
    ]);

    const kept: string[] = [];
    const onFailure = args.keep === undefined ? undefined : keepFailuresIn(args.keep, kept);
    const results = await judge(workspace.runner, problem, contestants, tests, {
      limits,
      allTests: args.allTests,
      onFailure,
    });

    const surprises = results.filter((result) => !result.asExpected);
    const isLargerLeft =
      !isBundled &&
      (args.subtask ?? args.tests) === undefined &&
      problem.manifest.standardSubtask !== problem.manifest.subtasks.at(-1)!.name;
    return {
      json: { problem: problem.manifest.id, limits, measured, results, skipped, kept, notes: problem.manifest.notes },
      text: lines(
        limitsLine(problem, tests.length, limits),
        '',
        resultsTable(problem, results),
        skippedLines(skipped),
        mixedFailureLines(results),
        surprises.flatMap((result) => ['', ...failureLines(result, args.allTests)]),
        isBundled && surprises.length === 0 && ['', 'Every solution got its expected verdicts.'],
        kept.length > 0 && ['', ...kept.map((stem) => `Kept ${printable(stem)}.in, .ans, .out and .err`)],
        isLargerLeft &&
          surprises.length === 0 && [
            '',
            `Next: ${printable(commandLine('judge', args.problem, ...args.solutions!, '--subtask', problem.manifest.subtasks.at(-1)!.name))}`,
          ],
      ),
      status: statusOf(
        results.map((result) => result.verdict),
        surprises.length === 0,
      ),
    };
  },
});
