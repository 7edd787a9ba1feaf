/** The setter's own tests: a plain list with one generator command or input file on each line. */
import { parse } from 'node:path';
import { split } from 'shlex';
import { listInWords } from '../../../problem/text.js';
import { digest } from '../../common/cache.js';
import { entryName } from '../../packages/description/names.js';
import type { PackageFolder } from '../../packages/icpc/folder.js';

export const COMMAND_LIST = 'generators/tests.txt';
const MAX_COMMANDS = 1000;
const MAX_NAME_LENGTH = 60;
const RANGE = /\{(\d+)\.\.(\d+)\}/;
const COMMENT = /("[^"]*"|'[^']*')|(?:^|\s)#.*/g;
const NAMING = /\s*>\s*([^\s>"']+)\s*$/;
const NO_GENERATOR = /\.(shape|h|hpp|ya?ml|md)$/;

export interface ListedCommand {
  readonly line: number;
  /** As typed, but with one number for each range. */
  readonly text: string;
  /** The path in the package of a program, or of a ready input. */
  readonly source: string;
  readonly args: readonly string[];
  /** The test's name. No two commands have the same one. */
  readonly name: string;
}

function* expanded(text: string): Generator<string> {
  const range = RANGE.exec(text);
  if (!range) {
    yield text;
    return;
  }
  const [first, last] = [BigInt(range[1]!), BigInt(range[2]!)];
  const step = first <= last ? 1n : -1n;
  for (let value = first; value !== last + step; value += step) yield* expanded(text.replace(RANGE, String(value)));
}

/** A program's extension may be left out, because setters are used to typing the compiled program's name. */
function sourceNamed(folder: PackageFolder, word: string): string {
  const path = `generators/${word.replace(/^(\.\/)?(generators\/)?/, '')}`;
  const all = folder.entries('generators').filter((one) => one !== COMMAND_LIST && !NO_GENERATOR.test(one));
  const alike = all.filter((one) => `generators/${parse(one).name}` === path);
  if (alike.length > 1) throw new Error(`"${word}" may mean ${listInWords(alike)}: write its whole name`);
  if (alike.length === 1 || (folder.has(path) && !path.split('/').includes('..'))) return alike[0] ?? path;
  const known = all.length > 0 ? `: ${listInWords(all.map((one) => parse(one).base))}` : '';
  throw new Error(`there is no ${path}. Start the line with the name of a file in generators/${known}`);
}

function commandOf(folder: PackageFolder, text: string, line: number): ListedCommand {
  const [first = '', ...args] = split(text.replace(NAMING, ''));
  const piped = args.find((word) => ['|', '<', '>', '>>', '&&', ';'].includes(word));
  if (piped)
    throw new Error(
      `"${piped}" needs a shell, but these commands run without one. Write only a program and its arguments`,
    );
  const source = sourceNamed(folder, first);
  // Polygon's scripts end in "> $", which stands for the next free number.
  const given = NAMING.exec(text)?.[1]?.replace(/\.in$|^\$$/, '');
  const name = entryName(given || [parse(source).name, ...args].join('-'));
  return { line, text, source, args, name: name.slice(0, MAX_NAME_LENGTH) };
}

export function readCommands(folder: PackageFolder): ListedCommand[] {
  const commands: ListedCommand[] = [];
  const names = new Set<string>();
  for (const [place, typed] of (folder.text(COMMAND_LIST) ?? '').split(/\r\n?|\n/).entries()) {
    const text = typed.replace(COMMENT, '$1').trim();
    try {
      for (const one of text === '' ? [] : expanded(text)) {
        if (commands.length === MAX_COMMANDS) throw new Error(`the list may have at most ${MAX_COMMANDS} commands`);
        const command = commandOf(folder, one, place + 1);
        // Some file systems do not tell upper case from lower case.
        const isTaken = names.has(command.name.toLowerCase());
        names.add(command.name.toLowerCase());
        commands.push(isTaken ? { ...command, name: `${command.name}-${digest([one]).slice(0, 6)}` } : command);
      }
    } catch (error) {
      throw folder.fault(COMMAND_LIST, `line ${place + 1}: ${(error as Error).message}`);
    }
  }
  return commands;
}
