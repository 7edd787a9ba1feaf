import { chmodSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { MIB } from '../../common/files.js';
import { Refusal } from '../../common/refusal.js';
import { fullDiskIn, isShortOfSpace, machineFaultOf, MAX_FILE_MIB, TMPDIR_ADVICE } from '../run/machine-faults.js';
import { withoutOwnPaths } from '../run/own-paths.js';
import { isExitZero, type Executor, type RunResult } from '../run/process.js';
import { limitMetBy } from '../run/shell-limits.js';
import { ALLOWANCE } from '../sandbox/sandbox.js';
import { CompileError } from '../program.js';
import { OUT_OF_REACH } from '../sources/may-read.js';

const COMPILE_SECONDS = 60;
const COMPILE_MEMORY_MIB = 2048;
const LIMITS = {
  cpuMs: COMPILE_SECONDS * 1000,
  wallMs: 2 * COMPILE_SECONDS * 1000,
  memoryKiB: COMPILE_MEMORY_MIB * 1024,
  outputBytes: MAX_FILE_MIB * MIB,
};
const NEEDS = { stackBytes: LIMITS.memoryKiB * 1024, fileBytes: LIMITS.outputBytes, cpuSeconds: COMPILE_SECONDS };
const MAX_MESSAGE_LENGTH = 8000;
const MISSING_HEADER = /:\d+: fatal error: .*(No such file|file not found)/;
const TOO_LARGE = `the compiled program is larger than this judge's limit of ${MAX_FILE_MIB} MiB`;
const WHY_LARGE =
  'An array with initial values, such as `int a[N] = {1}`, is stored whole in the program. Declare it without values, and fill it in main.';
const TOO_MANY_FILES = `the compiler wrote more than the limit of ${ALLOWANCE.compile.scratchMiB} MiB of temporary files`;

export interface CompilePlan {
  /** The first that succeeds counts. */
  readonly attempts: readonly (readonly string[])[];
  /** If this stops at the same error as the first attempt, the other attempts would too. */
  readonly secondOpinion?: readonly string[];
}

export interface CompileSite {
  readonly folder: string;
  readonly isConfined: boolean;
  start(): Executor;
}

/** A source can make a compiler say anything, so a claim that the disk is full is checked where possible. */
function faultOfMachine(run: RunResult, errors: string, { folder, isConfined }: CompileSite): string | undefined {
  const noSpace = fullDiskIn(errors);
  // Outside the sandbox, the compiler's own temporary files go to TMPDIR.
  if (noSpace && !isConfined && isShortOfSpace(tmpdir()) && !isShortOfSpace(folder))
    return `${noSpace} (in ${tmpdir()}). ${TMPDIR_ADVICE}`;
  if (noSpace && (!isConfined || noSpace.includes('quota') || isShortOfSpace(folder)))
    return `${noSpace} (building in ${dirname(folder)}). Free some space, or set XDG_CACHE_HOME to move the cache`;
  const shellLimit = limitMetBy(run, NEEDS);
  if (shellLimit !== undefined) return shellLimit;
  if (run.stop === 'wall' && run.cpuMs === null) return `the compiler did not end within ${COMPILE_SECONDS} s`;
  if ('cannotStart' in run.exit) return `the compiler cannot be started: ${run.exit.cannotStart}`;
  const refusedByKernel = /^\S+: (fatal )?error: (Killed signal terminated|cannot execute).*/m.exec(errors)?.[0];
  return machineFaultOf(run) ?? (run.stop === 'none' ? refusedByKernel : undefined);
}

/** A limit of ours that the compiler met. Another standard of the language would meet it too. */
function limitMet({ stop, exit }: RunResult, errors: string): string | undefined {
  if (stop === 'memory') return `compiling took more than ${COMPILE_MEMORY_MIB} MiB`;
  if (stop === 'files') return TOO_MANY_FILES;
  if (/File size limit exceeded|SIGXFSZ/.test(errors + JSON.stringify(exit))) return `${TOO_LARGE}. ${WHY_LARGE}`;
  return stop === 'none' ? undefined : `compiling took more than ${COMPILE_SECONDS} s`;
}

async function errorsOf(
  executor: Executor,
  command: readonly string[],
  site: CompileSite,
): Promise<string | undefined> {
  const launch = { command: ['/bin/sh', '-c', 'exec "$@" >&2', 'sh', ...command], folder: site.folder, limits: LIMITS };
  const run = await executor.run(launch, new Uint8Array());
  if (run.stop === 'none' && isExitZero(run.exit)) return undefined;
  const errors = run.stderr.toString();
  const fault = faultOfMachine(run, errors, site);
  if (fault !== undefined) throw new Refusal(`cannot compile: ${fault}`);
  const limit = limitMet(run, errors);
  if (limit !== undefined) throw new CompileError(limit);
  const shown = withoutOwnPaths(errors).slice(0, MAX_MESSAGE_LENGTH);
  const notes = [
    ...(site.isConfined && /No such file/.test(shown) ? [OUT_OF_REACH] : []),
    ...(MISSING_HEADER.test(shown) ? ['if the header is in another folder, give that folder with --include'] : []),
  ];
  return [shown, ...notes.map((note) => `Note: ${note}.`)].join('\n');
}

const firstErrorIn = (errors = ''): string | undefined =>
  /^.*:\d+:\d+: (fatal )?error: .*/m.exec(errors)?.[0].replace('fatal ', '');

/**
 * Tries each command until one succeeds. Throws the errors of the first as a `CompileError`, or a `Refusal` for a fault of the
 * machine. In the sandbox the compiler may run as a temporary user, so the folder is open to all meanwhile. The cache around it is closed.
 */
export async function compile(
  { attempts, secondOpinion }: CompilePlan,
  site: CompileSite,
  signal: AbortSignal,
): Promise<void> {
  signal.throwIfAborted();
  await using executor = site.start();
  const end = (): void => void executor[Symbol.asyncDispose]();
  signal.addEventListener('abort', end);
  if (site.isConfined) chmodSync(site.folder, 0o777);
  try {
    const attempt = (command: readonly string[]): Promise<string | undefined> => {
      signal.throwIfAborted();
      return errorsOf(executor, command, site);
    };
    const errors = await attempt(attempts[0]!);
    if (errors === undefined) return;
    const first = firstErrorIn(errors);
    const isHopeless = secondOpinion && first !== undefined && first === firstErrorIn(await attempt(secondOpinion));
    for (const command of isHopeless ? [] : attempts.slice(1)) if ((await attempt(command)) === undefined) return;
    throw new CompileError(errors);
  } finally {
    signal.removeEventListener('abort', end);
    if (site.isConfined) chmodSync(site.folder, 0o755);
    signal.throwIfAborted();
  }
}
