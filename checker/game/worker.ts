import { Console } from 'node:console';
import { parentPort } from 'node:worker_threads';
import type { Game } from '../../problem/game.js';
import { serviceOf, type Service } from './service.js';

export interface Call {
  readonly id: number;
  readonly method: keyof Service;
  readonly args: readonly unknown[];
}

const REPORT_EVERY_MS = 100;

/** The function that a game's worker thread exports. */
export function serve(game: Game<unknown, unknown>): (call: Call) => unknown {
  // A setter's debugging must not end up in JSON or in contest output.
  globalThis.console = new Console(process.stderr);
  let callId = 0;
  let reportedAt = 0;
  const service = serviceOf(game, (progress) => {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    parentPort?.postMessage({ callId, progress });
  });
  return ({ id, method, args }) => {
    callId = id;
    reportedAt = performance.now();
    return (service[method] as (...args: readonly unknown[]) => unknown)(...args);
  };
}
