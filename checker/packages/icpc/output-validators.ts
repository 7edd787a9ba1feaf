/** Judges outputs with the default validator, or with the package's own. */
import { parse } from 'node:path';
import type { Program } from '../../programs/program.js';
import { compareTokens } from '../../judging/compare/tokens.js';
import { Helper } from '../../judging/judge/helper.js';
import type { OutputCheck, SolutionSetup, Protocol, TestData } from '../../judging/package.js';
import { batchProtocol } from '../../judging/protocol/batch.js';
import { interactiveProtocol } from '../../judging/protocol/interactive.js';
import { managerProtocol, type ManagerParts } from '../../judging/protocol/manager.js';
import { multiPassProtocol, type MultiPassParts } from '../../judging/protocol/multi-pass.js';
import { Refusal } from '../../common/refusal.js';
import type { Runner } from '../../programs/runner.js';
import { noteAnswerFiles, withoutBom } from './answer-files.js';
import { layOut, readRuling, takeNextInput, type ValidatorCall } from './custom-validator.js';
import { tokenRules } from './default-validator.js';
import type { PackageFolder } from './folder.js';
import { startInteractor } from './interactor.js';
import type { Metadata } from './metadata.js';
import { asSubmission, lazily, programsIn, validatorAt } from './programs.js';
import { argsFor, noteUnknownValidators } from './settings.js';
import type { Scoring } from './scoring.js';
import { testsWith, type StoredTest } from './test-data.js';

export interface OutputValidation {
  readonly protocol: Protocol;
  /** The package's own, if it has any. */
  readonly programs: readonly Program[];
  /** The paths of those, and of any that cannot be run here. */
  readonly names: readonly string[];
  /** Builds the validators, so that no solution's clock runs meanwhile. */
  readonly prepare: () => Promise<unknown>;
}

type Ask = (data: TestData, validator?: Program) => ValidatorCall;

function validatorNames(folder: PackageFolder, { usesValidator }: Metadata): string[] {
  const inside = programsIn(folder, 'output_validator');
  // Drafts kept the program one folder further down.
  const isWrapped = inside.length === 1 && folder.hasFolder(inside[0]!);
  const several = programsIn(folder, 'output_validators');
  const names = inside.length === 0 ? several : isWrapped ? inside : ['output_validator'];
  if (inside.length > 0 && several.length > 0)
    folder.notes.add('output_validators is not read because output_validator replaces it.');
  if (names.length === 0 && usesValidator)
    folder.obstacles.add('the problem needs an output validator, but there is none');
  if (usesValidator) return names;
  for (const name of names)
    folder.notes.add(`${name} is not run: problem.yaml does not say "validation: custom". DOMjudge would run it.`);
  return [];
}

export async function outputValidation(
  runner: Runner,
  folder: PackageFolder,
  metadata: Metadata,
  scoring: Scoring,
  phrases: readonly string[],
): Promise<OutputValidation> {
  const names = validatorNames(folder, metadata);
  const found = await Promise.all(names.map((name) => validatorAt(runner, folder, metadata, name)));
  for (const { name, why } of found.filter((one) => 'why' in one))
    folder.obstacles.add(`${name} cannot be run because ${why}`);
  const { isInteractive, maxPasses } = metadata;
  if ((isInteractive || maxPasses !== undefined) && found.length > 1)
    folder.obstacles.add(
      `${isInteractive ? 'an interactive' : 'a multi-pass'} problem can have only one output validator`,
    );
  const programs = found.filter((one) => 'path' in one);
  const underOwnNames = programs.map((one) => ({ ...one, name: folder.notes.origins.get(one.name) ?? one.name }));
  const build = lazily(() =>
    Promise.all(underOwnNames.map((program) => Helper.build(runner, 'validator', program, metadata.validatorLimits))),
  );

  const tests = scoring.parts.flatMap((part) => part.tests);
  noteAnswerFiles(folder, tests, found.length > 0);
  const byName = new Map(tests.map((one) => [one.name, one]));
  const allArgs = [...new Set(tests.map(({ settings }) => settings.outputArgs))];
  noteUnknownValidators(folder, names, allArgs);
  for (const name of names.filter((one) =>
    allArgs.some((args) => Array.isArray(args) && args.join(' ') === parse(one).name),
  ))
    folder.notes.add(
      `The name of ${name} is passed to the output validators as an argument. It does not pick one of them.`,
    );
  const flagsOf = (test?: StoredTest, validator = ''): string[] => [
    ...metadata.validatorFlags,
    ...argsFor(validator, test?.settings.outputArgs),
  ];
  for (const test of found.length === 0 ? tests : []) {
    try {
      tokenRules(flagsOf(test), metadata.isLegacy);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      folder.obstacles.add(`for the test ${test.name}, ${error.message}`);
      break;
    }
  }

  /** An input from elsewhere is judged with the settings of the last test. */
  const testLike = ({ origin = '', input }: TestData): StoredTest | undefined =>
    byName.get(origin) ?? testsWith(tests, input).at(-1) ?? tests.at(-1);
  const callFor: Ask = (data, validator) => {
    const own = byName.get(data.origin ?? '');
    return {
      data,
      flags: flagsOf(testLike(data), validator?.name),
      phrases,
      isStrict: !metadata.isLegacy,
      scoreOf: (files, isAccepted) =>
        own && (isAccepted ? scoring.scoreOf(own, files) : scoring.scoreOfRejected?.(files)),
    };
  };

  async function check(ask: Ask, data: TestData, output: Uint8Array): Promise<OutputCheck> {
    folder.requireJudgeable();
    if (programs.length === 0) {
      const call = ask(data);
      // An exact copy of the answer file is right, even if it has a byte order mark.
      const answer = Buffer.compare(data.answer, output) === 0 ? output : withoutBom(data.answer);
      const rules = { ...tokenRules(call.flags, metadata.isLegacy), keepsLines: folder.conventions.comparesLines };
      const compared = compareTokens(answer, output, rules);
      return compared.verdict === 'AC' ? { ...compared, score: call.scoreOf({}, true) } : compared;
    }
    let ruling: OutputCheck | undefined;
    for (const [index, validator] of (await build()).entries()) {
      const call = ask(data, programs[index]);
      ruling = await runner.withScratchFolder(async (scratch) => {
        const shared = call.sharedFeedback === undefined ? [scratch] : [scratch, call.sharedFeedback];
        const run = await runner.run(validator.build, validator.limits, output, layOut(scratch, call), shared);
        return readRuling(scratch, validator, call, run);
      });
      if (ruling.verdict !== 'AC') break;
    }
    return ruling!;
  }

  const onePass = (ask: Ask, setup: Partial<SolutionSetup>): Protocol =>
    isInteractive
      ? interactiveProtocol({
          ...setup,
          interact: async (data, toSolution) =>
            startInteractor(runner, (await build())[0]!, ask(data, programs[0]), toSolution),
        })
      : batchProtocol({ ...setup, check: (data, output) => check(ask, data, output) });
  const setup: SolutionSetup = {
    prepare: (program) => asSubmission(folder, metadata, program),
    argsFor: tests.some(({ settings }) => settings.args) ? (data) => testLike(data)?.settings.args ?? [] : () => [],
  };
  // Every pass has the settings of the test that it belongs to, whatever its own input is.
  const withJudge: MultiPassParts['withJudge'] = (first, use) =>
    runner.withScratchFolder((sharedFeedback) => {
      const ask: Ask = (data, validator) => ({ ...callFor(first, validator), data, sharedFeedback });
      return use({
        onePass: onePass(ask, { argsFor: () => setup.argsFor(first) }),
        takeNextInput: () => takeNextInput(sharedFeedback),
      });
    });
  const managerFor: ManagerParts['managerFor'] = async (data) => {
    const [helper, call] = [(await build())[0]!, callFor(data, programs[0])];
    return {
      helper,
      layOut: (place) => layOut(place, call),
      readRuling: (place, run) => readRuling(place, helper, call, run),
    };
  };
  const { communication } = folder.conventions;
  const protocol = communication
    ? managerProtocol({ ...setup, ...communication, managerFor })
    : maxPasses === undefined
      ? onePass(callFor, setup)
      : multiPassProtocol({ ...setup, maxPasses, withJudge });
  return { programs, names, prepare: build, protocol };
}
