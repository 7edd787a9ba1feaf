import { CATALOGUE, type CatalogueEntry } from '../catalogue.js';
import { defineCommand } from './common/command.js';
import { lines, table } from '../views/terminal/layout.js';

const tableOf = (wanted: CatalogueEntry['kind']): string[] =>
  table(
    ['id', 'title', 'topic', 'difficulty'],
    CATALOGUE.filter(({ kind }) => kind === wanted).map(({ id, title, topic, difficulty }) => [
      id,
      title,
      topic,
      '*'.repeat(difficulty),
    ]),
  );

export const command = defineCommand({
  options: (yargs) => yargs.example('$0 list', ''),
  run: () => ({
    json: { problems: CATALOGUE },
    text: lines(
      'Contest problems, in order of study:',
      tableOf('contest'),
      '',
      'Research puzzles. They need results from papers, and are too hard for a contest:',
      tableOf('research'),
    ),
  }),
});
