/** Whether a script asks for an interpreter that is not here. */
import which from 'which';
import { commandsAfterShebang } from '../../programs/build/interpreter.js';

const COMMENT_OR_STRING = /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const PRINT_STATEMENT = /(?:^|[:;])[ \t]*print[ \t]+(?:>>|(?!(?:if|else|for|in|is|and|or)\b)[\w"])/m;
const OLD_EXCEPT = /^[ \t]*except[ \t]+[\w.]+[ \t]*,[ \t]*\w+[ \t]*:/m;
const OLD_FUNCTIONS = ['raw_input', 'xrange'];

/** The program that the first line names, if it is not installed. */
export function missingInterpreter(source: string): string | undefined {
  return commandsAfterShebang(source).find((command) => which.sync(command, { nothrow: true }) === null);
}

export const saysPython = (version: 2 | 3, source: string): boolean => new RegExp(`^#!.*python${version}`).test(source);

/** A guess, from what Python 3 refuses. A file that gives an old function its own meaning works in both. */
export function looksLikePython2(source: string): boolean {
  const code = source.replace(COMMENT_OR_STRING, (text) => (text.startsWith('#') ? '' : '""'));
  const isOnlyCalled = (name: string): boolean =>
    new RegExp(`(?<![\\w.])${name}\\(`).test(code) && !new RegExp(`def ${name}\\b|\\b${name}\\b(?!\\()`).test(code);
  return PRINT_STATEMENT.test(code) || OLD_EXCEPT.test(code) || OLD_FUNCTIONS.some(isOnlyCalled);
}
