import { CATALOGUE } from '../catalogue.js';
import { defineCommand } from '../cli/command.js';
import { JSON_OPTION } from '../cli/options.js';
import { lines, table } from '../views/terminal/layout.js';

export const command = defineCommand({
  options: (yargs) => yargs.options(JSON_OPTION).example('$0 list', ''),
  run: () => ({
    json: { problems: CATALOGUE },
    text: lines(
      table(
        ['id', 'title', 'topic', 'difficulty'],
        CATALOGUE.map(({ id, title, topic, difficulty }) => [id, title, topic, '*'.repeat(difficulty)]),
      ),
    ),
  }),
});
