import { defineCommand } from '../cli/command.js';
import { JSON_OPTION, PROBLEM } from '../cli/options.js';
import { markdownForTerminal } from '../views/terminal/markdown.js';

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .options({ editorial: { type: 'boolean', describe: 'Show how it is solved' }, ...JSON_OPTION })
      .example('$0 show treblecross', ''),

  async run(args, workspace) {
    const game = await workspace.game(args.problem);
    const { id, title, timeLimitSeconds, memoryLimitMiB, subtasks, standardSubtask, families } = game.description;
    const markdown = await (args.editorial ? game.editorial() : game.statement());
    const solutions = game.solutions.map(({ program, summary, role, expected }) => ({
      name: program.name,
      summary,
      role,
      expected,
    }));
    return {
      json: { id, title, timeLimitSeconds, memoryLimitMiB, subtasks, standardSubtask, families, solutions, markdown },
      text: markdownForTerminal(markdown),
    };
  },
});
