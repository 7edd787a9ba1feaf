import { availableParallelism, tmpdir } from 'node:os';
import { dirname } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import { Builder, MissingToolchain, type Build, type Confinement } from './build/builder.js';
import type { OwnTools } from './languages/own-tools.js';
import { CompileError } from './program.js';
import { cacheFolder } from '../common/cache.js';
import { trimCache } from '../common/cache/trim.js';
import { sweepLeftovers } from '../common/leftovers.js';
import { OnceEach } from '../common/once-each.js';
import { ownFile } from '../common/own-files.js';
import type { ReportProgress } from '../common/progress.js';
import { Refusal } from '../common/refusal.js';
import { obstacleInSystem } from './sandbox/obstacles.js';
import { Sandbox } from './sandbox/sandbox.js';
import { SharingExecutor } from './sandbox/shared-folders.js';
import { Executors } from './run/executors.js';
import { Launcher } from './run/launcher.js';
import type { Executor } from './run/process.js';
import { removeFolder, ScratchFolders } from './scratch-folders.js';
import { UnmeasuredExecutor } from './run/unmeasured.js';

export interface RunnerOptions {
  readonly jobs: number;
  readonly signal: AbortSignal;
  readonly onProgress: ReportProgress;
  /** False to do without the sandbox even where it works. */
  readonly wantsSandbox?: boolean;
  readonly tools?: OwnTools;
}

/** Room for all the programs of one stress run, which take turns. */
const MAX_IDLE_A_JOB = 8;
const LACKS_C_LIBRARY = /\.h: No such file|\.h' file not found|cannot find (\S*crt\w*\.o|-l)/;

/** What a runner shares with its children: the cores, the compilers, the launcher and the sandbox. */
export class Host implements AsyncDisposable {
  readonly runSlots: LimitFunction;
  readonly compileSlots: LimitFunction;
  /** How much longer than its CPU time a run may take because other runs share the cores. */
  readonly slowdown: number;
  readonly builder: Builder;
  readonly executors: Executors;
  private readonly scratch = new ScratchFolders();
  private readonly launchers = new OnceEach<'launcher', Build | undefined>();
  private readonly sandboxes = new OnceEach<'sandbox', Sandbox | string>();

  constructor(readonly options: RunnerOptions) {
    sweepLeftovers(tmpdir());
    trimCache(dirname(cacheFolder()));
    const { jobs, signal } = options;
    this.runSlots = pLimit(jobs);
    this.compileSlots = pLimit(Math.min(jobs, availableParallelism()));
    this.slowdown = Math.max(1, jobs / availableParallelism());
    this.builder = new Builder(signal, options.tools);
    this.executors = new Executors(MAX_IDLE_A_JOB * jobs);
  }

  /** Nothing where there is no C compiler. */
  launcher(): Promise<Build | undefined> {
    return this.launchers.get('launcher', () => this.buildLauncher());
  }

  /** Or the reason why there is none. */
  sandbox(): Promise<Sandbox | string> {
    return this.sandboxes.get('sandbox', async () => {
      if (this.options.wantsSandbox === false) return '--no-sandbox was given';
      const obstacle = obstacleInSystem();
      if (obstacle !== undefined) return obstacle;
      const launcher = await this.launcher();
      return launcher ? Sandbox.open(launcher.command(0)[0]!) : 'it needs a C compiler';
    });
  }

  startConfined({ sandbox, contents }: Confinement, sharesFolders: boolean): Executor {
    if (!sharesFolders) return sandbox.start(contents);
    const tray = this.scratch.make();
    return new SharingExecutor(sandbox.start(contents, tray), tray);
  }

  /** Its scratch folder goes when it ends. */
  startUnconfined(launcher: Build | undefined): Executor {
    const folder = this.scratch.make();
    const executor = launcher
      ? new Launcher(launcher.command(0), folder)
      : new UnmeasuredExecutor(folder, this.slowdown);
    let ended: Promise<void> | undefined;
    return {
      run: (launch, input) => executor.run(launch, input),
      start: (launch, listener) => executor.start(launch, listener),
      // What cannot be removed now is tried again with the host's other folders.
      [Symbol.asyncDispose]: () =>
        (ended ??= executor[Symbol.asyncDispose]().then(() => removeFolder(folder).catch(() => undefined))),
    };
  }

  /** Requires: its signal has aborted, and no runner uses it any more. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.executors[Symbol.asyncDispose]();
    await this.scratch[Symbol.asyncDispose]();
  }

  private async buildLauncher(): Promise<Build | undefined> {
    const { signal, onProgress } = this.options;
    const program = { name: 'the launcher', path: ownFile('checker/programs/run/native/launcher.c') };
    const startUnconfined = (): Executor => this.startUnconfined(undefined);
    onProgress({ activity: `Building ${program.name}` });
    try {
      return await this.builder.build(
        program,
        { isOurs: true },
        { signal, scratchFolder: this.scratch.root, startUnconfined },
      );
    } catch (error) {
      // A compiler without the C library's headers is as good as none.
      if (error instanceof MissingToolchain) return undefined;
      if (!(error instanceof CompileError)) throw error;
      if (LACKS_C_LIBRARY.test(error.message)) return undefined;
      throw new Refusal(`cannot build the launcher, which measures and confines programs:\n${error.message}`);
    }
  }
}
