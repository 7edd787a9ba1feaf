import { measureGap } from '../../checker/search/gap/gap.js';
import { Refusal } from '../../checker/common/refusal.js';
import { defineCommand, statusOf } from './shared/command.js';
import {
  BUILD_OPTIONS,
  FORCE_OPTION,
  JSON_OPTION,
  limitsFrom,
  numberOption,
  PROBLEM,
  RUN_OPTIONS,
  SOLUTIONS,
  textOption,
} from '../options.js';
import { usualSolutions } from '../../checker/search/gap/usual-solutions.js';
import { GUESSED_INPUTS, withGrowingInputs } from './shared/growing-inputs.js';
import { ANSWER_OPTIONS, openProblem, programAt, SHAPE_OPTIONS } from '../workspace/open-problem.js';
import { findSolution, prepare } from './shared/pick-solutions.js';
import { isShapeFile } from '../workspace/workspace.js';
import { requireReplaceable, savePage } from './shared/write-pages.js';
import { gapView } from '../views/terminal/gap.js';
import { skippedLines } from '../views/terminal/judging.js';
import { lines } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .positional('solutions', SOLUTIONS)
      .options({
        html: textOption('Also write a page with the chart to this file'),
        'max-size': numberOption('max-size', 'Stop at this size (default: the largest that the problem has)', {
          min: 1,
          max: 1e18,
        }),
        ...SHAPE_OPTIONS,
        ...ANSWER_OPTIONS,
        ...RUN_OPTIONS,
        ...BUILD_OPTIONS,
        ...FORCE_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 gap treblecross --time-limit 1 --html gap.html', '')
      .example('$0 gap treblecross mine.cpp grundy', 'Yours beside the reference')
      .example('$0 gap my-package', 'Its accepted and its too slow submissions')
      .example('$0 gap tree.shape mine.cpp brute.py', 'Any problem: the first solution gives the answers'),

  async run(args, workspace) {
    if (args.html !== undefined) requireReplaceable([args.html], args.force);
    const [first] = args.solutions ?? [];
    if (isShapeFile(args.problem) && first === undefined)
      throw new Refusal(`name the solutions to time: gap ${args.problem} mine.cpp brute.py`);
    const givesAnswers = isShapeFile(args.problem) && args.reference === undefined;
    const otherwise = givesAnswers
      ? { reference: { ...programAt(first!), language: args.language }, isReferenceConfined: true }
      : {};
    const opened = await openProblem(workspace, args.problem, args, {
      isTimed: true,
      makesInputs: true,
      otherwise,
    });
    workspace.noteOmissions(opened.problem);
    const { problem, guessedShape } = await withGrowingInputs(workspace, opened.problem);
    const named = (args.solutions ?? []).map((name) => findSolution(problem, name, args.language));
    const entries = named.length > 0 ? named : usualSolutions(problem);
    if (entries.length === 0) throw new Refusal(`${problem.manifest.id} has no solution of its own to time: name one`);
    const { contestants, skipped, measured } = await prepare(workspace, entries, {
      sanitize: args.sanitize,
      skipUnbuildable: named.length === 0,
    });
    const gap = await measureGap(workspace.runner, problem, contestants, {
      limits: limitsFrom(args, problem.manifest.limits),
      maxSize: args.maxSize,
    });

    const { saveError, wrote } = await savePage(workspace, args.html, async () =>
      (await import('../views/html/gap-page.js')).gapPage(problem.manifest.title, gap),
    );
    const status = statusOf(
      gap.results.map((result) => result.verdict),
      gap.results.every((result) => !result.isFaulty),
    );
    return {
      json: { ...gap, measured, skipped, guessedShape, saveError },
      text: lines(
        gapView(gap),
        givesAnswers &&
          args.solutions!.length > 1 &&
          printable(`The answers come from ${first}. To take them from another program, add --reference.`),
        guessedShape !== undefined && GUESSED_INPUTS,
        skippedLines(skipped),
        wrote,
      ),
      status: saveError === undefined ? status : 2,
    };
  },
});
