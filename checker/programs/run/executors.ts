import type { Executor, RunResult } from './process.js';

/** One executor, for one run. */
export interface Loan {
  readonly executor: Executor;
  /** Waits for the run, and takes the executor back. */
  readonly until: (running: Promise<RunResult>) => Promise<RunResult>;
}

/** Keeps executors up between runs with the same key, since starting one costs more than a short run. */
export class Executors implements AsyncDisposable {
  private readonly all = new Set<Executor>();
  private readonly idle: { key: string; executor: Executor }[] = [];

  constructor(private readonly maxIdle: number) {}

  /** The signal ends this executor and its program, and no other. The run then throws the signal's reason. */
  lend(key: string, start: () => Executor, signal: AbortSignal): Loan {
    signal.throwIfAborted();
    const index = this.idle.findLastIndex((entry) => entry.key === key);
    const executor = index < 0 ? start() : this.idle.splice(index, 1)[0]!.executor;
    this.all.add(executor);
    const stop = (): void => void executor[Symbol.asyncDispose]();
    signal.addEventListener('abort', stop);

    const until: Loan['until'] = async (running) => {
      const result = await running
        .finally(() => {
          signal.removeEventListener('abort', stop);
          signal.throwIfAborted();
        })
        .catch(async (error: unknown) => {
          await this.end(executor);
          throw error;
        });
      this.idle.push({ key, executor });
      if (this.idle.length > this.maxIdle) await this.end(this.idle.shift()!.executor);
      return result;
    };
    return { executor, until };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([...this.all].map((executor) => this.end(executor)));
  }

  private async end(executor: Executor): Promise<void> {
    await executor[Symbol.asyncDispose]();
    this.all.delete(executor);
  }
}
