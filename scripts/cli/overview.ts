/** The text of `grundy --help`. yargs can only list commands in one block. */
import { AUDIENCES, COMMANDS } from './commands.js';

const INTRODUCTION = `grundy <command>

A judge for contest problems. It finds the smallest input that breaks a solution, and tells whether
tests are strong. \`grundy COMMAND --help\` shows a command's flags and examples.`;

export function overview(): string {
  const width = Math.max(...COMMANDS.map(({ name }) => name.length));
  const groups = Object.entries(AUDIENCES).map(([title, commands]) =>
    [`${title}:`, ...commands.map(({ name, description }) => `  ${name.padEnd(width)}  ${description}`)].join('\n'),
  );
  return [INTRODUCTION, ...groups].join('\n\n');
}
