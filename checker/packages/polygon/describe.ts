/** Reads a Polygon package into a description. */
import { posix } from 'node:path';
import { listInWords } from '../../../problem/text.js';
import { digest } from '../../common/cache.js';
import type { Runner } from '../../programs/runner.js';
import {
  outputMiBFor,
  type DescribedTest,
  type ForeignOptions,
  type ForeignPackage,
  type PackageDescription,
} from '../description/description.js';
import { textOf } from '../description/files.js';
import { entryName } from '../description/names.js';
import { DraftFolder } from './draft.js';
import { describeGroups } from './groups.js';
import { isPypy } from './languages.js';
import { readProblem } from './problem.js';
import { PolygonSource } from './source.js';
import { describeStatements } from './statements.js';
import { describeSolutions } from './submissions.js';
import { subtasksOf } from './subtasks.js';
import { makeTests, planTests, withUnixLineEnds, type MadeTests, type TestFiles } from './tests.js';
import { asksForGroup, describeValidators, seemsToGivePoints } from './validators.js';

/** Adds how the statement shows a sample, where that is not the test itself. `example` is the path of the shown input. */
function withExample(source: PolygonSource, files: TestFiles, example?: string): DescribedTest['files'] {
  if (example === undefined) return files;
  const shown = (['in', 'ans'] as const).flatMap((ending) => {
    const content = withUnixLineEnds(source.read(ending === 'in' ? example : `${example}.a`));
    const isSame = content.toString().trimEnd() === textOf({ content: files[ending] }).trimEnd();
    return isSame ? [] : [[`${ending}.statement`, content] as const];
  });
  return { ...files, ...Object.fromEntries(shown) };
}

/** `root` is the folder with problem.xml. */
export function describe(
  runner: Runner,
  root: string,
  { place, withoutPartialPoints }: ForeignOptions,
): ForeignPackage {
  const source = new PolygonSource(root, place);
  const problem = readProblem(source);
  const { timeSeconds, memoryMiB, shortName, inputFile, outputFile, interactor } = problem;
  const ownFiles = [inputFile, outputFile].flatMap((name) => name ?? []);
  if (ownFiles.length > 0)
    source.notes.add(
      `problem.xml asks solutions to use ${listInWords(ownFiles)}. Here they must use standard input and output, so a solution that opens such a file fails.`,
    );

  const areTaken = (problem.checker ?? interactor) !== undefined && !withoutPartialPoints;
  const seemGiven = seemsToGivePoints(source, problem);
  const subtasks = subtasksOf(source, problem, { areTaken, seemGiven });
  const takesPoints = areTaken && subtasks.isScored;
  const scoreFile = subtasks.subtasks.some(({ points }) => points === Infinity) ? 'score.txt' : 'score_multiplier.txt';
  const validators = describeValidators(source, problem, takesPoints ? scoreFile : undefined);
  const solutions = describeSolutions(source, problem, takesPoints && seemGiven);
  const [attachments, included] = [new DraftFolder(), new DraftFolder()];
  for (const path of problem.graders) included.add({ path: `cpp/${posix.basename(path)}`, content: source.read(path) });
  for (const path of problem.attachments) attachments.copy(path, source.read(path));
  const texts = describeStatements(source, problem);
  const plans = planTests(runner, source, problem);
  const samples = problem.tests.filter(({ isSample }) => isSample);

  const describeWith = ({ files, largestAnswerBytes }: MadeTests): PackageDescription => ({
    about: {
      title: texts.titles.en ?? Object.values(texts.titles)[0]!,
      titles: texts.titles,
      // The same for every revision.
      uuid: digest([problem.url ?? shortName]).replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-8$3-8$4-'),
    },
    limits: {
      timeSeconds,
      memoryMiB,
      outputMiB: outputMiBFor(largestAnswerBytes),
      // The script around a checker saves the output in a file.
      others: validators.outputValidators && { validation_output: outputMiBFor(largestAnswerBytes) },
      allowsFileWriting: outputFile !== undefined,
    },
    isScored: subtasks.isScored,
    isInteractive: interactor !== undefined,
    statement: texts.statement,
    editorial: texts.editorial,
    attachments: attachments.files,
    groups: describeGroups(problem, subtasks, {
      takesPoints,
      asksForGroup: asksForGroup(source, problem),
      filesOf: (test, isShown) =>
        withExample(source, files.get(test)!, isShown ? texts.exampleOf(samples.indexOf(test)) : undefined),
    }),
    ...validators,
    validatorGivesScores: takesPoints,
    solutions,
    included: included.files,
  });
  const keys = new Map([...plans].map(([test, { input, answer }]) => [test, { in: input.key, ans: answer.key }]));
  // Full marks from a checker are what the answer file gets. An interactor has no such measure.
  const hasPlainForm = takesPoints && !(seemGiven && interactor);
  return {
    id: entryName(shortName),
    description: describeWith({ files: keys, largestAnswerBytes: 0 }),
    complete: async () => describeWith(await makeTests(runner, plans)),
    notes: [...source.notes],
    pypySolutions: new Set(problem.solutions.filter(isPypy).map(({ path }) => path)),
    seemsToGivePoints: hasPlainForm ? seemGiven : undefined,
  };
}
