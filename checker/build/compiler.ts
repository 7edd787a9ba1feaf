import { chmod } from 'node:fs/promises';
import { execa } from 'execa';
import { MIB } from '../files.js';
import { killGroup, minimalEnvironment } from '../run/process.js';
import type { Contents, Sandbox } from '../sandbox/sandbox.js';
import { CompileError } from './program.js';
import { OUT_OF_REACH } from './reach.js';

const COMPILE_SECONDS = 60;
const COMPILE_MEMORY_MIB = 2048;
const COMPILE_LIMITS = {
  cpuMs: COMPILE_SECONDS * 1000,
  wallMs: 2 * COMPILE_SECONDS * 1000,
  memoryKiB: COMPILE_MEMORY_MIB * 1024,
  outputBytes: 256 * MIB,
};
const TOO_SLOW = `compiling took more than ${COMPILE_SECONDS} s`;
const MAX_MESSAGE_LENGTH = 8000;

export interface Confinement {
  readonly sandbox: Sandbox;
  readonly contents: Contents;
}

async function errorsOf([file, ...args]: string[], folder: string, signal: AbortSignal): Promise<string | undefined> {
  signal.throwIfAborted();
  const compiler = execa(file!, args, {
    cwd: folder,
    env: minimalEnvironment(folder),
    extendEnv: false,
    detached: true,
    stdin: 'ignore',
    all: true,
    maxBuffer: MIB,
    reject: false,
  });
  // A compiler is a driver with children of its own, which a signal to it alone would leave running.
  const deadline = AbortSignal.timeout(COMPILE_SECONDS * 1000);
  const kill = (): void => killGroup(compiler.pid);
  for (const source of [signal, deadline]) source.addEventListener('abort', kill);
  const { failed, all, shortMessage } = await compiler;
  for (const source of [signal, deadline]) source.removeEventListener('abort', kill);
  signal.throwIfAborted();
  if (!failed) return undefined;
  if (deadline.aborted) throw new CompileError(TOO_SLOW);
  return (all || shortMessage || '').slice(0, MAX_MESSAGE_LENGTH);
}

/** The build folder is opened to all meanwhile, as the compiler may run as a passing user. The cache around it is closed. */
async function errorsInSandbox(
  command: string[],
  folder: string,
  signal: AbortSignal,
  { sandbox, contents }: Confinement,
): Promise<string | undefined> {
  signal.throwIfAborted();
  await using launcher = sandbox.start({ ...contents, writable: folder });
  const end = (): void => void launcher[Symbol.asyncDispose]();
  signal.addEventListener('abort', end);
  await chmod(folder, 0o777);
  try {
    const inFolder = ['/bin/sh', '-c', 'cd "$0" && exec "$@" >&2', folder, ...command];
    const { stop, exit, stderr } = await launcher.run(inFolder, COMPILE_LIMITS, new Uint8Array());
    if (stop === 'memory') throw new CompileError(`compiling took more than ${COMPILE_MEMORY_MIB} MiB`);
    if (stop !== 'none') throw new CompileError(TOO_SLOW);
    if ('code' in exit && exit.code === 0) return undefined;
    const errors = stderr.toString().slice(0, MAX_MESSAGE_LENGTH);
    return /No such file/.test(errors) ? `${errors}\nNote: ${OUT_OF_REACH}.` : errors;
  } finally {
    signal.removeEventListener('abort', end);
    await chmod(folder, 0o755);
    signal.throwIfAborted();
  }
}

/** Tries each command until one succeeds. Throws the errors of the first as a `CompileError`. */
export async function compile(
  attempts: readonly string[][],
  folder: string,
  signal: AbortSignal,
  confinement?: Confinement,
): Promise<void> {
  let firstErrors: string | undefined;
  for (const command of attempts) {
    const errors = await (confinement
      ? errorsInSandbox(command, folder, signal, confinement)
      : errorsOf(command, folder, signal));
    if (errors === undefined) return;
    firstErrors ??= errors;
  }
  if (firstErrors !== undefined) throw new CompileError(firstErrors);
}
