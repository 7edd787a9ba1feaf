import { asBuffer } from '../../common/files.js';
import type { Interactor, InteractorRuling } from '../../judging/package.js';
import type { Channel } from '../../programs/run/process.js';
import type { Handle } from './threads/handles.js';
import { MAX_LINE_LENGTH } from './exchanges/referee.js';
import { GameFault } from './threads/threads.js';

const EXCUSE_EVERY_MS = 100;

/** Carries lines between a running solution and the game's referee, which lives in a thread. */
export function gameInteractor(referee: Handle<'referee'>, input: Uint8Array, toSolution: Channel): Interactor {
  let unread = '';
  let hasHungUp = false;
  let wake = (): void => undefined;

  async function nextLine(): Promise<string | undefined> {
    for (;;) {
      unread = unread.trimStart();
      const end = unread.indexOf('\n');
      // A line that never ends is cut off here. The referee then refuses it because it is too long.
      if (end >= 0 || unread.length > MAX_LINE_LENGTH || (hasHungUp && unread !== '')) {
        const line = unread.slice(0, Math.min(end < 0 ? Infinity : end, MAX_LINE_LENGTH + 1));
        unread = unread.slice(line.length);
        return line;
      }
      if (hasHungUp) return undefined;
      await new Promise<void>((resolve) => (wake = resolve));
    }
  }

  function thinking<Reply>(reply: Promise<Reply>): Promise<Reply> {
    const timer = setInterval(() => toSolution.excuse(), EXCUSE_EVERY_MS);
    return reply.finally(() => clearInterval(timer));
  }

  async function playOut(): Promise<InteractorRuling> {
    let { play, says } = await thinking(referee.openInput(input));
    while (play.fault === undefined && play.hasWon !== false) {
      if (says !== '') void toSolution.send(Buffer.from(says));
      if (play.hasWon) toSolution.close();
      const line = await nextLine();
      if (line === undefined) break;
      ({ play, says } = await thinking(referee.hear(play, line)));
    }
    return referee.rule(play);
  }

  return {
    hear(bytes) {
      unread += asBuffer(bytes).toString('latin1');
      wake();
    },
    hangUp() {
      hasHungUp = true;
      wake();
    },
    ruling: playOut().catch((error: unknown) => {
      if (error instanceof GameFault) return { verdict: 'JE', message: error.message };
      throw error;
    }),
  };
}
