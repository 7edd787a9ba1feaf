import yargs from 'yargs';
import type { Command } from './command.js';

export interface Listing {
  readonly name: string;
  readonly usage: string;
  readonly description: string;
  /** A command is loaded only when it is asked for, which keeps `--help` quick. */
  readonly load: () => Promise<{ command: Command<object> }>;
}

const listed = (usage: string, description: string, load: Listing['load']): Listing => ({
  name: usage.split(' ')[0]!,
  usage,
  description,
  load,
});

export const COMMANDS: readonly Listing[] = [
  listed('list', 'The catalogue of problems', () => import('../commands/list.js')),
  listed('show <problem>', 'A statement, or its editorial', () => import('../commands/show.js')),
  listed('solve <problem> [file]', 'The right output for an input, and why', () => import('../commands/solve.js')),
  listed('generate <problem>', "Build a package's tests, or print one input", () => import('../commands/generate.js')),
  listed('validate <problem> [paths..]', 'Check input files strictly', () => import('../commands/validate.js')),
  listed('check <problem> <input> <output>', 'Judge one output file', () => import('../commands/check.js')),
  listed('judge <problem> [solutions..]', 'Judge solutions', () => import('../commands/judge.js')),
  listed('gap <problem> [solutions..]', 'Time against input size, side by side', () => import('../commands/gap.js')),
  listed(
    'stress <problem> [solution]',
    'Find the smallest input that breaks a solution',
    () => import('../commands/stress.js'),
  ),
  listed(
    'slowest <problem> <solution>',
    'Find the input on which a solution takes longest',
    () => import('../commands/slowest.js'),
  ),
  listed(
    'shape [sources..]',
    'Guess the shape of inputs, from a generator, files or a package',
    () => import('../commands/shape.js'),
  ),
  listed('audit [problem]', 'Is the test data valid, and is it strong?', () => import('../commands/audit.js')),
  listed('export <problem>', 'Write a package for a contest system', () => import('../commands/export.js')),
  listed('explore [rules]', "A game's Grundy values, and their pattern", () => import('../commands/explore.js')),
  listed('new <folder>', 'Start a contest problem, or a game of your own', () => import('../commands/new.js')),
  listed('drill <problem>', 'Practise in the terminal: play, a quiz, or a hack', () => import('../commands/drill.js')),
  listed('handout <problems..>', 'Pages to read, print and play on', () => import('../commands/handout.js')),
  listed('serve <folder>', 'Run a contest, which students open in a browser', () => import('../commands/serve.js')),
  listed('camp <folder>', "Judge a class's solutions, and write a scoreboard", () => import('../commands/camp.js')),
];

/** With their dashes. A command that does not exist has none. */
export async function flagsOf(name: string | undefined): Promise<string[]> {
  const listing = COMMANDS.find((command) => command.name === name);
  if (!listing) return [];
  // `getOptions` is public, but missing from yargs's types.
  const parser = (await listing.load()).command.options(yargs()) as unknown as { getOptions(): { key: object } };
  const isPositional = (key: string): boolean => new RegExp(`[<[]${key}[.>\\]]`).test(listing.usage);
  const keys = Object.keys(parser.getOptions().key).filter((key) => !isPositional(key));
  return keys.map((key) => (['sandbox', 'guess'].includes(key) ? `--no-${key}` : `--${key}`));
}
