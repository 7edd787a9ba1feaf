/** An interactor that follows testlib's conventions: `interactor INPUT OUTPUT [ANSWER]`. */
import { join } from 'node:path';
import { MIB, readLimited } from '../../common/files.js';
import type { ReferenceProgram } from '../../judging/judge/answers.js';
import { describeFailure, excerptOf, failureOf } from '../../judging/judge/failures.js';
import { HelperFault, type Helper } from '../../judging/judge/helper.js';
import { timeMs } from '../../judging/judge/results.js';
import type { OutputCheck, ModelRun, Protocol, TestData } from '../../judging/package.js';
import { interactiveProtocol } from '../../judging/protocol/interactive.js';
import {
  startProgramInteractor,
  type Convention,
  type DialogueEnd,
} from '../../judging/protocol/program-interactor.js';
import { Refusal } from '../../common/refusal.js';
import type { RunResult } from '../../programs/run/process.js';
import type { Runner } from '../../programs/runner.js';
import { causeInSolution, CRASH_CAUSES } from './reading-crash.js';
import { FULL_MARKS, isCrash, markOf, testlibCheck, writeArguments } from './testlib.js';

const NO_ANSWER = 'The checker got an empty answer file. If it needs a real one, give --reference.';

/** What an interactor that has accepted leaves behind. */
interface Accepted {
  readonly written: Uint8Array;
  readonly transcript: string;
}

function layOut(folder: string, { input, answer }: TestData): string[] {
  return writeArguments(folder, { input, output: new Uint8Array(), ...(answer.length > 0 && { answer }) });
}

function checkOf({ title, build, limits }: Helper, run: RunResult, dialogue: DialogueEnd): OutputCheck {
  const failure = failureOf(run, build, limits);
  if (!('code' in run.exit) || (failure && failure.verdict !== 'RE'))
    throw new HelperFault(describeFailure(title, failure!));
  const [printed, message] = [run.stderr.toString(), excerptOf(run.stderr)];
  const cause = isCrash(run.exit.code, printed) && causeInSolution(printed, dialogue);
  if (cause) return { verdict: 'PE', message: `${CRASH_CAUSES[cause]}, so ${title} crashed:\n${message}` };
  const mark = markOf(title, run.exit.code, printed, message);
  if ('rejection' in mark) return { verdict: mark.rejection, message: mark.message };
  if (mark.points === FULL_MARKS) return { verdict: 'AC' };
  if (mark.points === 0) return { verdict: 'WA', message };
  throw new HelperFault(
    `${title} gives points, but the judge does not know how many are enough to pass. Make it write the points to its output file, and give --checker:\n${message}`,
  );
}

export class TestlibInteractor {
  constructor(
    private readonly runner: Runner,
    private readonly interactor: Helper,
  ) {}

  /** The checker runs after the solution has ended, so that its time is never the solution's. */
  protocol(checker?: Helper): Protocol {
    const checked = async (data: TestData, accepted?: Accepted): Promise<OutputCheck | undefined> => {
      if (!checker || !accepted) return undefined;
      const check = await testlibCheck(this.runner, checker, data, accepted.written);
      if (check.verdict === 'AC') return check;
      const parts = [check.message, data.answer.length === 0 && NO_ANSWER, accepted.transcript];
      return { ...check, message: parts.filter(Boolean).join('\n') };
    };
    return {
      ...this.oneDialogue().protocol,
      run: async (runner, build, data, limits) => {
        const dialogue = this.oneDialogue();
        const judged = await dialogue.protocol.run(runner, build, data, limits);
        return judged.verdict === 'AC' ? { ...judged, ...(await checked(data, dialogue.accepted)) } : judged;
      },
      check: async (data, output) => {
        const dialogue = this.oneDialogue();
        const check = await dialogue.protocol.check(data, output);
        return (await checked(data, dialogue.accepted)) ?? check;
      },
    };
  }

  /** As in Polygon, the answer is what the interactor writes after it has had a dialogue with the reference. */
  async answerBy({ title, build, limits }: ReferenceProgram, input: Uint8Array, seconds = Infinity): Promise<ModelRun> {
    const timeSeconds = Math.min(limits.timeSeconds, seconds);
    const data = { input, answer: new Uint8Array() };
    const dialogue = this.oneDialogue();
    const judged = await dialogue.protocol.run(this.runner, build, data, { ...limits, timeSeconds });
    const { verdict, message } = judged;
    if (verdict === 'AC' && dialogue.accepted) return { answer: dialogue.accepted.written, cpuMs: timeMs(judged.run) };
    return { verdict, message: verdict === 'JE' ? message : describeFailure(title, judged) };
  }

  private oneDialogue(): { readonly protocol: Protocol; accepted?: Accepted } {
    const { runner, interactor } = this;
    const readRuling: Convention['readRuling'] = (folder, run, end) => {
      try {
        const check = checkOf(interactor, run, end);
        if (check.verdict !== 'AC') return check;
        const written = readLimited(join(folder, 'output'), interactor.limits.outputMiB * MIB);
        dialogue.accepted = { written, transcript: end.transcript };
        return check;
      } catch (error) {
        if (error instanceof Refusal) return { verdict: 'JE', message: error.message };
        throw error;
      }
    };
    const dialogue: { protocol: Protocol; accepted?: Accepted } = {
      protocol: interactiveProtocol({
        interact(data, toSolution) {
          const convention = { role: 'interactor', layOut: (folder: string) => layOut(folder, data), readRuling };
          return startProgramInteractor(runner, interactor, convention, toSolution);
        },
      }),
    };
    return dialogue;
  }
}
