import { join } from 'node:path';
import { CampRun, type Judged } from '../../checker/class/camp/camp.js';
import { FileNames } from '../../checker/class/camp/file-names.js';
import { classesTakenForStudents, whyNothingIsJudged } from '../../checker/class/camp/layout-advice.js';
import { ResultStore } from '../../checker/class/results/result-store.js';
import { scoreTables } from '../../checker/class/scores/score-tables.js';
import { scoresOf } from '../../checker/class/scores/scoreboard.js';
import { readClassFiles, type Unmatched } from '../../checker/class/camp/submissions.js';
import { readEarlierDays } from '../../checker/class/scores/totals.js';
import { tableText } from '../../checker/class/saved-table.js';
import { CATALOGUE } from '../catalogue.js';
import { CampFolder } from './camp/camp-folder.js';
import { defineCommand, statusOf, type Report } from './common/command.js';
import { checkProblems, EARLIER_OPTION, readyProblems, requireSandbox } from '../workspace/contest-problems.js';
import { FORCE_OPTION, RUN_OPTIONS, SUBTASK_OPTION, textOption } from '../options.js';
import type { Workspace } from '../workspace/workspace.js';
import { absences, FILES, PAGES_FOLDER, studentPagePaths, type Scoreboard } from '../views/camp.js';
import { coachPage, scoreboardPage, studentPage, totalsPage } from '../views/html/camp-pages.js';
import { campText, notJudgedLine } from '../views/terminal/camp.js';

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

function asJson({ problems, standings, unmatched, pages, totals, warnings }: Scoreboard): object {
  const students = standings.map(({ name, rank, score, best }) => ({
    name,
    rank,
    score,
    page: pages.get(name),
    problems: best.flatMap((one) => (one ? [solutionAsJson(one)] : [])),
  }));
  return { problems, students, unmatched, totals, warnings };
}

/** By their paths in the folder of results. */
function filesOf(scoreboard: Scoreboard): Map<string, string> {
  const { standings, pages, totals } = scoreboard;
  const files = new Map(standings.map((standing) => [pages.get(standing.name)!, studentPage(scoreboard, standing)]));
  const unjudged = standings.flatMap(({ submissions }) => submissions.filter(({ verdict }) => verdict === 'JE'));
  for (const [name, table] of scoreTables(scoreboard, unjudged)) files.set(name, tableText(table));
  if (totals) files.set(FILES.totals, totalsPage(totals));
  return files.set(FILES.scoreboard, scoreboardPage(scoreboard)).set(FILES.coach, coachPage(scoreboard));
}

/** Nothing is written, so a mistyped command does not replace a good scoreboard with an empty one. */
function nothingJudged(workspace: Workspace, why: string, unmatched: readonly Unmatched[]): Report {
  const error = `NOTHING WAS JUDGED, and no file was written. ${why}.`;
  for (const file of unmatched) workspace.note(notJudgedLine(file));
  workspace.note(`grundy: ${error}`);
  return { json: { error, problems: [], students: [], unmatched, judged: 0, unchanged: 0 }, text: '', status: 2 };
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .parserConfiguration({ 'parse-positional-numbers': false, 'dot-notation': false })
      .positional('folder', {
        type: 'string',
        demandOption: true,
        describe: 'A folder that holds one folder for each student',
      })
      .options({
        out: { ...textOption('The folder for the scoreboard and the pages'), demandOption: true },
        problems: {
          type: 'string',
          array: true,
          describe: 'Ids or paths, in the order A, B, C (default: every problem that someone has a file for)',
        },
        ...EARLIER_OPTION,
        ...SUBTASK_OPTION,
        ...RUN_OPTIONS,
        ...FORCE_OPTION,
      })
      .example('$0 camp students --out results --problems nim treblecross', '')
      .example('$0 camp tuesday --out day2 --earlier day1', ''),

  async run(args, workspace) {
    const { folder, out } = args;
    await requireSandbox(workspace, 'camp', args.sandbox);
    const earlierDays = readEarlierDays(args.earlier ?? [], out);

    const results = [out, ...[PAGES_FOLDER, ...Object.values(FILES)].map((name) => join(out, name))];
    const listed = await Promise.all((args.problems ?? []).map((name) => workspace.problem(name, args)));
    const isListed = listed.length > 0;
    const asked = isListed ? listed.map(({ manifest }) => manifest) : CATALOGUE;
    const others = CATALOGUE.filter(({ id }) => !asked.some((problem) => problem.id === id));
    const fileNames = new FileNames({ problems: asked, isListed, others });
    const roster = readClassFiles(folder, fileNames, [...results, ...(args.earlier ?? [])]);
    const { students, submissions, unmatched } = roster;

    const handedIn = CATALOGUE.map(({ id }) => id).filter((id) => submissions.some(({ problem }) => problem === id));
    const names = isListed ? args.problems! : handedIn;
    const packages = isListed ? listed : await Promise.all(names.map((name) => workspace.problem(name, args)));
    checkProblems(workspace, packages, names, args);
    const pages = studentPagePaths(students);
    const outFolder = new CampFolder(out);
    const totalsFiles = earlierDays.length > 0 ? [FILES.totals, FILES.totalScores] : [];
    const paths = [FILES.scoreboard, FILES.scores, FILES.coach, ...totalsFiles, ...pages.values()];
    if (!args.force) outFolder.requireReplaceable(paths);
    if (submissions.length === 0)
      return nothingJudged(workspace, whyNothingIsJudged(folder, roster, fileNames), unmatched);

    const problems = await readyProblems(packages, names, args);
    const showCount = (count: number): void => workspace.setOverall(`${count} of ${submissions.length} judged`);
    const judged = await new CampRun(workspace.runner, problems, new ResultStore(out), showCount).judgeAll(submissions);
    for (const { path, shrinkingFault } of judged)
      if (shrinkingFault)
        workspace.note(`${path} has its verdict, but its failing input was not shrunk: ${shrinkingFault}`);

    const scores = scoresOf({ place: out, students, problems: [...problems.values()], earlierDays }, judged);
    const warnings = [...classesTakenForStudents(folder, roster, fileNames), ...absences(scores)];
    const scoreboard = { ...scores, unmatched, pages, warnings };
    // Judging takes minutes, and the coach may have edited a file meanwhile.
    if (!args.force) new CampFolder(out).requireReplaceable(paths);
    const removed = outFolder.replaceAll(filesOf(scoreboard));

    const fresh = judged.filter(({ isFresh }) => isFresh).length;
    return {
      json: { ...asJson(scoreboard), removed, judged: fresh, unchanged: judged.length - fresh },
      text: campText(scoreboard, judged, out, removed),
      status: statusOf(
        judged.map(({ verdict }) => verdict),
        true,
      ),
    };
  },
});
