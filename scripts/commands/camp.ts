import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CampProblem } from '../../checker/camp/assess.js';
import { judgeSubmissions } from '../../checker/camp/camp.js';
import { ResultStore, STORE_FOLDER } from '../../checker/camp/result-store.js';
import { standings } from '../../checker/camp/scoreboard.js';
import { readRoster } from '../../checker/camp/submissions.js';
import { subtasksUpTo, type Package } from '../../checker/package.js';
import { Refusal } from '../../checker/refusal.js';
import { writeWhole } from '../../checker/whole-file.js';
import { counted } from '../../problem/text.js';
import { CATALOGUE } from '../catalogue.js';
import { defineCommand, statusOf } from '../cli/command.js';
import { FORCE_OPTION, JSON_OPTION, limitsFrom, RUN_OPTIONS, SUBTASK_OPTION, textOption } from '../cli/options.js';
import { requireReplaceable } from '../cli/write-pages.js';
import { cellText, scoreboardCsv, studentPagePath, type Scoreboard } from '../views/camp.js';
import { scoreboardPage, studentPage } from '../views/html/camp-pages.js';
import { lines, table } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

/** Problems name their subtasks differently, so one that lacks the name asked for keeps its standard one. */
function subtasksOf(problem: Package, asked: string | undefined): string[] {
  return subtasksUpTo(problem, problem.subtasks.some(({ name }) => name === asked) ? asked : problem.standardSubtask);
}

function asJson({ problems, standings, unmatched }: Scoreboard): object {
  const students = standings.map(({ name, rank, score, best }) => ({
    name,
    rank,
    score,
    page: studentPagePath(name),
    problems: best.flatMap((one) => (one ? [{ id: one.problem, ...one, problem: undefined, student: undefined }] : [])),
  }));
  return { problems, students, unmatched };
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .parserConfiguration({ 'parse-positional-numbers': false, 'dot-notation': false })
      .positional('folder', { type: 'string', demandOption: true, describe: 'It holds STUDENT/PROBLEM.EXT' })
      .options({
        out: { ...textOption('The folder for the scoreboard and the pages'), demandOption: true },
        problems: {
          type: 'string',
          array: true,
          describe: 'Ids or paths (default: every problem that someone has a file for)',
        },
        ...SUBTASK_OPTION,
        ...RUN_OPTIONS,
        ...FORCE_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 camp students --out results --problems nim treblecross', ''),

  async run(args, workspace) {
    const { folder, out } = args;
    const sandbox = await workspace.runner.sandboxStatus();
    if (!sandbox.used && args.sandbox !== false) {
      throw new Refusal(
        `camp runs other people's code, and has no sandbox, as ${sandbox.reason}. Mend that, or add --no-sandbox`,
      );
    }

    const catalogued = CATALOGUE.map(({ id }) => id);
    const handedIn = new Set(readRoster(folder, catalogued, out).submissions.map(({ problem }) => problem));
    const packages = await Promise.all(
      (args.problems ?? catalogued.filter((id) => handedIn.has(id))).map((name) => workspace.problem(name, args)),
    );
    const ids = [...new Set(packages.map(({ id }) => id))];
    const { students, submissions, unmatched } = readRoster(folder, ids, out);
    if (students.length === 0) throw new Refusal(`${folder} holds no student's folder: expected STUDENT/PROBLEM.EXT`);
    if (
      args.subtask !== undefined &&
      !packages.some(({ subtasks }) => subtasks.some(({ name }) => name === args.subtask))
    ) {
      throw new Refusal(`no problem has a subtask "${args.subtask}"`);
    }
    // The spreadsheet cannot carry a mark, so it is known to be ours by the results beside it.
    const pages = [
      'scoreboard.html',
      ...students.map(studentPagePath),
      ...(existsSync(join(out, STORE_FOLDER)) ? [] : ['scoreboard.csv']),
    ];
    requireReplaceable(
      pages.map((path) => join(out, path)),
      args.force,
    );

    const problems = new Map<string, CampProblem>();
    for (const problem of packages) {
      problems.set(problem.id, {
        problem,
        tests: await problem.tests(subtasksOf(problem, args.subtask)),
        limits: limitsFrom(args, problem.limits),
      });
    }
    const judged = await judgeSubmissions(workspace.runner, problems, submissions, new ResultStore(out), (count) =>
      workspace.setOverall(`${count} of ${submissions.length} judged`),
    );

    const scoreboard: Scoreboard = {
      problems: [...problems.values()].map(({ problem }) => {
        const counting = problem.subtasks.filter(({ name }) => subtasksOf(problem, args.subtask).includes(name));
        return {
          id: problem.id,
          title: problem.title,
          maxScore: counting.reduce((sum, { points }) => sum + points, 0),
        };
      }),
      standings: standings(students, ids, judged),
      unmatched,
    };
    for (const standing of scoreboard.standings)
      writeWhole(join(out, studentPagePath(standing.name)), studentPage(scoreboard, standing));
    writeWhole(join(out, 'scoreboard.csv'), scoreboardCsv(scoreboard));
    writeWhole(join(out, 'scoreboard.html'), scoreboardPage(scoreboard));

    const fresh = judged.filter(({ isFresh }) => isFresh).length;
    const rows = scoreboard.standings.map(({ rank, name, score, best }) => [
      String(rank),
      printable(name),
      String(score),
      ...best.map(cellText),
    ]);
    return {
      json: { ...asJson(scoreboard), judged: fresh, unchanged: judged.length - fresh },
      text: lines(
        table(
          [
            'rank',
            'student',
            'score',
            ...scoreboard.problems.map(({ id, maxScore }) => printable(`${id} (${maxScore})`)),
          ],
          rows,
        ),
        '',
        unmatched.map(({ path, reason }) => printable(`Not judged: ${path}, as ${reason}`)),
        judged
          .filter(({ verdict }) => verdict === 'JE')
          .map(({ path, message }) => printable(`Could not judge ${path}: ${message}`)),
        printable(
          `Judged ${counted(fresh, 'solution')}; ${judged.length - fresh} had not changed. Open ${join(out, 'scoreboard.html')}`,
        ),
      ),
      status: statusOf(
        judged.map(({ verdict }) => verdict),
        true,
      ),
    };
  },
});
