/** A setter's own game: a folder outside this package, with no dependencies of its own. */
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { causeOf, Refusal } from '../../checker/common/refusal.js';
import type { GameFiles } from './entries.js';

export const GAME_FILE = 'grundy.json';
export const FORMAT_VERSION = 1;

export function isOwnGame(folder: string): boolean {
  return existsSync(join(folder, GAME_FILE));
}

function versionOf(path: string): unknown {
  try {
    return (JSON.parse(new TextDecoder().decode(readFileSync(path))) as { formatVersion?: unknown } | null)
      ?.formatVersion;
  } catch (error) {
    throw new Refusal(`cannot read ${path}: ${causeOf(error)}`);
  }
}

function versionFault(version: unknown): string {
  const right = `"formatVersion": ${FORMAT_VERSION}`;
  if (version === undefined) return `has no formatVersion. Write ${right}`;
  if (typeof version !== 'number')
    return `has the formatVersion ${JSON.stringify(version)}, which is not a number. Write ${right}, with no quotes around the number`;
  return `has the formatVersion ${version}, but this version of grundy reads only ${FORMAT_VERSION}`;
}

export function ownGameFiles(folder: string): GameFiles {
  const version = versionOf(join(folder, GAME_FILE));
  if (version !== FORMAT_VERSION) throw new Refusal(`${join(folder, GAME_FILE)} ${versionFault(version)}`);
  const names = ['problem.ts', 'solutions.ts', 'generators.ts', 'statement.md', 'editorial.md'];
  const missing = names.find((name) => !existsSync(join(folder, name)));
  if (missing !== undefined) throw new Refusal(`the game in ${folder} has no ${missing}`);
  return {
    problem: resolve(folder, 'problem.ts'),
    solutions: resolve(folder, 'solutions.ts'),
    generators: resolve(folder, 'generators.ts'),
  };
}
