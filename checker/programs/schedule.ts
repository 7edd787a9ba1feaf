type Slots = <Result>(task: () => Promise<Result> | Result) => Promise<Result>;

export interface Schedule extends Slots {
  map<Item, Result>(
    items: readonly Item[],
    work: (item: Item, index: number) => Promise<Result> | Result,
  ): Promise<Result[]>;
}

/** A place in a queue that others share. When the signal aborts, the tasks that still wait are refused at once, and never start. */
export function scheduleOn(slots: Slots, signal: AbortSignal): Schedule {
  const waiting = new Set<(reason: unknown) => void>();
  signal.addEventListener('abort', () => waiting.forEach((refuse) => refuse(signal.reason)), { once: true });
  const schedule = <Result>(task: () => Promise<Result> | Result): Promise<Result> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      waiting.add(reject);
      slots(() => {
        waiting.delete(reject);
        signal.throwIfAborted();
        return task();
      }).then(resolve, reject);
    });
  const map: Schedule['map'] = (items, work) =>
    Promise.all(items.map((item, index) => schedule(() => work(item, index))));
  return Object.assign(schedule, { map });
}
