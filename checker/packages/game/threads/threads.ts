import { EventEmitter } from 'node:events';
import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import type { Progress } from '../../../common/progress.js';
import { Refusal } from '../../../common/refusal.js';
import { tickOwnTime } from '../../../programs/run/own-time.js';
import type { RunnerOptions } from '../../../programs/runner.js';
import { replyTo, type MainThreadRequest } from './ask-main-thread.js';
import { handlesOf, type Call } from './handles.js';
import type { NumberedCall } from './worker.js';

const SILENCE_SECONDS = 30;
/** At least a second. Node 20 can abort if a thread is ended while V8 still compiles for it in the background. */
const IDLE_TICKS = 2;

type Message = { readonly callId: number } & (
  { readonly progress: Progress } | { readonly request: MainThreadRequest }
);

/** The game's own code failed, or made no progress. That is never the fault of a solution. */
export class GameFault extends Refusal {}

/** A game's jobs in worker threads, where Ctrl-C or a deadline can end it. */
export class GameThreads implements AsyncDisposable {
  readonly jobs = handlesOf((call) => this.send(call));
  private pool: Piscina<NumberedCall, unknown> | undefined;
  /** Calls wait here and not in the pool, so that a deadline counts only their own work. */
  private readonly slots: LimitFunction;
  private readonly calls = new Map<number, { silentMs: number; signal: EventEmitter }>();
  private readonly clock = tickOwnTime(1000, (ownMs) => {
    for (const call of this.calls.values())
      if ((call.silentMs += ownMs) > SILENCE_SECONDS * 1000) call.signal.emit('abort');
    this.endIfIdle();
  });
  private readonly end = (): void => void this.pool?.destroy();
  private nextId = 0;
  private isClosed = false;
  private holdsGarbage = false;
  private idleTicks = 0;

  constructor(
    private readonly workerFile: string,
    private readonly options: RunnerOptions,
    private readonly runReference: (input: string) => Promise<string>,
  ) {
    this.slots = pLimit(Math.min(options.jobs, availableParallelism()));
    options.signal.addEventListener('abort', this.end);
  }

  /** An idle thread never collects its garbage. So the threads end when they are next idle, and a later call starts new ones. */
  freeMemory(): void {
    this.holdsGarbage = true;
  }

  private endIfIdle(): void {
    this.idleTicks = this.calls.size > 0 ? 0 : this.idleTicks + 1;
    if (!this.holdsGarbage || this.idleTicks < IDLE_TICKS) return;
    this.end();
    this.pool = undefined;
    this.holdsGarbage = false;
  }

  private startPool(): Piscina<NumberedCall, unknown> {
    const pool = new Piscina<NumberedCall, unknown>({
      filename: this.workerFile,
      execArgv: [],
      minThreads: 1,
      maxThreads: this.slots.concurrency,
      // An idle thread holds tables that are worth keeping.
      idleTimeout: Infinity,
      recordTiming: false,
      resourceLimits: { stackSizeMb: 64, maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 1024 },
    });
    pool.on('message', (message: Message) => {
      const setSilence = (silentMs: number): void =>
        void Object.assign(this.calls.get(message.callId) ?? {}, { silentMs });
      setSilence(0);
      if ('progress' in message) return this.options.onProgress(message.progress);
      // A program has a time limit of its own.
      setSilence(-Infinity);
      void replyTo(message.request, this.runReference).then(() => setSilence(0));
    });
    // A thread that fails also rejects its call, which is where the failure is reported.
    pool.on('error', () => undefined);
    return pool;
  }

  private send(call: Call): Promise<unknown> {
    return this.slots(async () => {
      this.options.signal.throwIfAborted();
      if (this.isClosed) throw new GameFault('the game is closed');
      this.idleTicks = 0;
      const id = this.nextId++;
      const signal = new EventEmitter();
      this.calls.set(id, { silentMs: 0, signal });
      try {
        return await (this.pool ??= this.startPool()).run({ id, ...call }, { signal });
      } catch (error) {
        this.options.signal.throwIfAborted();
        const { name, message } = error as Error;
        throw new GameFault(
          name === 'AbortError'
            ? `the game's code made no progress for ${SILENCE_SECONDS} s`
            : `the game's code failed: ${message}`,
        );
      } finally {
        this.calls.delete(id);
      }
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.isClosed = true;
    this.options.signal.removeEventListener('abort', this.end);
    this.clock[Symbol.dispose]();
    await this.pool?.destroy();
  }
}
