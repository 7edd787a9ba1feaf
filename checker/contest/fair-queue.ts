/** Decides whose work runs next. It knows nothing of what the work is. */

export interface Job {
  readonly owner: string;
  /** Lower runs first. */
  readonly rank: number;
  /** It is stopped when a job that does not give way needs its lane, and starts again later. */
  readonly givesWay: boolean;
  /** Requires: it does not throw, unless its signal was given. */
  run(signal: AbortSignal): Promise<void>;
}

/**
 * Runs `lanes` jobs at a time. Among jobs of equal rank, the owners take turns.
 * Cost: O(waiting jobs) for each job that starts.
 */
export class FairQueue<One extends Job> implements AsyncDisposable {
  private waiting: One[] = [];
  private readonly running = new Map<One, { stopper: AbortController; ended: Promise<void> }>();
  private readonly lastTurns = new Map<string, number>();
  private turn = 0;
  private isClosed = false;

  constructor(private readonly lanes: number) {}

  add(...jobs: One[]): void {
    this.waiting.push(...jobs);
    this.advance();
  }

  /** Drops the jobs if they wait, and stops them if they run. */
  cancel(isCancelled: (job: One) => boolean): void {
    this.waiting = this.waiting.filter((job) => !isCancelled(job));
    for (const [job, { stopper }] of this.running) if (isCancelled(job)) stopper.abort();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.isClosed = true;
    this.cancel(() => true);
    await Promise.all([...this.running.values()].map(({ ended }) => ended));
  }

  private advance(): void {
    if (this.isClosed) return;
    for (let next; (next = this.next());) {
      if (this.running.size < this.lanes) this.start(next);
      else return this.makeWayFor(next);
    }
  }

  /** An owner's jobs run one at a time, so a lane stays free for others however many they send. */
  private next(): One | undefined {
    const busy = [...this.running.keys()];
    const mustWait = (job: One): boolean =>
      busy.some(({ owner, givesWay }) => owner === job.owner && (job.givesWay || !givesWay));
    const lastTurn = ({ owner }: One): number => this.lastTurns.get(owner) ?? 0;
    const isBefore = (one: One, other: One): boolean => (one.rank - other.rank || lastTurn(one) - lastTurn(other)) < 0;
    return this.waiting
      .filter((job) => !mustWait(job))
      .reduce<One | undefined>((best, job) => (!best || isBefore(job, best) ? job : best), undefined);
  }

  private makeWayFor(job: One): void {
    const lanes = [...this.running];
    if (job.givesWay || lanes.some(([, { stopper }]) => stopper.signal.aborted)) return;
    // The one that started last has the least work to lose.
    const [other, lane] = lanes.findLast(([{ givesWay }]) => givesWay) ?? [];
    if (!other) return;
    lane!.stopper.abort();
    this.waiting.unshift(other);
  }

  private start(job: One): void {
    this.waiting.splice(this.waiting.indexOf(job), 1);
    this.lastTurns.set(job.owner, ++this.turn);
    const stopper = new AbortController();
    const ended = Promise.resolve()
      .then(() => job.run(stopper.signal))
      .catch((error: unknown) => {
        if (!stopper.signal.aborted) throw error;
      })
      .finally(() => {
        this.running.delete(job);
        this.advance();
      });
    this.running.set(job, { stopper, ended });
  }
}
