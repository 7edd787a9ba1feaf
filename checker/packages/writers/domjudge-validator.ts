/**
 * DOMjudge's importer puts all of a validator's files into one folder. Unless there are scripts, its judge daemon then picks
 * any one source file, in C, C++, Java or Python, and builds only that. So any other validator gets `build` and `run` scripts.
 */
import { posix } from 'node:path';
import { join as shellWords, quote } from 'shlex';
import { javaSources } from '../../programs/languages/java.js';
import type { Language } from '../../programs/languages/language.js';
import { languageByName, languageOf } from '../../programs/languages/languages.js';
import { NO_TOOLS } from '../../programs/languages/own-tools.js';
import { CompileError } from '../../programs/program.js';
import { SCRIPTS } from '../../programs/languages/scripted.js';
import { mainOf, type CodeFile, type SourceTree } from '../../programs/sources/tree.js';
import { BeyondFormat, type DescribedValidator } from '../description/description.js';
import { contentOf, scriptFile, textOf, type PackageFile } from '../description/files.js';
import { freeName } from '../description/names.js';

const KNOWN_TO_DAEMON = /\.(c|cpp|cc|C|java|py)$/;

/** Shell commands. A compiler makes `run` itself. */
interface Commands {
  readonly build?: string;
  readonly run?: string;
}

const besideScript = (path: string): string => `"$(dirname "$0")"/${quote(path)}`;

async function commandsFor(language: Language, tree: SourceTree): Promise<Commands | undefined> {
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
      return {
        build: `javac -encoding UTF-8 -d . ${units}`,
        run: `java -cp ${besideScript('.')} ${quote(await main())}`,
      };
    case 'python':
      return { run: `python3 -B ${besideScript(await main())}` };
    case 'javascript':
      return { run: `node ${besideScript(mainOf(tree, /\bprocess\.argv\b/).path)}` };
    case 'executable':
      return { build: `chmod +x ${quote(tree.files[0]!.path)}`, run: besideScript(tree.files[0]!.path) };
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
async function scriptsFor({ files, language: id, ...validator }: DescribedValidator): Promise<Commands> {
  const name = validator.origin ?? validator.name;
  const code = files.filter(({ path }) => languageByName(path)).map((one) => ({ ...one, content: textOf(one) }));
  if (daemonCanBuild(code) && files.every(({ path }) => !path.includes('/'))) return {};
  const cannotRun = (language: string): BeyondFormat =>
    new BeyondFormat(`DOMjudge cannot run ${name}, which is in ${language}. Give it a run script`);
  if (id === undefined) throw cannotRun('an unknown language');
  const language = languageOf({ name, path: name, language: id });
  const tree = { name, files: files.map((one) => ({ ...one, content: contentOf(one) })), code, starts: code };
  const commands = await commandsFor(language, tree).catch((error: unknown) => {
    throw error instanceof CompileError ? new BeyondFormat(`in ${name}, ${error.message}`) : error;
  });
  if (commands) return commands;
  throw cannotRun(language.name);
}

/** The paths of the files start in the validator's own folder. */
export async function forDomjudge(validator: DescribedValidator): Promise<PackageFile[]> {
  const { files } = validator;
  const isScripted = files.some(({ path }) => SCRIPTS.includes(path));
  const { build, run }: Commands = isScripted ? {} : await scriptsFor(validator);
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
  const runFiles = run === undefined ? [] : [scriptFile('run', `exec ${run} "$@"`)];
  if (repairs.length === 0 && build === undefined) return [...flat, ...runFiles];

  const ownBuild = flat.some(({ path }) => path === 'build') ? flatName('own-build') : undefined;
  const last = ownBuild === undefined ? (build ?? []) : [`chmod +x ${ownBuild}`, `./${ownBuild}`];
  return [
    ...flat.map((file) => (file.path === 'build' ? { ...file, path: ownBuild! } : file)),
    scriptFile('build', 'set -e', 'cd "$(dirname "$0")"', ...repairs, ...[last].flat()),
    ...runFiles,
  ];
}
