/** A package's interactive validator, as the judge's side of a run. */
import type { Helper } from '../judge/helper.js';
import type { Interactor } from '../package.js';
import { startProgramInteractor, type Convention } from '../protocol/program-interactor.js';
import type { Channel } from '../run/process.js';
import type { Runner } from '../run/runner.js';
import { layOut, readRuling, type ValidatorCall } from './custom-validator.js';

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
    readRuling: (folder, run) => readRuling(folder, validator, call, run),
  };
  return startProgramInteractor(runner, validator, convention, toSolution);
}
