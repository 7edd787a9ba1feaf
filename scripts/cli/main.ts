import { readFileSync } from 'node:fs';
import yargs, { type ArgumentsCamelCase } from 'yargs';
import { hideBin } from 'yargs/helpers';
import { ownFile } from '../../checker/common/own-files.js';
import { COMMANDS, flagsOf, withOptions } from './commands.js';
import { completions } from './completion.js';
import { joinDashedValues } from './dashed-values.js';
import { execute, refuse } from './execute.js';
import { didYouMean } from '../../problem/suggestions.js';
import { overview } from './overview.js';

/** How the script that `grundy completion` prints calls back, followed by "grundy" and the words so far. */
const COMPLETION_FLAG = '--get-yargs-completions';

class UsageError extends Error {}

/** yargs reports what is missing before what is mistyped, though the second is usually the cause of the first. */
async function explainUsage(words: readonly string[], message: string): Promise<string> {
  const [name] = words;
  const names = [...COMMANDS.map((command) => command.name), 'completion'];
  if (name === undefined || name.startsWith('-')) return `${message} (see grundy --help)`;
  if (!names.includes(name))
    return `there is no command "${name}": ${didYouMean(name, names)}\`grundy --help\` lists them`;
  const flags = await flagsOf(name);
  const typed = words.map((word) => word.split('=')[0]!).find((word) => /^--./.test(word) && !flags.includes(word));
  if (typed === undefined) return `${message.replace(/\s*\n\s*/g, ' ')} (see grundy ${name} --help)`;
  return `${name} has no flag ${typed}: ${didYouMean(typed, flags)}\`grundy ${name} --help\` lists them`;
}

async function run(words: string[]): Promise<void> {
  const { version } = JSON.parse(readFileSync(ownFile('package.json'), 'utf8')) as { version: string };
  const parser = yargs(words)
    .scriptName('grundy')
    .example('$0 stress treblecross mine.cpp', 'Find the smallest board on which mine.cpp fails')
    .example('$0 completion >> ~/.bashrc', 'Let the Tab key complete commands, in bash or zsh')
    .locale('en')
    .version(version)
    .alias('help', 'h')
    .parserConfiguration({ 'greedy-arrays': false, 'parse-positional-numbers': false, 'dot-notation': false })
    .demandCommand(1, 'name a command')
    .strict()
    .fail((message, error) => {
      throw new UsageError(message ?? error.message);
    });

  // Only a command that is named is added, so that yargs does not list them all again under the overview.
  const named = COMMANDS.filter(({ name }) => words.includes(name));
  // Wrapping would take away the overview's indents.
  if (named.length === 0) parser.usage(overview()).wrap(null);
  else parser.wrap(Math.min(process.stdout.columns || 100, 120));
  for (const listing of named) {
    const { usage, description, load } = listing;
    parser.command(
      usage,
      description,
      (builder) => withOptions(builder, listing),
      async (args: ArgumentsCamelCase<{ json?: boolean; jobs?: number; sandbox?: boolean }>) => {
        const { command } = await load();
        await execute((workspace) => command.run(args, workspace), args);
      },
    );
  }
  parser.command('completion', false, {}, () => void parser.showCompletionScript());
  await parser.parseAsync();
}

const words = joinDashedValues(hideBin(process.argv));
try {
  if (words[0] === COMPLETION_FLAG)
    process.stdout.write((await completions(words.slice(2))).map((word) => `${word}\n`).join(''));
  else await run(words);
} catch (error) {
  refuse(error instanceof UsageError ? await explainUsage(words, error.message) : error, words.includes('--json'));
}
