/** Solutions that the tests should reject, and do not. */
import { parse } from 'node:path';
import type { Build } from '../build/builder.js';
import type { Finding } from './findings.js';
import { describeProof, inputOf, type Prover } from './proof.js';
import { isMeantToPass, stops, type Trial } from './runs.js';
import { guarding, targets, type Audited } from './subject.js';

export interface Survivor extends Trial {
  readonly build: Build;
  /** The first that it passes, though it must not. */
  readonly subtask: string;
}

export function survivorOf(audited: Audited, trial: Trial): Survivor | undefined {
  const { contestant, runs } = trial;
  if (!('build' in contestant) || isMeantToPass(contestant)) return undefined;
  const passed = new Set(runs.filter(({ verdict }) => verdict === 'AC').map(({ name }) => name));
  const forbidden = targets(audited).filter((name) => contestant.expected?.[name]?.includes('AC') === false);
  // With no subtask named, it has to fail somewhere; a game's mistake, though, may show only beyond these subtasks.
  const mustFailSomewhere = !contestant.expected || !audited.problem.scale;
  const subtask =
    forbidden.find((name) => guarding(audited, name).every((test) => passed.has(test.name))) ??
    (mustFailSomewhere && audited.tests.every((test) => passed.has(test.name)) && !isExcused(audited, trial)
      ? audited.subtasks.at(-1)
      : undefined);
  return subtask === undefined ? undefined : { ...trial, build: contestant.build, subtask };
}

/** A package's solution may fail only in a subtask that is not being audited. */
function isExcused({ problem, subtasks }: Audited, { contestant }: Trial): boolean {
  return contestant.expected !== undefined && subtasks.length < problem.subtasks.length;
}

export async function checkSurvivor(audited: Audited, prover: Prover, survivor: Survivor): Promise<Finding> {
  const { contestant, build, subtask } = survivor;
  const { program, summary, expected } = contestant;
  // A game's own tests reject its mistakes, so no search is needed to mend a folder.
  const isKnownWrong = expected !== undefined && audited.problem.scale !== undefined;
  const proof = isKnownWrong && !audited.isOwnData ? undefined : await prover.disprove(build);
  if (!isKnownWrong && !proof) {
    const search = prover.hasInputs ? ', and stress found no fault in it' : '';
    const message = `${program.name} should be rejected, but gets AC on ${subtask}${search}. Add a test that it fails, or file it as accepted.`;
    return { kind: 'unexpected-verdict', severity: 'error', message };
  }
  const advice = proof ? `It ${describeProof(proof)}. Add such a test.` : 'Add a test that it fails.';
  return {
    kind: 'wrong-solution-passes',
    severity: 'error',
    message: `${program.name}${summary ? ` (${summary})` : ''} passes ${subtask}. ${advice}`,
    input: proof && inputOf(proof),
    mend: (additions) =>
      additions.cover(subtask, `stops-${parse(program.name).name}`, (data) => stops(audited, build, data), proof?.data),
  };
}
