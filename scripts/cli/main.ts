import { readFileSync } from 'node:fs';
import yargs, { type ArgumentsCamelCase } from 'yargs';
import { hideBin } from 'yargs/helpers';
import { ownFile } from '../../checker/own-files.js';
import type { Command } from './command.js';
import { execute, refuse } from './execute.js';

type Load = () => Promise<{ command: Command<object> }>;

/** Each command is loaded only when it is asked for. */
const COMMANDS: [usage: string, description: string, load: Load][] = [
  ['list', 'The catalogue of problems', () => import('../commands/list.js')],
  ['show <problem>', 'A statement, or its editorial', () => import('../commands/show.js')],
  ['solve <problem> [file]', 'The right output for an input, and why', () => import('../commands/solve.js')],
  ['generate <problem>', 'Write the tests, or print one input', () => import('../commands/generate.js')],
  ['validate <problem> [paths..]', 'Check input files strictly', () => import('../commands/validate.js')],
  ['check <problem> <input> <output>', 'Judge one output file', () => import('../commands/check.js')],
  ['judge <problem> [solutions..]', 'Judge solutions', () => import('../commands/judge.js')],
  ['gap <problem> [solutions..]', 'Time against input size, side by side', () => import('../commands/gap.js')],
  [
    'stress <problem> [solution]',
    'Find the smallest input that breaks a solution',
    () => import('../commands/stress.js'),
  ],
  ['audit [problem]', 'Is the test data valid, and is it strong?', () => import('../commands/audit.js')],
  ['export <problem>', 'Write a package for a contest system', () => import('../commands/export.js')],
  ['new <folder>', 'Start a game of your own', () => import('../commands/new.js')],
  ['drill <problem>', 'Practise in the terminal: play, a quiz, or a hack', () => import('../commands/drill.js')],
  ['handout <problems..>', 'Pages to read, print and play on', () => import('../commands/handout.js')],
  ['camp <folder>', "Judge a class's solutions, and write a scoreboard", () => import('../commands/camp.js')],
];

const words = hideBin(process.argv);
const { version } = JSON.parse(readFileSync(ownFile('package.json'), 'utf8')) as { version: string };
const parser = yargs(words)
  .scriptName('grundy')
  .usage('$0 <command>\n\nA contest judge and problem package for impartial games.')
  .locale('en')
  .version(version)
  .alias('help', 'h')
  .parserConfiguration({ 'greedy-arrays': false, 'parse-positional-numbers': false, 'dot-notation': false })
  .wrap(Math.min(process.stdout.columns || 100, 120))
  .demandCommand(1, 'name a command')
  .recommendCommands()
  .strict()
  .fail((message, error) => {
    throw new Error(`${message ?? error.message} (see --help)`);
  });

for (const [usage, description, load] of COMMANDS) {
  parser.command(
    usage,
    description,
    async (builder) => (await load()).command.options(builder),
    async (args: ArgumentsCamelCase<{ json?: boolean; jobs?: number; sandbox?: boolean }>) => {
      const { command } = await load();
      await execute((workspace) => command.run(args, workspace), args);
    },
  );
}

try {
  await parser.parseAsync();
} catch (error) {
  refuse(error, words.includes('--json'));
}
