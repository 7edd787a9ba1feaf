import { dirname, join } from 'node:path';
import { gamePackage } from '../../checker/game/game-package.js';
import { measureGap } from '../../checker/gap/gap.js';
import { writeWhole } from '../../checker/whole-file.js';
import { counted } from '../../problem/text.js';
import { CATALOGUE } from '../catalogue.js';
import { defineCommand } from '../cli/command.js';
import { FORCE_OPTION, JSON_OPTION, limitsFrom, RUN_OPTIONS, textOption } from '../cli/options.js';
import { prepare } from '../cli/pick-solutions.js';
import { requireReplaceable } from '../cli/write-pages.js';
import { boardScript } from '../games/board-script.js';
import {
  editorialPage,
  editorialPath,
  INDEX_PATH,
  indexPage,
  statementPage,
  statementPath,
  type HandoutProblem,
} from '../views/html/handout-pages.js';
import { inlineFigures, withFigures } from '../views/statement-figures.js';
import { lines } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

/** Short, since the chart shows the same gap at any limit. */
const CHART_SECONDS = 0.5;

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problems', {
        type: 'string',
        array: true,
        demandOption: true,
        describe: 'Ids, or folders of your own games',
      })
      .options({
        out: { ...textOption('The folder for the pages'), demandOption: true },
        ...RUN_OPTIONS,
        'time-limit': {
          ...RUN_OPTIONS['time-limit'],
          describe: `CPU seconds for the gap charts (default: ${CHART_SECONDS})`,
        },
        ...FORCE_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 handout nim treblecross sticks --out pages', ''),

  async run(args, workspace) {
    const games = await Promise.all([...new Set(args.problems)].map((name) => workspace.game(name)));
    const paths = [INDEX_PATH, ...games.flatMap(({ description: { id } }) => [statementPath(id), editorialPath(id)])];
    requireReplaceable(
      paths.map((path) => join(args.out, path)),
      args.force,
    );

    const problems: HandoutProblem[] = [];
    const notes = new Set<string>();
    for (const game of games) {
      const { id, title, hasBoard } = game.description;
      workspace.setOverall(`${id}, ${problems.length + 1} of ${games.length}`);
      const statement = withFigures(await game.statement(), dirname(game.files.problem), 'html');
      const editorial = withFigures(await game.editorial(), dirname(game.files.solutions), 'html');
      for (const note of [...statement.notes, ...editorial.notes]) notes.add(`${id}: ${note}`);
      const problem = gamePackage(game);
      const charted = problem.manifest.solutions.filter(
        ({ role, program }) => role === 'reference' || program.name in game.description.searches,
      );
      const { contestants } = await prepare(workspace, charted, {});
      const limits = limitsFrom(args, { ...problem.manifest.limits, timeSeconds: CHART_SECONDS });
      const handout = {
        id,
        title,
        topic: CATALOGUE.find((entry) => entry.id === id)?.topic,
        statement: statement.markdown,
        editorial: editorial.markdown,
        gap: await measureGap(workspace.runner, problem, contestants, { limits }),
        boardScript: hasBoard ? await boardScript(game.files) : undefined,
      };
      writeWhole(join(args.out, statementPath(id)), inlineFigures(statementPage(handout), statement.figures));
      writeWhole(join(args.out, editorialPath(id)), inlineFigures(editorialPage(handout), editorial.figures));
      problems.push(handout);
    }
    writeWhole(join(args.out, INDEX_PATH), indexPage(problems));
    return {
      json: { folder: args.out, files: paths, notes: [...notes] },
      text: lines(
        printable(`Wrote ${counted(paths.length, 'page')}. Open ${join(args.out, INDEX_PATH)}`),
        [...notes].map((note) => printable(note)),
      ),
    };
  },
});
