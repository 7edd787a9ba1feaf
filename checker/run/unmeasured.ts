import { mkdir, rm, stat, truncate, writeFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { MIB } from '../files.js';
import { killGroup, minimalEnvironment, type Executor, type RunLimits, type RunResult } from './process.js';

const STDERR_KEPT_BYTES = 32 * 1024;
const SHELL_BLOCK_BYTES = 512;

/** Runs programs where there is no C compiler for the launcher: on wall time, with CPU time and memory unknown. */
export class UnmeasuredExecutor implements Executor {
  private leader: number | undefined;

  /** `slowdown` is how much longer than its CPU time a run may take because other jobs share the cores. */
  constructor(
    private readonly scratchFolder: string,
    private readonly slowdown: number,
  ) {}

  async run(command: readonly string[], limits: RunLimits, input: Uint8Array): Promise<RunResult> {
    const [folder, inputPath, outputPath] = [this.path('work'), this.path('input'), this.path('output')];
    await rm(folder, { recursive: true, force: true });
    await Promise.all([mkdir(folder), writeFile(inputPath, input), writeFile(outputPath, '')]);

    // The shell sets the kernel's limits, and supplies files: /dev/stdin cannot open the sockets that Node would give.
    const script = [
      `ulimit -s ${limits.memoryKiB + 8192} 2>/dev/null`,
      `ulimit -f ${Math.ceil(limits.outputBytes / SHELL_BLOCK_BYTES) + 1}`,
      `ulimit -t ${Math.ceil(limits.cpuMs / 1000) + 2}`,
      'exec "$@" <../input >../output',
    ].join('; ');
    const child = execa('/bin/sh', ['-c', script, 'sh', ...command], {
      cwd: folder,
      env: minimalEnvironment(folder),
      extendEnv: false,
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
      buffer: false,
      reject: false,
    });
    this.leader = child.pid;

    let stop: RunResult['stop'] = 'none';
    let stderr = Buffer.alloc(0);
    child.stderr.on('data', (chunk: Buffer) => (stderr = Buffer.concat([stderr, chunk]).subarray(-STDERR_KEPT_BYTES)));
    const timer = setTimeout(() => {
      stop = 'wall';
      killGroup(child.pid);
      child.stderr.destroy();
    }, limits.cpuMs * this.slowdown);
    child.once('exit', () => {
      clearTimeout(timer);
      killGroup(child.pid);
      // A process that left the group may hold the stream open for ever.
      setTimeout(() => child.stderr.destroy(), 100).unref();
    });
    const { exitCode, signal, durationMs } = await child;
    clearTimeout(timer);
    this.leader = undefined;

    if ((await stat(outputPath)).size > limits.outputBytes) {
      stop = 'output';
      await truncate(outputPath, MIB);
    }
    const exit = signal === undefined ? { code: exitCode ?? 1 } : { signal };
    return { stop, exit, cpuMs: null, wallMs: durationMs, memoryKiB: null, output: await readFile(outputPath), stderr };
  }

  [Symbol.asyncDispose](): Promise<void> {
    killGroup(this.leader);
    return Promise.resolve();
  }

  private path(name: string): string {
    return join(this.scratchFolder, name);
  }
}
