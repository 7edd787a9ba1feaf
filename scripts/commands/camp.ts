import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { judgeSubmissions, type Judged } from '../../checker/camp/camp.js';
import { ResultStore, STORE_FOLDER } from '../../checker/camp/result-store.js';
import { standings } from '../../checker/camp/scoreboard.js';
import { readRoster } from '../../checker/camp/submissions.js';
import { Refusal } from '../../checker/refusal.js';
import { writeWhole } from '../../checker/whole-file.js';
import { CATALOGUE } from '../catalogue.js';
import { defineCommand, statusOf } from '../cli/command.js';
import { checkProblems, readyProblems, requireSandbox } from '../cli/contest-problems.js';
import { FORCE_OPTION, JSON_OPTION, RUN_OPTIONS, SUBTASK_OPTION, textOption } from '../cli/options.js';
import { requireReplaceable } from '../cli/write-pages.js';
import { cellText, scoreboardCsv, studentPagePaths, summaryLine, type Scoreboard } from '../views/camp.js';
import { scoreboardPage, studentPage } from '../views/html/camp-pages.js';
import { lines, table } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

function solutionAsJson(judged: Judged): object {
  const { problem, path, file, verdict, score, message, subtasks, counterexample, unfinished, isFresh } = judged;
  return {
    id: problem,
    path,
    file,
    verdict,
    score,
    message,
    subtasks,
    isFresh,
    counterexample: counterexample && { ...counterexample, isFinal: !unfinished },
  };
}

function asJson({ problems, standings, unmatched, pages }: Scoreboard): object {
  const students = standings.map(({ name, rank, score, best }) => ({
    name,
    rank,
    score,
    page: pages.get(name),
    problems: best.flatMap((one) => (one ? [solutionAsJson(one)] : [])),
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
    await requireSandbox(workspace, 'camp', args.sandbox);

    const catalogued = CATALOGUE.map(({ id }) => id);
    const handedIn = new Set(readRoster(folder, catalogued, out).submissions.map(({ problem }) => problem));
    const names = args.problems ?? catalogued.filter((id) => handedIn.has(id));
    const packages = await Promise.all(names.map((name) => workspace.problem(name, args)));
    const ids = packages.map(({ manifest }) => manifest.id);
    checkProblems(workspace, packages, names, args);
    const { students, submissions, unmatched } = readRoster(folder, ids, out);
    if (students.length === 0) {
      const others = unmatched.map(({ path, reason }) => `\nNot judged: ${path}. ${reason}.`).join('');
      throw new Refusal(`${folder} has no student folders. Give each student a folder, as in ada/nim.cpp.${others}`);
    }
    const pages = studentPagePaths(students);
    // The spreadsheet cannot carry a mark, so it is known to be ours by the results beside it.
    const written = [
      'scoreboard.html',
      ...pages.values(),
      ...(existsSync(join(out, STORE_FOLDER)) ? [] : ['scoreboard.csv']),
    ];
    requireReplaceable(
      written.map((path) => join(out, path)),
      args.force,
    );

    const problems = await readyProblems(packages, names, args);
    const judged = await judgeSubmissions(workspace.runner, problems, submissions, new ResultStore(out), (count) =>
      workspace.setOverall(`${count} of ${submissions.length} judged`),
    );

    for (const { path, shrinkingFault } of judged)
      if (shrinkingFault)
        workspace.note(`${path} has its verdict, but its failing input was not shrunk: ${shrinkingFault}`);

    const scoreboard: Scoreboard = {
      problems: [...problems.values()].map(({ id, title, maxScore }) => ({ id, title, maxScore })),
      standings: standings(students, ids, judged),
      unmatched,
      pages,
    };
    for (const standing of scoreboard.standings)
      writeWhole(join(out, pages.get(standing.name)!), studentPage(scoreboard, standing));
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
        unmatched.map(({ path, reason }) => printable(`Not judged: ${path}. ${reason}.`)),
        judged
          .filter(({ verdict }) => verdict === 'JE')
          .map(({ path, message }) => printable(`Could not judge ${path}: ${message}`)),
        printable(`${summaryLine(judged)} Open ${join(out, 'scoreboard.html')}`),
      ),
      status: statusOf(
        judged.map(({ verdict }) => verdict),
        true,
      ),
    };
  },
});
