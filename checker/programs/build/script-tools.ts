/** A helper's script may call any program on PATH. A sandbox shows only the system's, so the others that a script names are added. */
import { readdirSync, realpathSync } from 'node:fs';
import { basename, delimiter, isAbsolute } from 'node:path';
import which from 'which';
import { isFolder, isInside } from '../../common/files.js';
import { ifPossible } from '../../common/leftovers.js';
import type { SourceFile } from '../program.js';
import { findJava, findPython, findRust, type Toolchain } from '../languages/toolchains.js';

/** `make` calls these without a script naming them. */
const COMPILERS = ['cc', 'c++', 'gcc', 'g++'];
/** A version manager's shim does not work in a sandbox, so these are asked where they really are. */
const BEHIND_SHIMS: Readonly<Record<string, () => Promise<Toolchain | undefined>>> = {
  java: findJava,
  javac: findJava,
  rustc: findRust,
  cargo: findRust,
  pypy3: () => findPython('pypy3'),
};

const isOfSystem = (path: string): boolean => isInside('/usr', realpathSync(path));

export async function toolsNamedIn(files: readonly SourceFile[]): Promise<string[]> {
  const scripts = files.map(({ content }) => content).filter((content) => typeof content === 'string');
  const words = new Set([...COMPILERS, ...scripts.flatMap((script) => script.match(/[\w.+-]+/g) ?? [])]);
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder) && isFolder(folder));
  const names: string[] = [];
  for (const folder of folders) if (!isOfSystem(folder)) ifPossible(() => names.push(...readdirSync(folder)));
  const paths = [...new Set([...names, ...Object.keys(BEHIND_SHIMS)].filter((name) => words.has(name)))]
    .flatMap((name) => which.sync(name, { nothrow: true }) ?? [])
    .filter((path) => isAbsolute(path) && !isOfSystem(path));
  return Promise.all(paths.map(async (path) => (await BEHIND_SHIMS[basename(path)]?.())?.path ?? path));
}
