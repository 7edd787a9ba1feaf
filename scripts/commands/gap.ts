import { measureGap, type Gap } from '../../checker/gap/gap.js';
import { writeWhole } from '../../checker/whole-file.js';
import { defineCommand, statusOf } from '../cli/command.js';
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
} from '../cli/options.js';
import { findSolution, prepare } from '../cli/pick-solutions.js';
import { trySaving } from '../cli/try-saving.js';
import { requireReplaceable } from '../cli/write-pages.js';
import { gapView } from '../views/terminal/gap.js';
import { skippedLines } from '../views/terminal/judging.js';
import { lines } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

/** Returns why it could not be saved, if so. */
async function savePage(path: string, title: string, gap: Gap): Promise<string | undefined> {
  const { gapPage } = await import('../views/html/gap-page.js');
  return trySaving(() => writeWhole(path, gapPage(title, gap))).saveError;
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .positional('solutions', SOLUTIONS)
      .options({
        html: textOption('Also write a page with the chart to this file'),
        'max-size': numberOption('max-size', "Stop at this size (default: the problem's ceiling)", {
          min: 1,
          max: 1e18,
        }),
        ...RUN_OPTIONS,
        ...BUILD_OPTIONS,
        ...FORCE_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 gap treblecross --time-limit 1 --html gap.html', '')
      .example('$0 gap treblecross mine.cpp grundy', 'Yours beside the reference'),

  async run(args, workspace) {
    if (args.html !== undefined) requireReplaceable([args.html], args.force);
    const problem = await workspace.problem(args.problem, args);
    const named = (args.solutions ?? []).map((name) => findSolution(problem, name, args.language));
    const entries =
      named.length > 0
        ? named
        : problem.manifest.solutions.filter(({ role }) => role === 'reference' || role === 'search');
    const { contestants, skipped, measured } = await prepare(workspace, entries, {
      sanitize: args.sanitize,
      skipUnbuildable: named.length === 0,
    });
    const gap = await measureGap(workspace.runner, problem, contestants, {
      limits: limitsFrom(args, problem.manifest.limits),
      maxSize: args.maxSize,
    });

    const saveError = args.html === undefined ? undefined : await savePage(args.html, problem.manifest.title, gap);
    if (saveError !== undefined) workspace.note(`The page was not saved: ${saveError}`);
    const status = statusOf(
      gap.results.map((result) => result.verdict),
      gap.results.every((result) => !result.isFaulty),
    );
    return {
      json: { ...gap, measured, skipped, saveError },
      text: lines(
        gapView(gap),
        skippedLines(skipped),
        args.html !== undefined && saveError === undefined && ['', `Wrote ${printable(args.html)}`],
      ),
      status: saveError === undefined ? status : 2,
    };
  },
});
