/** The solution talks with an interactor, which gives the verdict. */
import type { Build } from '../../programs/build/builder.js';
import { MIB } from '../../common/files.js';
import { failureOf } from '../judge/failures.js';
import type { OutputCheck, Interactor, JudgedRun, Limits, Protocol, SolutionSetup, TestData } from '../package.js';
import type { Channel } from '../../programs/run/process.js';
import type { Runner } from '../../programs/runner.js';
import { protocolOf } from './protocol-of.js';

export type Interact = (data: TestData, toSolution: Channel) => Promise<Interactor>;

export interface InteractiveParts extends Partial<SolutionSetup> {
  readonly interact: Interact;
  /** Judges a solution's side of a dialogue that is written down. Without it, the interactor hears that text. */
  readonly replay?: Protocol['check'];
}

const FLUSH_HINT = '. Is the output flushed after every move?';

async function converse(
  runner: Runner,
  interact: Interact,
  build: Build,
  data: TestData,
  limits: Limits,
  args: readonly string[],
): Promise<JudgedRun> {
  // The solution may speak before the other side is ready.
  const heard: Buffer[] = [];
  let heardBytes = 0;
  let hasEnded = false;
  let listener: Interactor | undefined = undefined;
  const hear = (bytes: Buffer): Promise<void> | void => {
    if (!listener || heardBytes < MIB) heard.push(bytes);
    heardBytes += bytes.length;
    return listener?.hear(bytes);
  };
  const hearEnd = (): void => {
    hasEnded = true;
    listener?.hangUp(false);
  };
  const solution = await runner.start(build, limits, { hear, hearEnd }, { args });
  // Its failure is thrown below, unless the other side's comes first.
  solution.result.catch(() => undefined);
  const interactor = await interact(data, solution).catch((error: unknown) => {
    solution.kill();
    throw error;
  });
  for (const bytes of heard) void interactor.hear(bytes);
  if (hasEnded) interactor.hangUp(false);
  listener = interactor;

  const ruled = interactor.ruling.then(
    ({ verdict }) => (verdict === 'AC' ? solution.close() : solution.kill()),
    () => solution.kill(),
  );
  // The other side belongs to the package, which outlives a run that is cancelled.
  const result = await solution.result.catch((error: unknown) => {
    interactor.hangUp(true);
    throw error;
  });
  const run = { ...result, output: Buffer.concat(heard) };
  const isEndedByRuling = run.stop === 'asked' && 'signal' in run.exit && run.exit.signal === 'SIGKILL';
  const failure = isEndedByRuling ? undefined : failureOf(run, build, limits);
  interactor.hangUp(failure !== undefined);
  await ruled;

  // A wrong move stands whatever the solution did next, so the verdict does not depend on which side ended first.
  const { isForSilence, transcript, ...check } = await interactor.ruling;
  const stands = check.verdict === 'JE' || (check.verdict !== 'AC' && !isForSilence);
  const judgement = { message: '', ...(stands ? check : (failure ?? check)) };
  if (judgement.verdict === 'AC') return { ...judgement, run };
  const hint = judgement.verdict === 'TLE' && run.stop === 'wall' && check.verdict !== 'AC' ? FLUSH_HINT : '';
  return { ...judgement, message: [judgement.message + hint, transcript].filter(Boolean).join('\n'), run };
}

async function checkWrittenOutput(interact: Interact, data: TestData, output: Uint8Array): Promise<OutputCheck> {
  const interactor = await interact(data, { send: () => undefined, excuse: () => undefined, close: () => undefined });
  void interactor.hear(output);
  interactor.hangUp(false);
  return interactor.ruling;
}

export function interactiveProtocol({ interact, replay, ...setup }: InteractiveParts): Protocol {
  const check = replay ?? ((data, output) => checkWrittenOutput(interact, data, output));
  return protocolOf({ ...setup, check }, (runner, ...run) => converse(runner, interact, ...run));
}
