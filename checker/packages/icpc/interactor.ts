/** A package's interactive validator, as the judge's side of a run. */
import { excerptOf } from '../../judging/judge/failures.js';
import type { Helper } from '../../judging/judge/helper.js';
import { causeInSolution, CRASH_CAUSES } from '../separate-files/reading-crash.js';
import type { OutputCheck, Interactor } from '../../judging/package.js';
import {
  startProgramInteractor,
  type Convention,
  type DialogueEnd,
} from '../../judging/protocol/program-interactor.js';
import type { Channel, RunResult } from '../../programs/run/process.js';
import type { Runner } from '../../programs/runner.js';
import { layOut, readRuling, type ValidatorCall } from './custom-validator.js';

/** The script around an interactor from Polygon exits with this if the interactor has crashed, and prints the trace. */
const EXIT_CRASHED = 44;

function crashBySolution({ exit, stderr }: RunResult, dialogue: DialogueEnd): OutputCheck | undefined {
  const cause = 'code' in exit && exit.code === EXIT_CRASHED && causeInSolution(stderr.toString(), dialogue);
  if (!cause) return undefined;
  return { verdict: 'WA', message: `${CRASH_CAUSES[cause]}, so the interactor crashed:\n${excerptOf(stderr)}` };
}

export function startInteractor(
  runner: Runner,
  validator: Helper,
  call: ValidatorCall,
  toSolution: Channel,
): Promise<Interactor> {
  const convention: Convention = {
    role: 'validator',
    layOut: (folder) => layOut(folder, call),
    keptFolder: call.sharedFeedback,
    readRuling: (folder, run, dialogue) => crashBySolution(run, dialogue) ?? readRuling(folder, validator, call, run),
  };
  return startProgramInteractor(runner, validator, convention, toSolution);
}
