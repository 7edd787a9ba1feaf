import { basename } from 'node:path';
import type { Sources } from '../program.js';

/** The program that the first line of a script starts, and the one that this looks for on PATH if it is `env`. */
export function commandsAfterShebang(script: string): string[] {
  const [first, ...rest] = /^#![ \t]*(\S.*)/.exec(script)?.[1]!.trim().split(/\s+/) ?? [];
  if (first === undefined) return [];
  const wanted = basename(first) === 'env' ? rest.find((word) => !/^-|=/.test(word)) : undefined;
  return wanted === undefined ? [first] : [first, wanted];
}

export function interpreterOf({ main, files }: Sources): string | undefined {
  const content = files.find(({ path }) => path === main)?.content;
  return typeof content === 'string' ? commandsAfterShebang(content).at(-1) : undefined;
}
