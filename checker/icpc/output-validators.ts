/** Judges outputs with the default validator, or with the package's own. */
import { compareTokens } from '../compare/tokens.js';
import { asBuffer } from '../files.js';
import { Helper } from '../judge/helper.js';
import type { Check, Package, TestData } from '../package.js';
import { Refusal } from '../refusal.js';
import type { Runner } from '../run/runner.js';
import { layOut, readRuling, type Question } from './custom-validator.js';
import { tokenRules } from './default-validator.js';
import type { PackageFolder } from './folder.js';
import { startInteractor } from './interactor.js';
import type { Manifest } from './manifest.js';
import { lazily, programsIn, validatorAt } from './programs.js';
import type { Scoring } from './scoring.js';
import { casesWith, type Case } from './test-data.js';

export interface OutputValidation extends Pick<Package, 'check' | 'interact' | 'argsFor'> {
  readonly isCustom: boolean;
  /** Builds the validators, so that no solution's clock runs meanwhile. */
  readonly prepare: () => Promise<unknown>;
}

function validatorNames(folder: PackageFolder, { isLegacy, asksForValidator }: Manifest): string[] {
  const inside = programsIn(folder, 'output_validator');
  // Drafts kept the program one folder further down.
  const isWrapped = inside.length === 1 && folder.hasFolder(inside[0]!);
  const names =
    inside.length === 0 ? programsIn(folder, 'output_validators') : isWrapped ? inside : ['output_validator'];
  if (names.length === 0 && asksForValidator)
    folder.obstacles.add('problem.yaml calls for an output validator, and there is none');
  if (!isLegacy || asksForValidator) return names;
  for (const name of names) folder.notes.add(`${name} is not run: problem.yaml does not say "validation: custom".`);
  return [];
}

const withoutBom = (bytes: Uint8Array): Uint8Array =>
  bytes.subarray(asBuffer(bytes).toString('utf8', 0, 3) === '\uFEFF' ? 3 : 0);

export async function outputValidation(
  runner: Runner,
  folder: PackageFolder,
  manifest: Manifest,
  scoring: Scoring,
): Promise<OutputValidation> {
  const found = await Promise.all(validatorNames(folder, manifest).map((name) => validatorAt(runner, folder, name)));
  for (const { name, why } of found.filter((one) => 'why' in one))
    folder.obstacles.add(`${name} cannot be run, as ${why}`);
  if (manifest.isInteractive && found.length > 1)
    folder.obstacles.add('an interactive problem can have only one output validator');
  const programs = found.filter((one) => 'path' in one);
  const build = lazily(() =>
    Promise.all(programs.map((program) => Helper.build(runner, 'validator', program, manifest.validatorLimits))),
  );

  const cases = scoring.parts.flatMap((part) => part.cases);
  const byName = new Map(cases.map((one) => [one.name, one]));
  const flagsOf = (test?: Case): string[] => [...manifest.validatorFlags, ...(test?.settings.outputArgs ?? [])];
  for (const test of found.length === 0 ? cases : []) {
    try {
      tokenRules(flagsOf(test), manifest.isLegacy);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      folder.obstacles.add(`for the test ${test.name}, ${error.message}`);
      break;
    }
  }

  /** An input from elsewhere is judged with the settings of the last test. */
  const caseLike = ({ origin = '', input }: TestData): Case | undefined =>
    byName.get(origin) ?? casesWith(cases, input).at(-1) ?? cases.at(-1);
  const questionOn = (data: TestData): Question => {
    const own = byName.get(data.origin ?? '');
    return {
      data,
      flags: flagsOf(caseLike(data)),
      isStrict: !manifest.isLegacy,
      scoreOf: (files) => own && scoring.scoreOf(own, files),
    };
  };

  async function check(data: TestData, output: Uint8Array): Promise<Check> {
    folder.requireJudgeable();
    if (manifest.isInteractive) return { verdict: 'JE', message: 'an interactive problem has no output to check' };
    const question = questionOn(data);
    if (programs.length === 0) {
      const compared = compareTokens(withoutBom(data.answer), output, tokenRules(question.flags, manifest.isLegacy));
      return compared.verdict === 'AC' ? { ...compared, score: question.scoreOf({}) } : compared;
    }
    let ruling: Check | undefined;
    for (const validator of await build()) {
      ruling = await runner.withScratchFolder(async (scratch) => {
        const run = await runner.run(validator.build, validator.limits, output, layOut(scratch, question));
        return readRuling(scratch, validator, question, run);
      });
      if (ruling.verdict !== 'AC') break;
    }
    return ruling!;
  }

  const interact: Package['interact'] = async (data, toSolution) =>
    startInteractor(runner, (await build())[0]!, questionOn(data), toSolution);
  return {
    isCustom: found.length > 0,
    prepare: build,
    check,
    interact: manifest.isInteractive ? interact : undefined,
    argsFor: cases.some(({ settings }) => settings.args) ? (data) => caseLike(data)?.settings.args ?? [] : undefined,
  };
}
