/** A Checktestdata script as a program. This module is light: the parser is loaded only when a script is to be run. */
import { withConstants, type Constants } from '../../programs/sources/constants.js';
import type { Program } from '../../programs/program.js';
import { asText } from '../../programs/sources/source-text.js';
import { readLimited } from '../../common/files.js';
import { HelperFault } from '../../judging/judge/helper.js';
import { ScriptError } from './script.js';

const MAX_SCRIPT_BYTES = 64 * 1024;

/** Any other exit is a fault of the script, and says nothing about the input. */
export const VERDICT_EXITS = [42, 43];

export const isScript = (path: string): boolean => /\.ctd$/i.test(path);

/** Requires: the program's path is that of a script. Throws a `HelperFault` for a mistake in it. */
export async function translatedScript({ name, path }: Program, constants: Constants): Promise<Program> {
  const { scriptAsPython } = await import('./python.js');
  const script = withConstants(asText(readLimited(path, MAX_SCRIPT_BYTES)), constants);
  try {
    return { name, path, language: 'python', text: scriptAsPython(script) };
  } catch (error) {
    throw error instanceof ScriptError
      ? new HelperFault(`the validator ${name} has a mistake at ${error.message}`)
      : error;
  }
}
