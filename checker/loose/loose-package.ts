import type { Program } from '../build/program.js';
import { digest } from '../cache.js';
import { compareTokens } from '../compare/tokens.js';
import { MIB } from '../files.js';
import { Helper, helperLimits } from '../judge/helper.js';
import { plainTests, type Limits, type Package } from '../package.js';
import { batchProtocol } from '../protocol/batch.js';
import type { Runner } from '../run/runner.js';
import { testlibCheck, testlibRefusal } from './testlib.js';

export const LOOSE_LIMITS: Limits = { timeSeconds: 2, memoryMiB: 1024, outputMiB: 64 };

export interface LoosePrograms {
  readonly reference: Program;
  readonly validator?: Program;
  readonly checker?: Program;
  /** Absolute or relative. */
  readonly floatTolerance?: number;
}

const SUBTASK = 'all';

/** A problem known only by a few programs. */
export async function loosePackage(runner: Runner, programs: LoosePrograms, limits: Limits): Promise<Package> {
  const build = (role: string, program: Program): Promise<Helper> =>
    Helper.build(runner, role, program, helperLimits(limits));
  const [reference, validator, checker] = await Promise.all([
    build('reference', programs.reference),
    programs.validator && build('validator', programs.validator),
    programs.checker && build('checker', programs.checker),
  ]);
  const tolerances = { absoluteTolerance: programs.floatTolerance, relativeTolerance: programs.floatTolerance };
  return {
    manifest: {
      id: 'problem',
      title: `Against ${programs.reference.name}`,
      limits,
      notes: [],
      subtasks: [{ name: SUBTASK, points: 100, includes: [] }],
      standardSubtask: SUBTASK,
      solutions: [],
      isInteractive: false,
      acceptsFolders: false,
      slowMayBeWrong: false,
      testsTargetMistakes: false,
    },
    inputs: {
      maxBytes: limits.outputMiB * MIB,
      hasValidator: validator !== undefined,
      async validate(input) {
        const reason = validator && (await testlibRefusal(validator, input));
        return reason === undefined ? { kind: 'valid', subtasks: [SUBTASK] } : { kind: 'invalid', fault: { reason } };
      },
    },
    model: {
      answer: async (input, given) => ({ answer: given ?? (await reference.run(input)).output }),
      answersAreOutputs: true,
    },
    protocol: batchProtocol({
      check: (data, output) =>
        checker
          ? testlibCheck(runner, checker, data, output)
          : Promise.resolve(compareTokens(data.answer, output, tolerances)),
    }),
    tests: plainTests(() => Promise.resolve([])),
    fingerprint: () =>
      Promise.resolve(
        digest(
          [reference, validator, checker]
            .map((helper) => helper?.build.folder ?? '')
            .concat(String(programs.floatTolerance)),
        ),
      ),
  };
}
