/**
 * DOMjudge's importer puts all of a validator's files into one folder. Unless there are scripts, its judge daemon then picks
 * any one source file, in C, C++, Java or Python, and builds only that. So any other validator gets `build` and `run` scripts.
 */
import { posix } from 'node:path';
import { join as shellWords, quote } from 'shlex';
import { javaSources } from '../../../programs/languages/java.js';
import type { Language } from '../../../programs/languages/language.js';
import { languageByName, languageOf } from '../../../programs/languages/languages.js';
import { NO_TOOLS } from '../../../programs/languages/own-tools.js';
import { CompileError } from '../../../programs/program.js';
import { SCRIPTS } from '../../../programs/languages/scripted.js';
import { mainOf, type CodeFile, type SourceTree } from '../../../programs/sources/tree.js';
import { freeName, shellScript } from '../../icpc/writing.js';
import type { ExportedFile } from '../contents.js';
import { cannotKeep, textOf, type Conversion } from './source.js';

const KNOWN_TO_DAEMON = /\.(c|cpp|cc|C|java|py)$/;

/** Shell commands. A compiler makes `run` itself. */
interface Recipe {
  readonly build?: string;
  readonly run?: string;
}

const inFolder = (path: string): string => `"$(dirname "$0")"/${quote(path)}`;

async function recipeFor(language: Language, tree: SourceTree): Promise<Recipe | undefined> {
  const units = shellWords(tree.code.map(({ path }) => `./${path}`));
  const main = async (): Promise<string> => (await language.gatherTree(tree, NO_TOOLS)).main;
  switch (language.id) {
    case 'c':
      return { build: `gcc -O2 -std=gnu11 -I. -o run ${units} -lm` };
    case 'cpp':
      return { build: `g++ -O2 -std=gnu++20 -I. -o run ${units}` };
    case 'rust':
      return { build: `rustc -O --edition=2021 -o run ${quote(await main())}` };
    case 'java':
      return { build: `javac -encoding UTF-8 -d . ${units}`, run: `java -cp ${inFolder('.')} ${quote(await main())}` };
    case 'python':
      return { run: `python3 -B ${inFolder(await main())}` };
    case 'javascript':
      return { run: `node ${inFolder(mainOf(tree, /\bprocess\.argv\b/).path)}` };
    case 'executable':
      return { build: `chmod +x ${quote(tree.files[0]!.path)}`, run: inFolder(tree.files[0]!.path) };
    default:
      return undefined;
  }
}

/** The daemon takes the name of a Java file for the name of its class. */
function daemonCanBuild([file, ...others]: readonly CodeFile[]): boolean {
  if (!file || others.length > 0 || !KNOWN_TO_DAEMON.test(file.path) || file.path.includes('/')) return false;
  const { path, content: text } = file;
  return !path.endsWith('.java') || `${javaSources({ name: path, path, text }).main}.java` === path;
}

/** Nothing if the daemon needs no help. */
async function scriptsFor(conversion: Conversion, name: string, files: readonly ExportedFile[]): Promise<Recipe> {
  const code = files
    .filter(({ path }) => languageByName(path))
    .map((one) => ({ ...one, content: textOf(one.content) }));
  if (daemonCanBuild(code) && files.every(({ path }) => !path.includes('/'))) return {};
  const language = languageOf({ name, path: conversion.folder.path(name) });
  const recipe = await recipeFor(language, { name, files, code, starts: code }).catch((error: unknown) => {
    throw error instanceof CompileError ? cannotKeep(conversion, `in ${name}, ${error.message}`) : error;
  });
  if (recipe) return recipe;
  throw cannotKeep(conversion, `DOMjudge cannot run ${name}, which is in ${language.name}. Give it a run script`);
}

/** `name` is the validator's path in the package. The paths of `files` start in the validator's own folder. */
export async function forDomjudge(
  conversion: Conversion,
  name: string,
  files: readonly ExportedFile[],
): Promise<ExportedFile[]> {
  const isScripted = files.some(({ path }) => SCRIPTS.includes(path));
  const { build, run } = isScripted ? ({} as Recipe) : await scriptsFor(conversion, name, files);
  const taken = new Set([...SCRIPTS, ...files.map(({ path }) => path.split('/')[0]!)]);
  const flatName = (path: string): string => {
    const free = freeName(path.replaceAll('/', '-'), (one) => taken.has(one));
    taken.add(free);
    return free;
  };

  // The importer also forgets which files may be run.
  const repairs: string[] = [];
  const flat = files.map((file) => {
    const { path, isExecutable } = file;
    const stored = path.includes('/') ? flatName(path) : path;
    if (stored !== path)
      repairs.push(shellWords(['mkdir', '-p', posix.dirname(path)]), shellWords(['cp', stored, path]));
    if (isScripted && isExecutable && !SCRIPTS.includes(path)) repairs.push(shellWords(['chmod', '+x', path]));
    return { ...file, path: stored };
  });
  const script = (path: string, ...lines: string[]): ExportedFile => ({
    path,
    content: shellScript(lines),
    isExecutable: true,
  });
  const runFiles = run === undefined ? [] : [script('run', `exec ${run} "$@"`)];
  if (repairs.length === 0 && build === undefined) return [...flat, ...runFiles];

  const ownBuild = flat.some(({ path }) => path === 'build') ? flatName('own-build') : undefined;
  const last = ownBuild === undefined ? (build ?? []) : [`chmod +x ${ownBuild}`, `./${ownBuild}`];
  return [
    ...flat.map((file) => (file.path === 'build' ? { ...file, path: ownBuild! } : file)),
    script('build', 'set -e', 'cd "$(dirname "$0")"', ...repairs, ...[last].flat()),
    ...runFiles,
  ];
}
