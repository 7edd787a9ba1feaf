import { Console } from 'node:console';
import { parentPort } from 'node:worker_threads';
import type { Game } from '../../problem/game.js';
import { Tutor } from '../drill/tutor.js';
import { GameService } from './service.js';

type Methods<Class> = { [Name in keyof Class]: Class[Name] };

export type Service = Methods<GameService<unknown, unknown>> & Methods<Tutor<unknown, unknown>>;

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
  const service = new GameService(game, (progress) => {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    parentPort?.postMessage({ callId, progress });
  });
  const tutor = new Tutor(game);
  return ({ id, method, args }) => {
    callId = id;
    reportedAt = performance.now();
    const owner = method in tutor ? tutor : service;
    return (owner as unknown as Record<string, (...args: readonly unknown[]) => unknown>)[method]!(...args);
  };
}
