/** Limits that the judge inherits from the user's shell (`ulimit`), and passes on to every program. */
import { MIB } from '../../common/files.js';
import { isExitZero, type RunResult } from './process.js';

/** In bytes, seconds or pieces. `Infinity` where there is none. */
export type ShellLimits = Readonly<
  Record<'stack' | 'fileSize' | 'cpuSeconds' | 'addressSpace' | 'data' | 'processes' | 'openFiles', number>
>;

interface NodeReport {
  readonly userLimits: Readonly<Record<string, Record<'soft' | 'hard', number | 'unlimited'> | undefined>>;
}

function readLimits(): ShellLimits {
  const { userLimits } = process.report.getReport() as NodeReport;
  // Node's names end in a unit, which differs between its versions. Sizes are always in bytes.
  const limit = (name: string, kind: 'soft' | 'hard'): number => {
    const value = Object.entries(userLimits).find(([key]) => key.startsWith(name))?.[1]?.[kind];
    return typeof value === 'number' ? value : Infinity;
  };
  // Where the launcher sets a limit of its own, only the hard one can be in its way.
  return {
    stack: limit('stack_size', 'hard'),
    fileSize: limit('file_size', 'hard'),
    cpuSeconds: limit('cpu_time', 'hard'),
    openFiles: limit('open_files', 'hard'),
    addressSpace: limit('virtual_memory', 'soft'),
    data: limit('data_seg_size', 'soft'),
    processes: limit('max_user_processes', 'soft'),
  };
}

let known: ShellLimits | undefined;

/** Reading them takes some milliseconds, and they stay the same for the life of the process. */
export const shellLimits = (): ShellLimits => (known ??= readLimits());

/** Here a program that is built with stack probes writes to each page of its stack, so a full stack shows as resident memory. */
export const CAN_PROBE_STACK = process.platform === 'linux' && process.arch === 'x64';

/** What a run is meant to have. A limit of the shell that allows this much cannot have caused a failure. */
export interface RunNeeds {
  readonly stackBytes: number;
  readonly fileBytes: number;
  readonly cpuSeconds: number;
  /** The program cannot pass the end of its stack without filling it. */
  readonly probesStack?: boolean;
}

const EVERYTHING: RunNeeds = { stackBytes: Infinity, fileBytes: Infinity, cpuSeconds: Infinity };
/** Every system limits these two. From here on, only a runaway program meets the limit. */
const AMPLE = { processes: 2048, openFiles: 256 };
const SCARCE_PROCESSES = 512;
/** macOS allows a little under 64 MiB of stack, and its users cannot raise that. So from here on, a full stack is a crash. */
const LEAST_FAIR_STACK = 63 * MIB;

const BAD_ACCESS = /SIGSEGV|SIGBUS|Segmentation fault/;
const STACK_REFUSED = /overflowed its stack|stack-overflow|not allowed to raise maximum limit/;
const FILE_REFUSED = /SIGXFSZ|EFBIG|File too large|File size limit exceeded/i;
const KILLED = /SIGKILL|SIGXCPU|Killed|CPU time limit exceeded/;
const THREAD_REFUSED =
  /EAGAIN|Resource temporarily unavailable|(start|create|spawn) .*thread|thread_create|cannot fork/i;
const MEMORY_REFUSED =
  /SIGTRAP|ENOMEM|bad_alloc|MemoryError|out of memory|\bOOM\b|memory exhausted|(not|failed to|unable to) (allocate|reserve|map)|allocation .*failed|insufficient memory|Not enough space|initialization of VM/i;
/** Java reports that it cannot start on standard output. */
const OUTPUT_READ_BYTES = 1024;

function blameLimit(flag: string, amount: string): string {
  return `the shell's limit of ${amount} (ulimit -${flag}) may be the cause. Raise that limit and try again`;
}

const formatSize = (bytes: number): string =>
  bytes % MIB === 0 ? `${bytes / MIB} MiB` : `${Math.floor(bytes / 1024)} KiB`;

const messagesFor = (limits: ShellLimits): Record<keyof ShellLimits, string> => ({
  stack: blameLimit('s', `${formatSize(limits.stack)} of stack`),
  fileSize: blameLimit('f', `${formatSize(limits.fileSize)} for a file`),
  cpuSeconds: blameLimit('t', `${limits.cpuSeconds} s of CPU time`),
  addressSpace: blameLimit('v', `${formatSize(limits.addressSpace)} of memory`),
  data: blameLimit('d', `${formatSize(limits.data)} of memory`),
  processes: blameLimit('u', `${limits.processes} processes`),
  openFiles: blameLimit('n', `${limits.openFiles} open files`),
});

/** A message about the limit that may have caused this error text, from a program or from the system. */
export function limitBehind(words: string, needs = EVERYTHING, limits = shellLimits()): string | undefined {
  const { stack, fileSize, addressSpace, data, processes, openFiles } = limits;
  const messages = messagesFor(limits);
  if (fileSize <= needs.fileBytes && fileSize < Infinity && FILE_REFUSED.test(words)) return messages.fileSize;
  if (stack < Math.min(needs.stackBytes, LEAST_FAIR_STACK) && STACK_REFUSED.test(words)) return messages.stack;
  if (processes < AMPLE.processes && THREAD_REFUSED.test(words)) return messages.processes;
  if (openFiles < AMPLE.openFiles && /EMFILE|Too many open files/i.test(words)) return messages.openFiles;
  // These count memory that is only reserved, so no size of them is surely enough.
  const memory = Math.min(addressSpace, data);
  if (memory < Infinity && [MEMORY_REFUSED, THREAD_REFUSED, BAD_ACCESS].some((sign) => sign.test(words)))
    return memory === addressSpace ? messages.addressSpace : messages.data;
  return undefined;
}

/** The kernel's counts are not exact, so half of a limit is near enough. */
const isNear = (used: number | null, limit: number): boolean => used === null || used >= limit / 2;

const lastWordsOf = ({ exit, stderr, output }: RunResult): string =>
  [JSON.stringify(exit), stderr, output.subarray(0, OUTPUT_READ_BYTES)].join('\n');

function mayLackStack(run: RunResult, needs: RunNeeds, { stack }: ShellLimits): boolean {
  if (stack >= needs.stackBytes) return false;
  const words = lastWordsOf(run);
  const mayBeFull = !needs.probesStack || isNear(run.memoryKiB, stack / 1024);
  return STACK_REFUSED.test(words) || (BAD_ACCESS.test(words) && mayBeFull);
}

/** For a crash that the whole memory limit, as stack, might have prevented. */
export function noteOnStack(run: RunResult, needs: RunNeeds, limits = shellLimits()): string | undefined {
  if (!mayLackStack(run, needs, limits)) return undefined;
  const most = `this machine gives a program at most ${Math.round(limits.stack / MIB)} MiB of stack, which is less than the memory limit`;
  return `${most}. Very deep recursion or a very large local array can crash here, and still pass on another machine`;
}

/** The limit that may have spoilt this run. A program that ended well can only have had its output cut. */
export function limitMetBy(run: RunResult, needs: RunNeeds, limits = shellLimits()): string | undefined {
  const { exit, output, stop, cpuMs } = run;
  const messages = messagesFor(limits);
  const cutFile = limits.fileSize <= needs.fileBytes ? messages.fileSize : undefined;
  // Java goes on as if its output had been written.
  if (output.length === limits.fileSize) return cutFile;
  if (isExitZero(exit)) return undefined;
  const words = lastWordsOf(run);
  // Node waits for ever for a thread that it was refused.
  if (stop === 'wall' && limits.processes < SCARCE_PROCESSES) return messages.processes;
  if (stop !== 'none') return stop === 'output' && /SIGXFSZ/.test(words) ? cutFile : undefined;

  if (limits.cpuSeconds <= needs.cpuSeconds && KILLED.test(words) && isNear(cpuMs, limits.cpuSeconds * 1000))
    return messages.cpuSeconds;
  if (limits.stack < LEAST_FAIR_STACK && mayLackStack(run, needs, limits)) return messages.stack;
  return limitBehind(words, needs, limits);
}
