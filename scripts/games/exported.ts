/** Gathers what an export of a game holds. */
import { dirname } from 'node:path';
import type { Contents, Export, OutputCheck } from '../../checker/packages/export/contents.js';
import { FORMATS, type Format, type FormatName } from '../../checker/packages/export/formats.js';
import { OLDEST_NODE } from '../../checker/packages/export/parts.js';
import { withoutRepeats } from '../../checker/packages/export/repeats.js';
import { portableBundle, submissionOf } from '../../checker/packages/export/sources.js';
import { gamePackage } from '../../checker/packages/game/game-package.js';
import type * as validators from '../../checker/packages/game/mains/validators.js';
import { ownFile } from '../../checker/common/own-files.js';
import { subtasksUpTo, type Package } from '../../checker/judging/package.js';
import { Refusal } from '../../checker/common/refusal.js';
import type { StatementParts } from '../../problem/statement.js';
import { listInWords } from '../../problem/text.js';
import { limitsFrom } from '../options.js';
import type { ExportOptions } from '../../checker/packages/presented.js';
import { exportedDocument, exportedStatement } from '../views/exported-statement.js';
import { latexCaution } from '../views/latex.js';
import { entry, gameImports, type GameFiles } from './entries.js';
import type { OpenGame } from './load.js';

function validatorCode(files: GameFiles, main: keyof typeof validators): Promise<string> {
  const imports = {
    ...gameImports(files),
    [main]: ownFile('checker/packages/game/mains/validators.ts'),
  };
  const statement = `process.exitCode = ${main}(assembleGame(problem, solutions, generators), process.argv.slice(2));`;
  return portableBundle(entry('validator', files.problem, imports, statement));
}

async function outputCheckOf({ files, description }: OpenGame): Promise<OutputCheck> {
  if (description.isInteractive) return { kind: 'interactive', code: await validatorCode(files, 'refereeGame') };
  if (description.hasOneRightOutput) return { kind: 'tokens' };
  return { kind: 'custom', code: await validatorCode(files, 'validateOutput') };
}

/** A sample is judged like any test, so it must be valid, and within the subtasks that are exported. */
async function samplesWithin(
  problem: Package,
  subtasks: readonly string[],
  { samples }: StatementParts,
): Promise<StatementParts['samples']> {
  const kept = [];
  for (const [index, sample] of samples.entries()) {
    const validation = await problem.inputs.validate(Buffer.from(sample.input));
    if (validation.kind === 'invalid')
      throw new Refusal(
        `sample ${index + 1} of ${problem.manifest.id} is not a valid input: ${validation.fault.reason}`,
      );
    const input = validation.kind === 'untidy' ? Buffer.from(validation.clean).toString() : sample.input;
    if (validation.subtasks.some((name) => subtasks.includes(name))) kept.push({ ...sample, input });
  }
  return kept;
}

function remarksOn(problem: Package, subtasks: readonly string[], isScored: boolean): string[] {
  const names = listInWords(
    subtasks.map((name) => `\`${name}\``),
    Infinity,
  );
  return [
    ...(subtasks.length < problem.manifest.subtasks.length ? [`The tests here are only those of ${names}.`] : []),
    isScored
      ? 'A subtask scores only if all its tests pass.'
      : 'The points in the table do not count here: all tests must pass.',
  ];
}

export async function contentsOf(
  game: OpenGame,
  format: Format,
  { seed, subtask, passFail, moreTests = [], ...asked }: ExportOptions,
): Promise<Contents> {
  const problem = gamePackage(game, seed);
  const subtasks = subtasksUpTo(problem, subtask);
  const isScored = format.canScore && !passFail;
  const limits = limitsFrom(asked, problem.manifest.limits);
  const parts = {
    ...(await game.statementParts()),
    timeLimitSeconds: limits.timeSeconds,
    memoryLimitMiB: limits.memoryMiB,
  };
  const samples = await samplesWithin(problem, subtasks, parts);
  const statement = exportedStatement(
    format.statementMarkup(isScored),
    { ...parts, samples },
    remarksOn(problem, subtasks, isScored),
    dirname(game.files.problem),
  );
  const editorial = format.hasEditorial
    ? exportedDocument('markdown', problem.manifest.title, await game.editorial(), dirname(game.files.solutions))
    : undefined;
  const beyond = moreTests.find((test) => !subtasks.includes(test.subtask));
  if (beyond) throw new Refusal(`the test ${beyond.name} is too large for the subtask ${subtasks.at(-1)}`);
  const tests = [...(await problem.tests.list(subtasks)), ...moreTests];
  game.onProgress({ activity: 'Bundling validators and solutions' });
  return withoutRepeats({
    id: problem.manifest.id,
    title: problem.manifest.title,
    limits,
    isScored,
    statement,
    editorial,
    samples: await Promise.all(
      samples.map(async (sample) => {
        const input = Buffer.from(sample.input);
        const { answer } = await problem.model.answer(input);
        return { input, answer, interaction: parts.isInteractive ? sample.output : undefined };
      }),
    ),
    groups: problem.manifest.subtasks.slice(0, subtasks.length).map(({ name, points }) => ({
      name,
      points,
      tests: tests.filter((test) => test.subtask === name).map((test) => ({ name: test.name, ...test.load() })),
    })),
    inputValidator: await validatorCode(game.files, 'validateInput'),
    outputCheck: await outputCheckOf(game),
    submissions: await Promise.all(problem.manifest.solutions.map(submissionOf)),
  });
}

const HOST_NEEDS: Readonly<Record<Contents['outputCheck']['kind'], string>> = {
  tokens: 'The judge needs Node only to run the input validator and the .js solutions, and not to check outputs.',
  custom: `The judge host needs ${OLDEST_NODE}, for the output validator.`,
  interactive: `The judge host needs ${OLDEST_NODE}, for the interactive validator.`,
};

const NODE_ADDRESS_SPACE_MIB = 1024;

function cautions(format: Format, { statement, editorial, limits, groups, isScored }: Contents): string[] {
  return [
    !isScored &&
      groups.length > 1 &&
      'The package is pass-fail, so a solution must pass every subtask in it. To make it easier, export fewer subtasks with --subtask NAME.',
    format.limitsAddressSpace &&
      limits.memoryMiB < NODE_ADDRESS_SPACE_MIB &&
      `BAPCtools and problemtools limit address space, and Node cannot start in ${limits.memoryMiB} MiB of it. To let them run the .js solutions, add --memory-limit ${2 * NODE_ADDRESS_SPACE_MIB}.`,
    ...(statement.markup === 'latex' ? latexCaution(statement.text) : []),
    ...new Set([...statement.notes, ...(editorial?.notes ?? [])]),
  ].filter((caution) => caution !== false);
}

export async function exportedGame(game: OpenGame, name: FormatName, options: ExportOptions): Promise<Export> {
  const format: Format = FORMATS[name];
  const contents = await contentsOf(game, format, options);
  const { files, leftOut, notes } = format.layOut(contents);
  return {
    files,
    leftOut,
    notes: [HOST_NEEDS[contents.outputCheck.kind], ...notes, ...cautions(format, contents)],
    tests: contents.samples.length + contents.groups.flatMap((group) => group.tests).length,
    solutions: contents.submissions.length - leftOut.length,
    needsNode: contents.outputCheck.kind !== 'tokens',
  };
}
