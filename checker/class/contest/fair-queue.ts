/** Decides whose work runs next. It knows nothing of what the work is. */

export interface QueuedJob {
  readonly owner: string;
  /** Lower runs first. */
  readonly stage: number;
  /** It is stopped when a job that does not give way needs its lane, and starts again later. */
  readonly givesWay: boolean;
  /**
   * It awaits `takeTurns` before each of its steps. If its turn is over and others wait, they run first.
   * Requires: it does not throw, unless its signal was given.
   */
  run(signal: AbortSignal, takeTurns: () => Promise<void>): Promise<void>;
}

interface Started {
  readonly stopper: AbortController;
  readonly ended: Promise<void>;
  /** From its first step, so that the time for compiling does not end a turn before any test has run. */
  turnEndsAtMs?: number;
  /** Present while it waits for its next turn. */
  goOn?: () => void;
}

/** Most solutions are judged within one turn, so only slow ones are interrupted. */
const TURN_MS = 3000;

/**
 * Runs `lanes` jobs at a time. Among jobs of equal stage, the owners take turns.
 * Cost: O(waiting jobs * started jobs) for each turn.
 */
export class FairQueue<One extends QueuedJob> implements AsyncDisposable {
  /** Those that have not started, and those that wait for their next turn. */
  private waiting: One[] = [];
  private readonly started = new Map<One, Started>();
  private readonly lastTurns = new Map<string, number>();
  private turn = 0;
  private isClosed = false;

  constructor(private readonly lanes: number) {}

  add(...jobs: One[]): void {
    this.waiting.push(...jobs);
    this.advance();
  }

  /** Drops the jobs if they wait, and stops them if they have started. */
  cancel(isCancelled: (job: One) => boolean): void {
    this.waiting = this.waiting.filter((job) => !isCancelled(job));
    for (const [job, { stopper, goOn }] of this.started) {
      if (!isCancelled(job)) continue;
      stopper.abort();
      goOn?.();
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.isClosed = true;
    this.cancel(() => true);
    await Promise.all([...this.started.values()].map(({ ended }) => ended));
  }

  private get running(): [One, Started][] {
    return [...this.started].filter(([, { goOn }]) => !goOn);
  }

  private advance(): void {
    if (this.isClosed) return;
    for (let next; (next = this.next());) {
      if (this.running.length < this.lanes) this.giveTurn(next);
      else return this.makeWayFor(next);
    }
  }

  /** An owner's jobs run one at a time, so a lane stays free for others however many they send. */
  private next(): One | undefined {
    const busy = [...this.started.keys()];
    const mustWait = (job: One): boolean =>
      !this.started.get(job)?.goOn &&
      busy.some(({ owner, givesWay }) => owner === job.owner && (job.givesWay || !givesWay));
    const lastTurn = ({ owner }: One): number => this.lastTurns.get(owner) ?? 0;
    const isBefore = (one: One, other: One): boolean =>
      (one.stage - other.stage || lastTurn(one) - lastTurn(other)) < 0;
    return this.waiting
      .filter((job) => !mustWait(job))
      .reduce<One | undefined>((best, job) => (!best || isBefore(job, best) ? job : best), undefined);
  }

  private makeWayFor(job: One): void {
    const lanes = this.running;
    if (job.givesWay || lanes.some(([, { stopper }]) => stopper.signal.aborted)) return;
    // The one that started last has the least work to lose.
    const [other, lane] = lanes.findLast(([{ givesWay }]) => givesWay) ?? [];
    if (!other) return;
    lane!.stopper.abort();
    this.waiting.unshift(other);
  }

  private giveTurn(job: One): void {
    this.waiting.splice(this.waiting.indexOf(job), 1);
    this.lastTurns.set(job.owner, ++this.turn);
    const goOn = this.started.get(job)?.goOn;
    if (goOn) return goOn();
    const stopper = new AbortController();
    const ended = Promise.resolve()
      .then(() => job.run(stopper.signal, () => this.takeTurns(job)))
      .catch((error: unknown) => {
        if (!stopper.signal.aborted) throw error;
      })
      .finally(() => {
        this.started.delete(job);
        this.advance();
      });
    this.started.set(job, { stopper, ended });
  }

  private async takeTurns(job: One): Promise<void> {
    const state = this.started.get(job);
    // A job that gives way holds up no verdict, and its own time limit would run on while it waited.
    if (!state || job.givesWay || state.stopper.signal.aborted) return;
    state.turnEndsAtMs ??= performance.now() + TURN_MS;
    if (performance.now() < state.turnEndsAtMs) return;
    await new Promise<void>((resolve) => {
      state.goOn = () => {
        state.goOn = undefined;
        state.turnEndsAtMs = performance.now() + TURN_MS;
        resolve();
      };
      // Its owner goes behind all who wait now.
      this.lastTurns.set(job.owner, ++this.turn);
      this.add(job);
    });
  }
}
