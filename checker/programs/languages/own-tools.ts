/** The user's own tools, which every program of a command is built with. */
import { join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { split } from 'shlex';
import which from 'which';
import { isFolder } from '../../common/files.js';
import { Refusal } from '../../common/refusal.js';

export interface OwnTools {
  /** Absolute, in the order in which C and C++ search them. */
  readonly includeFolders: readonly string[];
  /** For C and C++. */
  readonly compilerFlags: readonly string[];
  /** The absolute path of an interpreter. Links are not followed, because Python finds its virtual environment through the link. */
  readonly python?: string;
  /** For JavaScript and TypeScript: how to import files of other kinds. */
  readonly importPlugins?: readonly Plugin[];
}

/** The same, as the user wrote them. */
export interface ToolChoices {
  readonly include?: readonly string[];
  readonly compilerFlags?: string;
  readonly python?: string;
}

export const NO_TOOLS: OwnTools = { includeFolders: [], compilerFlags: [] };

/** The sandbox would hide what these name, and the cache would not see it change. */
const NAMES_HEADER_FOLDER = /^(-I|-isystem|-iquote|-idirafter|--include-directory)/;

function includeFolderAt(path: string): string {
  if (!isFolder(path)) throw new Refusal(`--include takes a folder, and ${path} is not one`);
  return resolve(path);
}

function flagsIn(text: string): string[] {
  let flags: string[];
  try {
    flags = split(text);
  } catch {
    throw new Refusal(`--compiler-flags has a quote that is not closed, or ends with a backslash: ${text}`);
  }
  const folderFlag = flags.find((flag) => NAMES_HEADER_FOLDER.test(flag));
  if (folderFlag !== undefined)
    throw new Refusal(`--compiler-flags cannot have ${folderFlag}: give a folder of headers with --include`);
  return flags;
}

function interpreterAt(place: string): string {
  const inFolder = ['python3', 'python', 'pypy3'].map((name) => resolve(join(place, 'bin', name)));
  const found = [...inFolder, place].map((path) => which.sync(path, { nothrow: true })).find((path) => path !== null);
  if (found !== undefined) return resolve(found);
  throw new Refusal(
    `--python takes an interpreter, a name on PATH or the folder of a virtual environment, and ${place} is none of these`,
  );
}

/** Throws a `Refusal` that names the flag at fault. */
export function toolsFrom({ include = [], compilerFlags = '', python }: ToolChoices): OwnTools {
  return {
    includeFolders: include.map(includeFolderAt),
    compilerFlags: flagsIn(compilerFlags),
    python: python === undefined ? undefined : interpreterAt(python),
  };
}
