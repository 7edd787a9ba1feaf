/** A package's interactive validator, as the judge's side of a run. */
import { rm } from 'node:fs/promises';
import { abridge } from '../../problem/text.js';
import type { Helper } from '../judge/helper.js';
import type { Channel, Interactor, Ruling } from '../package.js';
import type { Runner } from '../run/runner.js';
import { layOut, readRuling, type Question } from './custom-validator.js';

/** How long a validator has to rule on a failed solution's last words; longer if it may still be starting. */
const GRACE_MS = 1000;
const STARTING_GRACE_MS = 3000;
/** The solution's own guard bounds the talk, and the validator's wall clock starts when that ends. */
const NO_GUARD_MS = 1e9;
const MAX_TALK_MIB = 1024;
const KEPT_CHUNKS = 64;
const KEPT_BYTES = 1000;
const SHOWN_LINES = 10;

/** The end of the talk, marked as in the format's .interaction files. */
class Transcript {
  private readonly chunks: { mark: string; text: string }[] = [];

  add(mark: '<' | '>', bytes: Uint8Array): void {
    const earlier = this.chunks.at(-1)?.mark === mark ? this.chunks.pop()!.text : '';
    this.chunks.push({
      mark,
      text: (earlier + Buffer.from(bytes.subarray(-KEPT_BYTES)).toString()).slice(-KEPT_BYTES),
    });
    if (this.chunks.length > KEPT_CHUNKS) this.chunks.shift();
  }

  toString(): string {
    const lines = this.chunks.flatMap(({ mark, text }) =>
      text
        .trimEnd()
        .split('\n')
        .map((line) => `${mark} ${abridge(line, 100)}`),
    );
    return lines.length === 0
      ? ''
      : ['The last lines (< validator, > solution):', ...lines.slice(-SHOWN_LINES)].join('\n');
  }
}

export async function startInteractor(
  runner: Runner,
  validator: Helper,
  question: Question,
  toSolution: Channel,
): Promise<Interactor> {
  const folder = runner.scratchFolder();
  const transcript = new Transcript();
  const state = { hasSpoken: false, hasHeard: false, isCutOff: false, isOverdue: false, hasEnded: false };
  const timers: NodeJS.Timeout[] = [];
  const speak = (bytes: Buffer): void => {
    state.hasSpoken = true;
    transcript.add('<', bytes);
    toSolution.send(bytes);
  };
  const limits = { ...validator.limits, outputMiB: MAX_TALK_MIB };
  const live = await runner.start(validator.build, limits, speak, {
    args: layOut(folder, question),
    wallMs: NO_GUARD_MS,
  });

  const ruling = live.result
    .then((run): Ruling => {
      if (state.isOverdue)
        return {
          verdict: 'JE',
          message: `${validator.title} did not end within ${limits.timeSeconds} s of the solution`,
        };
      return {
        ...readRuling(folder, validator, question, run),
        isForSilence: state.isCutOff,
        transcript: String(transcript),
      };
    })
    .finally(() => {
      state.hasEnded = true;
      timers.forEach(clearTimeout);
      return rm(folder, { recursive: true, force: true });
    });

  const closeInput = (): void => {
    state.isCutOff = true;
    live.close();
    const giveUp = (): void => {
      state.isOverdue = true;
      live.kill();
    };
    timers.push(setTimeout(giveUp, limits.timeSeconds * 1000));
  };
  return {
    ruling,
    hear(bytes) {
      if (state.hasEnded) return;
      state.hasHeard = true;
      transcript.add('>', bytes);
      live.send(bytes);
    },
    hangUp(hasFailed) {
      if (state.hasEnded) return;
      // Exit code 43 does not say why. While its input is still open, the cause can only be what the solution said.
      if (hasFailed && state.hasHeard)
        timers.push(setTimeout(closeInput, state.hasSpoken ? GRACE_MS : STARTING_GRACE_MS));
      else closeInput();
    },
  };
}
