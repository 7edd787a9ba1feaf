/** `npm start`: the whole idea on one screen. */
import { measureGap } from '../checker/search/gap/gap.js';
import { judge } from '../checker/judging/judge/judge.js';
import { subtasksUpTo } from '../checker/judging/package.js';
import { commandLine } from './commands/common/command-line.js';
import { statusOf } from './commands/common/command.js';
import { execute } from './cli/execute.js';
import { prepare } from './commands/common/pick-solutions.js';
import { gapView } from './views/terminal/gap.js';
import { failureLines, limitsLine, resultsTable, skippedLines } from './views/terminal/judging.js';
import { lines, table } from './views/terminal/layout.js';

const PROBLEM = 'treblecross';
const TIME_LIMIT_SECONDS = 1;
const CHARTED = ['grundy', 'memo', 'backtracking'];
const WRONG = 'scores-every-cell';
const JUDGED = [...CHARTED, 'grundy-cpp', WRONG];

const NEXT_STEPS: [args: string[], purpose: string][] = [
  [['show', PROBLEM], 'read the problem'],
  [['judge', PROBLEM, 'solutions/treblecross/grundy.py'], 'judge a file, such as your own'],
  [['gap', PROBLEM, '--html', 'gap.html'], 'the chart as a page'],
];

await execute(async (workspace) => {
  const problem = await workspace.problem(PROBLEM);
  const limits = { ...problem.manifest.limits, timeSeconds: TIME_LIMIT_SECONDS };
  const entries = problem.manifest.solutions.filter(({ program }) => JUDGED.includes(program.name));
  const [tests, { contestants, skipped }] = await Promise.all([
    problem.tests.list(subtasksUpTo(problem)),
    prepare(workspace, entries, { skipUnbuildable: true }),
  ]);
  const results = await judge(workspace.runner, problem, contestants, tests, { limits });
  const charted = contestants.filter(({ program }) => CHARTED.includes(program.name));
  const gap = await measureGap(workspace.runner, problem, charted, { limits });

  const wrong = results.find(({ solution }) => solution === WRONG)!;
  const surprises = results.filter((result) => !result.asExpected);
  return {
    text: lines(
      'Treblecross is a game on a row of cells. How long a row can a program solve?',
      '',
      gapView(gap),
      '',
      'The judge scores the same solutions on the tests of the problem. AC is accepted,',
      'TLE is too slow, and WA is a wrong answer.',
      '',
      limitsLine(problem, tests.length, limits),
      resultsTable(problem, results),
      skippedLines(skipped),
      '',
      `Why ${WRONG} is wrong:`,
      `  ${wrong.message}`,
      surprises.flatMap((result) => failureLines(result)),
      '',
      table(
        ['Try next', ''],
        NEXT_STEPS.map(([args, purpose]) => [commandLine(...args), `# ${purpose}`]),
      ),
    ),
    status: statusOf(
      results.map((result) => result.verdict),
      surprises.length === 0,
    ),
  };
});
