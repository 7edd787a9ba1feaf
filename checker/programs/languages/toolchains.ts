import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { execa } from 'execa';
import which from 'which';
import { isFolder } from '../../common/files.js';
import { Refusal } from '../../common/refusal.js';
import { limitBehind } from '../run/shell-limits.js';

/** A compiler or interpreter, found behind any version manager's shim: a shim is slow, and needs the user's settings. */
export interface Toolchain {
  readonly path: string;
  readonly version: string;
  readonly linksStatically?: boolean;
  readonly newestStandard?: string;
  /** Other programs that it needs, whose installations a sandbox must show too. */
  readonly alsoNeeds?: readonly string[];
  /** Where its packages are installed. */
  readonly packageFolders?: readonly string[];
}

const ANSWER_SECONDS = 120;

/** The command's output, or nothing if it is missing or fails. Throws a `Refusal` if the machine cannot run it in time. */
async function ask(command: string, ...args: string[]): Promise<string | undefined> {
  const options = { all: true, reject: false, stdin: 'ignore', timeout: ANSWER_SECONDS * 1000 } as const;
  const { failed, all, timedOut, code, signal } = await execa(command, args, options);
  if (timedOut) throw new Refusal(`${command} did not answer within ${ANSWER_SECONDS} s: is the machine too busy?`);
  const limit = failed ? limitBehind([code, signal, all].join(' ')) : undefined;
  if (limit !== undefined) throw new Refusal(`${command} cannot start: ${limit}`);
  if (code === 'EAGAIN' || code === 'ENOMEM' || code === 'EMFILE')
    throw new Refusal(`the machine cannot start ${command} now (${code})`);
  return failed ? undefined : all;
}

async function firstKnown(compiler: string, standards: readonly string[]): Promise<string | undefined> {
  for (const standard of standards)
    if ((await ask(compiler, `-std=${standard}`, '-E', '-x', 'c++', '/dev/null')) !== undefined) return standard;
  return undefined;
}

async function firstOnPath(...names: string[]): Promise<string | undefined> {
  const paths = await Promise.all(names.map((name) => which(name, { nothrow: true })));
  return paths.find((path) => path !== null);
}

/** `newStandards` are those of C++ that it may not have yet, the newest first. */
export async function findCompiler(
  names: string[],
  libraries: string[],
  newStandards: string[] = [],
): Promise<Toolchain | undefined> {
  const path = await firstOnPath(...names);
  if (path === undefined) return undefined;
  const [version, newestStandard, ...places] = await Promise.all([
    ask(path, '--version'),
    firstKnown(path, newStandards),
    ...libraries.map((library) => ask(path, `-print-file-name=${library}`)),
  ]);
  if (version === undefined) return undefined;
  // Some distributions ship the static libraries separately.
  return {
    path,
    version,
    newestStandard,
    linksStatically: process.platform === 'linux' && places.every((place) => isAbsolute(place ?? '')),
  };
}

/** The base is the installation that a virtual environment was made from. A start-up file may print lines of its own. */
const ABOUT_PYTHON = `import sys
for fact in ["python:", sys.executable, getattr(sys, "_base_executable", sys.executable), sys.base_prefix, sys.version.replace("\\n", " ")]:
  print(fact)
print("\\n".join(folder for folder in sys.path if folder.endswith("-packages")))`;

/** Throws a `Refusal` if the one that the user chose does not work. */
export async function findPython(chosen?: string): Promise<Toolchain | undefined> {
  const reply = await ask(chosen ?? 'python3', '-c', ABOUT_PYTHON);
  const [path, base = '', basePrefix = '', version = '', ...packageFolders] =
    reply?.split(/^python:\n/m)[1]?.split('\n') ?? [];
  if (!path && chosen !== undefined) throw new Refusal(`--python names ${chosen}, which does not run as Python 3`);
  if (!path) return undefined;
  // Before 3.11, an interpreter that was copied into a virtual environment does not name its original.
  const alsoNeeds = [base, join(basePrefix, 'bin', 'python3')].filter((tool) => existsSync(tool));
  return { path, version, alsoNeeds, packageFolders: packageFolders.filter(isFolder) };
}

export async function findJava(): Promise<Toolchain | undefined> {
  if ((await firstOnPath('javac')) === undefined) return undefined;
  const version = await ask('javac', '-J-XshowSettings:properties', '-version');
  const home = /java\.home = (.*)/.exec(version ?? '')?.[1];
  if (version === undefined || home === undefined) return undefined;
  const kit = home.endsWith('/jre') ? dirname(home) : home;
  return { path: await realpath(join(kit, 'bin', 'javac')), version: /^javac .*/m.exec(version)?.[0] ?? '' };
}

export async function findRust(): Promise<Toolchain | undefined> {
  const [root, version] = await Promise.all([ask('rustc', '--print', 'sysroot'), ask('rustc', '--version')]);
  if (root === undefined || version === undefined) return undefined;
  return { path: join(root, 'bin', 'rustc'), version };
}

/** A script may name either of these after `#!`. */
export async function findInterpreters(): Promise<Toolchain> {
  const python = await findPython();
  return {
    path: '/bin/sh',
    version: '',
    alsoNeeds: [process.execPath, ...(python ? [python.path, ...(python.alsoNeeds ?? [])] : [])],
  };
}
