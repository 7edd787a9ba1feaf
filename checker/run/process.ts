/** What every way of running a program shares. */

import type { Channel } from '../package.js';

export interface RunLimits {
  readonly cpuMs: number;
  readonly wallMs: number;
  readonly memoryKiB: number;
  readonly outputBytes: number;
}

export interface RunResult {
  /** Why the judge ended the program, if it did. */
  readonly stop: 'none' | 'cpu' | 'wall' | 'memory' | 'output' | 'asked';
  readonly exit: { readonly code: number } | { readonly signal: string } | { readonly cannotStart: string };
  /** null where it could not be measured, never 0. */
  readonly cpuMs: number | null;
  readonly wallMs: number;
  readonly memoryKiB: number | null;
  readonly output: Buffer;
  /** At most its first and last 32 KiB. */
  readonly stderr: Buffer;
}

/** A program that is being talked to. Its output is passed on as it comes, and is not in its result. */
export interface LiveRun extends Channel {
  kill(): void;
  readonly result: Promise<RunResult>;
}

export type OnOutput = (bytes: Buffer) => void;

/** Runs programs one at a time, in a scratch folder of its own. */
export interface Executor extends AsyncDisposable {
  run(command: readonly string[], limits: RunLimits, input: Uint8Array): Promise<RunResult>;
  start(command: readonly string[], limits: RunLimits, onOutput: OnOutput): LiveRun;
}

export function minimalEnvironment(scratchFolder: string): Record<string, string> {
  return {
    PATH: process.env.PATH ?? '/usr/bin:/bin',
    HOME: scratchFolder,
    TMPDIR: scratchFolder,
    LANG: 'C.UTF-8',
    // Contest code frees nothing, and the default quarantine alone would fill a memory limit.
    ASAN_OPTIONS: 'detect_leaks=0:quarantine_size_mb=16',
  };
}

/** Requires: the process was started by this one, detached. */
export function killGroup(leader: number | undefined): void {
  try {
    if (leader !== undefined) process.kill(-leader, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}
