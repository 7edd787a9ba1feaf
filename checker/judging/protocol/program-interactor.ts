/** A program as the judge's side of a run, whichever convention it follows. */
import { rm } from 'node:fs/promises';
import { abridge } from '../../../problem/text.js';
import type { Helper } from '../judge/helper.js';
import type { OutputCheck, Interactor, InteractorRuling } from '../package.js';
import type { Channel, Listener, RunResult } from '../../programs/run/process.js';
import type { Runner } from '../../programs/runner.js';

/** How the dialogue stood when the interactor ended. */
export interface DialogueEnd {
  readonly transcript: string;
  /** The solution's last lines. */
  readonly heardLines: readonly string[];
  readonly hasSpoken: boolean;
  /** The interactor's input was closed, since the solution had stopped. */
  readonly isCutOff: boolean;
}

/** How an interactor is called, and how its verdict is read. */
export interface Convention {
  /** What its users call it. */
  readonly role: string;
  /** Writes the test into an empty folder, and returns the arguments. */
  layOut(folder: string): string[];
  /** Another folder that the arguments name, which outlasts the dialogue. */
  readonly keptFolder?: string;
  readonly readRuling: (folder: string, run: RunResult, dialogue: DialogueEnd) => OutputCheck;
}

/** After a solution has failed: how long an interactor may be idle before its input is closed, and how long it may still work. */
const IDLE_GRACE_MS = 1000;
const WORKING_GRACE_MS = 1000;
/** More working time for an interactor that may still be starting. */
const STARTING_MS = 2000;
const MAX_DIALOGUE_MIB = 1024;
const KEPT_CHUNKS = 64;
const KEPT_BYTES = 1000;
const SHOWN_LINES = 10;

/** The end of the dialogue, marked as in ICPC's .interaction files. */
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

  get heardLines(): string[] {
    return this.chunks.filter(({ mark }) => mark === '>').flatMap(({ text }) => text.replace(/\n$/, '').split('\n'));
  }

  show(role: string): string {
    const lines = this.chunks.flatMap(({ mark, text }) =>
      text
        .trimEnd()
        .split('\n')
        .map((line) => `${mark} ${abridge(line, 100)}`),
    );
    return lines.length === 0
      ? ''
      : [`The last lines (< ${role}, > solution):`, ...lines.slice(-SHOWN_LINES)].join('\n');
  }
}

export async function startProgramInteractor(
  runner: Runner,
  program: Helper,
  convention: Convention,
  toSolution: Channel,
): Promise<Interactor> {
  const folder = runner.scratchFolder();
  const transcript = new Transcript();
  const state = {
    hasSpoken: false,
    hasHeard: false,
    isCutOff: false,
    hasEnded: false,
    workedMs: 0,
    workEndsMs: Infinity,
  };
  let idleTimer: NodeJS.Timeout | undefined;
  const listener: Listener = {
    hear(bytes) {
      state.hasSpoken = true;
      transcript.add('<', bytes);
      return toSolution.send(bytes);
    },
    hearEnd: () => toSolution.close(),
    onWork(workedMs) {
      state.workedMs = workedMs;
      toSolution.excuse();
      idleTimer?.refresh();
      if (workedMs > state.workEndsMs) live.kill();
    },
  };
  const limits = { ...program.limits, outputMiB: MAX_DIALOGUE_MIB };
  const sharedFolders = convention.keptFolder === undefined ? [folder] : [folder, convention.keptFolder];
  const options = { args: convention.layOut(folder), isJudge: true, sharedFolders };
  const live = await runner.start(program.build, limits, listener, options);

  const ruling = live.result
    .then((run): InteractorRuling => {
      const said = { transcript: transcript.show(convention.role) };
      if (run.stop === 'asked') return { ...said, verdict: 'WA', message: 'the solution stopped', isForSilence: true };
      const { hasSpoken, isCutOff } = state;
      const dialogue = { ...said, heardLines: transcript.heardLines, hasSpoken, isCutOff };
      return { ...said, ...convention.readRuling(folder, run, dialogue), isForSilence: isCutOff };
    })
    .finally(() => {
      state.hasEnded = true;
      clearTimeout(idleTimer);
      return rm(folder, { recursive: true, force: true });
    });

  const closeInput = (): void => {
    state.isCutOff = true;
    live.close();
  };
  return {
    ruling,
    hear(bytes) {
      if (state.hasEnded) return undefined;
      state.hasHeard = true;
      transcript.add('>', bytes);
      return live.send(bytes);
    },
    hangUp(hasFailed) {
      if (state.hasEnded) return;
      if (hasFailed) state.workEndsMs = state.workedMs + WORKING_GRACE_MS + (state.hasSpoken ? 0 : STARTING_MS);
      // Keep the input open for a moment. If the interactor rejects in that time, the cause is what the solution printed, not its silence.
      if (hasFailed && state.hasHeard) idleTimer = setTimeout(closeInput, IDLE_GRACE_MS);
      else closeInput();
    },
  };
}
