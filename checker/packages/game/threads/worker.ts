import { Console } from 'node:console';
import { parentPort } from 'node:worker_threads';
import type { Game } from '../../../../problem/game.js';
import { askMainThread } from './ask-main-thread.js';
import type { Call } from './handles.js';
import { jobsOf } from '../jobs/jobs.js';

export interface NumberedCall extends Call {
  readonly id: number;
}

const REPORT_EVERY_MS = 100;

/** The function that a game's worker thread exports. */
export function serve(
  assemble: (runReference: (input: string) => string) => Game<unknown, unknown>,
): (call: NumberedCall) => unknown {
  // A setter's debugging must not end up in JSON or in contest output.
  globalThis.console = new Console(process.stderr);
  let callId = 0;
  let reportedAt = 0;
  const game = assemble((input) => askMainThread(callId, input));
  const jobs = jobsOf(game, (progress) => {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    parentPort?.postMessage({ callId, progress });
  });
  return ({ id, job, method, args }) => {
    callId = id;
    reportedAt = performance.now();
    return (Reflect.get(jobs[job], method) as (...args: unknown[]) => unknown).call(jobs[job], ...args);
  };
}
