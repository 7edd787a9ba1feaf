import { existsSync, readdirSync, readFileSync } from 'node:fs';

const THREADS = '/proc/self/task';

/** For each thread of this process, how long it has been ready to run with every core taken. Empty except on Linux. */
function queuedMsByThread(): Map<string, number> {
  const queuedMs = (thread: string): number => {
    try {
      return Number(readFileSync(`${THREADS}/${thread}/schedstat`, 'latin1').split(' ')[1]) / 1e6;
    } catch {
      // The thread has just ended.
      return 0;
    }
  };
  return new Map((existsSync(THREADS) ? readdirSync(THREADS) : []).map((thread) => [thread, queuedMs(thread)]));
}

/** Every `periodMs`, tells how much of the time since the last call this process did not spend waiting for a core. */
export function tickOwnTime(periodMs: number, onTick: (ownMs: number) => void): Disposable {
  let before: Map<string, number> | undefined;
  const timer = setInterval(() => {
    const now = queuedMsByThread();
    const queued = [...now].map(([thread, ms]) => ms - (before?.get(thread) ?? ms));
    before = now;
    onTick(Math.max(0, periodMs - Math.max(0, ...queued)));
  }, periodMs).unref();
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
