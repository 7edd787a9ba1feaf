/** Reads a task in CMS's italy_yaml layout into a description. */
import { statSync } from 'node:fs';
import { Refusal } from '../../common/refusal.js';
import type { Runner } from '../../programs/runner.js';
import {
  outputMiBFor,
  uuidOf,
  type DescribedGroup,
  type DescribedTest,
  type ForeignOptions,
  type ForeignPackage,
  type PackageDescription,
} from '../description/description.js';
import { CMS_MANIFEST, CMS_SHAPE, codenameOf, numberInOrder, SHAPE } from '../description/names.js';
import { PackageFolder } from '../icpc/folder.js';
import { OUTPUT_ONLY_SECONDS } from '../icpc/metadata.js';
import { describeInputValidators, describeJudge, findHelper } from './helpers.js';
import { describeGraders, describeSharedHeaders, describeSolutions } from './solutions.js';
import { describeStatements } from './statements.js';
import { readSubtasks, type Subtask, type Subtasks } from './subtasks.js';
import { fileAt, filesIn, plainNamer, readTask, type Task } from './task.js';

const MOST_OUTPUT_MIB = 1024;
/** For a task that states none. */
const USUAL = { timeSeconds: 10, memoryMiB: 2048 };

const testFiles = (test: number): Record<'in' | 'ans', string> => ({
  in: `input/input${test}.txt`,
  ans: `output/output${test}.txt`,
});

function requireTests(folder: PackageFolder, { subtasks }: Subtasks): string[] {
  const empty = subtasks.findIndex(({ tests }) => tests.length === 0);
  if (empty >= 0 || subtasks.length === 0)
    throw new Refusal(`${folder.place}: ${subtasks.length > 1 ? `subtask ${empty + 1}` : 'the task'} has no test`);
  const names = subtasks.flatMap(({ tests }) => tests).flatMap((test) => Object.values(testFiles(test)));
  const missing = names.find((name) => !folder.has(name));
  if (missing !== undefined)
    throw new Refusal(`${folder.place}: ${missing} is missing. First make the tests, with task-maker or cmsMake`);
  return names;
}

/** By custom, a first subtask that is public and gives no points holds the statement's examples. */
function holdsSamples(task: Task, [first, second]: readonly Subtask[]): boolean {
  const shown = task.public_testcases.match(/\d+/g)?.map(Number) ?? [];
  const isPublic = (test: number): boolean => task.public_testcases === 'all' || shown.includes(test);
  return second !== undefined && first!.points === 0 && first!.tests.every(isPublic) && !task.output_only;
}

function describeGroups(
  folder: PackageFolder,
  task: Task,
  { scoreType, subtasks }: Subtasks,
  hasJudge: boolean,
): DescribedGroup[] {
  const hasSamples = holdsSamples(task, subtasks);
  const scored = subtasks.length - Number(hasSamples);
  return subtasks.map(({ points, tests, threshold }, place) => {
    const isSample = hasSamples && place === 0;
    const takesShares = hasJudge && !isSample && ['Sum', 'GroupMin'].includes(scoreType);
    const rule = threshold ?? (takesShares ? 'share' : isSample ? 'any' : 'whole');
    const describe = (test: number): DescribedTest => ({
      name: codenameOf(test),
      files: Object.fromEntries(
        Object.entries(testFiles(test)).map(([ending, name]) => [ending, fileAt(folder, name, name).content]),
      ),
      inputArgs: [String(scoreType === 'Sum' ? 0 : place + 1)],
      outputArgs: [hasJudge ? rule : 'case_sensitive'],
    });
    const aggregation = scoreType === 'Sum' ? 'sum' : takesShares ? 'min' : 'pass-fail';
    const name = scoreType === 'Sum' ? 'secret' : `secret/subtask${numberInOrder(place - Number(hasSamples), scored)}`;
    return {
      name: isSample ? 'sample' : name,
      tests: tests.map(describe),
      scoring: isSample ? undefined : { points, aggregation, requires: [] },
    };
  });
}

/** `root` is the folder with task.yaml. */
export function describe(_runner: Runner, root: string, { place }: ForeignOptions): ForeignPackage {
  const folder = new PackageFolder(root, place, false);
  const task = readTask(folder);
  const { name, output_only: isOutputOnly, infile, outfile } = task;
  const subtasks = readSubtasks(folder, task);
  const sizes = requireTests(folder, subtasks).map(
    (file) => statSync(folder.path(file), { throwIfNoEntry: false })?.size ?? 0,
  );
  const manager = isOutputOnly ? undefined : findHelper(folder, 'manager');
  const judge = manager ?? findHelper(folder, 'checker');
  const included = isOutputOnly ? [] : describeGraders(folder, manager ? 'stub' : 'grader');
  const hasFiles = !isOutputOnly && !manager && (infile || outfile) !== '';
  if (!isOutputOnly && task.time_limit === undefined)
    folder.notes.add(`${CMS_MANIFEST} has no time_limit, so solutions get ${USUAL.timeSeconds} s.`);

  const plainName = plainNamer();
  const outputMiB = Math.min(MOST_OUTPUT_MIB, outputMiBFor(Math.max(...sizes)));
  const description: PackageDescription = {
    about: { title: task.title ?? name, uuid: uuidOf(name) },
    limits: {
      timeSeconds: isOutputOnly ? OUTPUT_ONLY_SECONDS : (task.time_limit ?? USUAL.timeSeconds),
      memoryMiB: (isOutputOnly ? undefined : task.memory_limit) ?? USUAL.memoryMiB,
      outputMiB,
      // The script around a checker saves the output in a file.
      others: judge ? { validation_output: outputMiB } : undefined,
      allowsFileWriting: hasFiles,
    },
    isScored: true,
    isInteractive: manager !== undefined,
    isOutputOnly,
    conventions: {
      compilerFlags: ['-DEVAL', '-UONLINE_JUDGE'],
      ...(hasFiles && { files: { input: infile || undefined, output: outfile || undefined } }),
      ...(manager && {
        communication: {
          processes: task.num_processes,
          namesPipes: (task.user_io ?? (included.length > 0 ? 'fifo_io' : 'std_io')) === 'fifo_io',
        },
      }),
      ...(!judge && { comparesLines: true }),
      ...(included.length > 0 && { needsGrader: true }),
    },
    statement: describeStatements(folder, task),
    attachments: filesIn(folder, 'att').map((file) => fileAt(folder, file, plainName(file))),
    groups: describeGroups(folder, task, subtasks, judge !== undefined),
    inputValidators: describeInputValidators(folder),
    outputValidators: judge ? [describeJudge(folder, judge)] : undefined,
    validatorGivesScores: judge !== undefined,
    solutions: describeSolutions(folder, isOutputOnly),
    included,
    extras: [
      ...(folder.has(CMS_SHAPE) ? [fileAt(folder, CMS_SHAPE, SHAPE)] : []),
      ...(included.length > 0 ? [] : describeSharedHeaders(folder)),
    ],
  };
  return {
    id: name,
    description,
    complete: () => Promise.resolve(description),
    notes: folder.notes.lines,
    pypySolutions: new Set(),
  };
}
