import { setMaxListeners } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import { Builder, MissingToolchain, type Build, type BuildSettings } from '../build/builder.js';
import { CompileError, type Program } from '../build/program.js';
import { cacheFolder } from '../cache.js';
import { trimCache } from '../cache/trim.js';
import { MIB } from '../files.js';
import { makeTemporaryFolder, sweepLeftovers } from '../leftovers.js';
import { ownFile } from '../own-files.js';
import type { Limits } from '../package.js';
import type { ReportProgress } from '../progress.js';
import { Refusal } from '../refusal.js';
import { EMPTY_FOLDER, Sandbox, type SandboxStatus } from '../sandbox/sandbox.js';
import { Launcher } from './launcher.js';
import type { Executor, Launch, Listener, LiveRun, RunResult } from './process.js';
import { UnmeasuredExecutor } from './unmeasured.js';

export interface RunnerOptions {
  readonly jobs: number;
  readonly signal: AbortSignal;
  readonly onProgress: ReportProgress;
  /** False to do without the sandbox even where it works. */
  readonly wantsSandbox?: boolean;
}

const MAX_IDLE_A_JOB = 4;
const LACKS_C_LIBRARY = /\.h: No such file|\.h' file not found|cannot find (\S*crt\w*\.o|-l)/;

/** Builds and runs programs for one command, and leaves nothing behind when it is disposed of. */
export class Runner implements AsyncDisposable {
  readonly jobs: number;
  readonly signal: AbortSignal;
  readonly onProgress: ReportProgress;
  /** Takes tasks in order, `jobs` at a time. A task must not wait for another task. */
  readonly schedule: LimitFunction;
  private readonly scratchRoot = makeTemporaryFolder();
  private readonly builder: Builder;
  private readonly compileSlots: LimitFunction;
  private readonly stopper = new AbortController();
  private readonly executors = new Set<Executor>();
  private readonly idle: { build: Build; executor: Executor }[] = [];
  private readonly building = new Set<Promise<unknown>>();
  private launcher: Promise<Build | undefined> | undefined;
  private readonly wantsSandbox: boolean;
  private openedSandbox: Promise<Sandbox | string> | undefined;
  private scratchCount = 0;

  constructor({ jobs, signal, onProgress, wantsSandbox = true }: RunnerOptions) {
    sweepLeftovers(tmpdir());
    trimCache(dirname(cacheFolder()));
    this.wantsSandbox = wantsSandbox;
    this.jobs = jobs;
    this.signal = AbortSignal.any([signal, this.stopper.signal]);
    // Every compiler under way listens to it.
    setMaxListeners(0, this.signal);
    this.onProgress = onProgress;
    this.schedule = pLimit(jobs);
    this.compileSlots = pLimit(Math.min(jobs, availableParallelism()));
    this.builder = new Builder(this.signal, this.scratchRoot);
    this.signal.addEventListener('abort', () => void this.endExecutors());
  }

  /** Whether CPU time and memory are measured, which takes a C compiler. */
  async measures(): Promise<boolean> {
    return (await this.buildLauncher()) !== undefined;
  }

  /** Whether solutions are built and run in the sandbox, and if not, why. */
  async sandboxStatus(): Promise<SandboxStatus> {
    const sandbox = await this.openSandbox();
    return typeof sandbox === 'string' ? { used: false, reason: sandbox } : { used: true };
  }

  /** Whether any solution has been built, so that the sandbox's status is worth telling. */
  get hasMetSolutions(): boolean {
    return this.openedSandbox !== undefined;
  }

  async fingerprint(program: Program): Promise<string> {
    return this.builder.fingerprint(program, await this.sandbox());
  }

  async build(program: Program, options?: BuildSettings): Promise<Build> {
    const launcher = await this.buildLauncher();
    return this.buildWith(launcher, program, options, options?.isTrusted ? undefined : await this.sandbox());
  }

  /** The program to install before this one can be built, if any. */
  lacks(program: Program): Promise<string | undefined> {
    return this.builder.lacks(program);
  }

  async run(build: Build, limits: Limits, input: Uint8Array, args: readonly string[] = []): Promise<RunResult> {
    const executor = this.takeIdle(build) ?? (await this.startExecutor(build));
    return this.releasing(build, executor, executor.run(this.launchOf(build, limits, args), input));
  }

  /** Starts a program to be talked to. */
  async start(
    build: Build,
    limits: Limits,
    listener: Listener,
    { args = [], isJudge }: { args?: readonly string[]; isJudge?: boolean } = {},
  ): Promise<LiveRun> {
    const executor = this.takeIdle(build) ?? (await this.startExecutor(build));
    const live = executor.start({ ...this.launchOf(build, limits, args), isJudge }, listener);
    return { ...live, result: this.releasing(build, executor, live.result) };
  }

  /** A new folder that lasts as long as this runner. */
  scratchFolder(): string {
    const folder = join(this.scratchRoot, String(this.scratchCount++));
    mkdirSync(folder);
    return folder;
  }

  async withScratchFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
    const folder = this.scratchFolder();
    try {
      return await use(folder);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.stopper.abort();
    await Promise.all([this.endExecutors(), ...this.building]);
    await rm(this.scratchRoot, { recursive: true, force: true, maxRetries: 2 });
  }

  private get slowdown(): number {
    return Math.max(1, this.jobs / availableParallelism());
  }

  private launchOf(build: Build, limits: Limits, args: readonly string[]): Launch {
    const { timeSeconds, memoryMiB, outputMiB, countsAllOutput, forbidsWriting } = limits;
    const { dataFolder, confinement } = build;
    const isReadOnly = forbidsWriting && confinement !== undefined;
    const copyData =
      isReadOnly || dataFolder === undefined ? [] : ['/bin/sh', '-c', 'cp -R "$0"/. . && exec "$@"', dataFolder];
    const cpuMs = timeSeconds * 1000;
    return {
      command: [...copyData, ...build.command(memoryMiB), ...args],
      folder: isReadOnly ? (dataFolder ?? EMPTY_FOLDER) : undefined,
      limits: {
        cpuMs,
        wallMs: (2 * cpuMs + 1000) * this.slowdown,
        memoryKiB: memoryMiB * 1024,
        outputBytes: outputMiB * MIB,
        countsAllOutput,
      },
    };
  }

  private buildWith(
    launcher: Build | undefined,
    program: Program,
    options?: BuildSettings,
    sandbox?: Sandbox,
  ): Promise<Build> {
    const build = this.compileSlots(() => {
      this.onProgress({ activity: `Building ${program.name}` });
      return this.builder.build(program, options ?? {}, { sandbox, startUnconfined: () => this.unconfined(launcher) });
    });
    const settled: Promise<unknown> = build.catch(() => undefined).finally(() => this.building.delete(settled));
    this.building.add(settled);
    return build;
  }

  private unconfined(launcher: Build | undefined): Executor {
    return launcher
      ? new Launcher(launcher.command(0), this.scratchFolder())
      : new UnmeasuredExecutor(this.scratchFolder(), this.slowdown);
  }

  private async releasing(build: Build, executor: Executor, running: Promise<RunResult>): Promise<RunResult> {
    const result = await running.finally(() => this.signal.throwIfAborted());
    this.idle.push({ build, executor });
    if (this.idle.length > MAX_IDLE_A_JOB * this.jobs) await this.end(this.idle.shift()!.executor);
    return result;
  }

  private takeIdle(build: Build): Executor | undefined {
    this.signal.throwIfAborted();
    const index = this.idle.findLastIndex((entry) => entry.build.folder === build.folder);
    return index < 0 ? undefined : this.idle.splice(index, 1)[0]!.executor;
  }

  private async startExecutor({ confinement }: Build): Promise<Executor> {
    const launcher = await this.buildLauncher();
    this.signal.throwIfAborted();
    const executor = confinement?.sandbox.start(confinement.contents) ?? this.unconfined(launcher);
    this.executors.add(executor);
    return executor;
  }

  private async sandbox(): Promise<Sandbox | undefined> {
    const sandbox = await this.openSandbox();
    return typeof sandbox === 'string' ? undefined : sandbox;
  }

  private openSandbox(): Promise<Sandbox | string> {
    const open = async (): Promise<Sandbox | string> => {
      if (!this.wantsSandbox) return '--no-sandbox was given';
      const launcher = await this.buildLauncher();
      return launcher ? Sandbox.open(launcher.command(0)[0]!) : 'it needs a C compiler';
    };
    return (this.openedSandbox ??= open());
  }

  private buildLauncher(): Promise<Build | undefined> {
    const program = { name: 'the launcher', path: ownFile('checker/run/launcher.c') };
    return (this.launcher ??= this.buildWith(undefined, program).catch((error: unknown) => {
      // A compiler without the C library's headers is as good as none.
      if (error instanceof MissingToolchain) return undefined;
      if (!(error instanceof CompileError)) throw error;
      if (LACKS_C_LIBRARY.test(error.message)) return undefined;
      throw new Refusal(`cannot build the launcher, which measures and confines programs:\n${error.message}`);
    }));
  }

  private async end(executor: Executor): Promise<void> {
    await executor[Symbol.asyncDispose]();
    this.executors.delete(executor);
  }

  private async endExecutors(): Promise<void> {
    await Promise.all([...this.executors].map((executor) => this.end(executor)));
  }
}
