import { execa } from 'execa';
import { MIB } from '../files.js';
import { killGroup, minimalEnvironment } from '../run/process.js';
import { CompileError } from './program.js';

const COMPILE_SECONDS = 60;
const MAX_MESSAGE_LENGTH = 8000;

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
  if (deadline.aborted) throw new CompileError(`compiling took more than ${COMPILE_SECONDS} s`);
  return (all || shortMessage || '').slice(0, MAX_MESSAGE_LENGTH);
}

/** Tries each command until one succeeds. Throws the errors of the first as a `CompileError`. */
export async function compile(attempts: readonly string[][], folder: string, signal: AbortSignal): Promise<void> {
  let firstErrors: string | undefined;
  for (const command of attempts) {
    const errors = await errorsOf(command, folder, signal);
    if (errors === undefined) return;
    firstErrors ??= errors;
  }
  if (firstErrors !== undefined) throw new CompileError(firstErrors);
}
