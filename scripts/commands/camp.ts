import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CampProblem } from '../../checker/camp/assessment.js';
import { judgeSubmissions, type Judged } from '../../checker/camp/camp.js';
import { ResultStore, STORE_FOLDER } from '../../checker/camp/result-store.js';
import { standings } from '../../checker/camp/scoreboard.js';
import { readRoster } from '../../checker/camp/submissions.js';
import { subtasksUpTo, type Package } from '../../checker/package.js';
import { Refusal } from '../../checker/refusal.js';
import { writeWhole } from '../../checker/whole-file.js';
import { CATALOGUE } from '../catalogue.js';
import { defineCommand, statusOf } from '../cli/command.js';
import { FORCE_OPTION, JSON_OPTION, limitsFrom, RUN_OPTIONS, SUBTASK_OPTION, textOption } from '../cli/options.js';
import { requireReplaceable } from '../cli/write-pages.js';
import { cellText, scoreboardCsv, studentPagePaths, summaryLine, type Scoreboard } from '../views/camp.js';
import { scoreboardPage, studentPage } from '../views/html/camp-pages.js';
import { lines, table } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

/** Problems name their subtasks differently, so one that lacks the name asked for keeps its standard one. */
function subtasksOf(problem: Package, asked: string | undefined): string[] {
  return subtasksUpTo(
    problem,
    problem.manifest.subtasks.some(({ name }) => name === asked) ? asked : problem.manifest.standardSubtask,
  );
}

/** A student's file is matched to a problem by the id alone. */
function requireDistinct(ids: readonly string[], names: readonly string[]): void {
  const second = ids.findIndex((id, index) => ids.indexOf(id) < index);
  if (second < 0) return;
  const id = ids[second]!;
  throw new Refusal(
    `--problems names two problems with the id "${id}": ${names[ids.indexOf(id)]} and ${names[second]}. Leave one out, or rename it`,
  );
}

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
    const sandbox = await workspace.runner.sandboxStatus();
    if (!sandbox.used && args.sandbox !== false) {
      throw new Refusal(
        `camp runs other people's code, so it needs the sandbox, but ${sandbox.reason}. Fix that, or add --no-sandbox if you trust the code`,
      );
    }

    const catalogued = CATALOGUE.map(({ id }) => id);
    const handedIn = new Set(readRoster(folder, catalogued, out).submissions.map(({ problem }) => problem));
    const names = args.problems ?? catalogued.filter((id) => handedIn.has(id));
    const packages = await Promise.all(names.map((name) => workspace.problem(name, args)));
    const ids = packages.map(({ manifest }) => manifest.id);
    requireDistinct(ids, names);
    for (const { manifest } of packages) for (const text of manifest.notes) workspace.note(`${manifest.id}: ${text}`);
    const { students, submissions, unmatched } = readRoster(folder, ids, out);
    if (students.length === 0) {
      const others = unmatched.map(({ path, reason }) => `\nNot judged: ${path}. ${reason}.`).join('');
      throw new Refusal(`${folder} has no student folders. Give each student a folder, as in ada/nim.cpp.${others}`);
    }
    if (
      args.subtask !== undefined &&
      !packages.some(({ manifest }) => manifest.subtasks.some(({ name }) => name === args.subtask))
    ) {
      throw new Refusal(`no problem has a subtask "${args.subtask}"`);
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

    const problems = new Map<string, CampProblem>();
    for (const [index, problem] of packages.entries()) {
      problems.set(problem.manifest.id, {
        problem,
        tests: await problem.tests.list(subtasksOf(problem, args.subtask)),
        limits: limitsFrom(args, problem.manifest.limits),
        isCatalogued: catalogued.includes(names[index]!),
      });
    }
    const judged = await judgeSubmissions(workspace.runner, problems, submissions, new ResultStore(out), (count) =>
      workspace.setOverall(`${count} of ${submissions.length} judged`),
    );

    for (const { path, shrinkingFault } of judged)
      if (shrinkingFault)
        workspace.note(`${path} has its verdict, but its failing input was not shrunk: ${shrinkingFault}`);

    const scoreboard: Scoreboard = {
      problems: [...problems.values()].map(({ problem }) => {
        const counting = problem.manifest.subtasks.filter(({ name }) =>
          subtasksOf(problem, args.subtask).includes(name),
        );
        return {
          id: problem.manifest.id,
          title: problem.manifest.title,
          maxScore: counting.reduce((sum, { points }) => sum + points, 0),
        };
      }),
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
