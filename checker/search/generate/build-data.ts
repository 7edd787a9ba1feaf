/** Builds the data/ of an ICPC package from its shape, its list of commands and its accepted solutions. */
import { join } from 'node:path';
import { readPackage } from '../../packages/open.js';
import { testsOf } from '../../packages/icpc/test-data.js';
import { Refusal } from '../../common/refusal.js';
import type { Runner } from '../../programs/runner.js';
import { warningIfGuess } from '../guess/saved-guess.js';
import { ShapeFile } from '../../packages/shape/shape-file.js';
import { pythonValidator } from '../../packages/shape/validator/python.js';
import { COMMAND_LIST, readCommands } from './command-list.js';
import { commandTests } from './command-tests.js';
import { crossCheck } from './cross-check.js';
import { groupsOf, hasPartialScores, writeGroupSettings } from './groups.js';
import { inputCheck, SHAPE_VALIDATOR } from './input-check.js';
import type { Job } from './job.js';
import { Ledger } from './ledger.js';
import { Memo } from './memo.js';
import { modelSolution } from './model-solution.js';
import { withFoundTests } from './found-tests.js';
import { kindOf } from '../guided/answer-kind.js';
import { SHAPE } from '../../packages/description/names.js';
import { plannedTests } from './planned-tests.js';
import { writeAnswers } from './write-answers.js';
import { InputWriter } from './write-inputs.js';

export interface BuiltTest {
  /** Its path under data/, with no ending. */
  readonly name: string;
  /** `written` if its input or its answer changed in this run, and `own` if the input is the setter's. */
  readonly status: 'written' | 'unchanged' | 'own';
  /** The first word of its answer, or "number". */
  readonly answerKind?: string;
}

export interface BuiltData {
  readonly tests: readonly BuiltTest[];
  /** Tests that an earlier run wrote, and that are no longer made. */
  readonly removed: readonly string[];
  readonly validator?: string;
  readonly model: string;
  /** The other accepted solutions that were judged on the answers. */
  readonly checkedBy: readonly string[];
  readonly faults: readonly string[];
  readonly notes: readonly string[];
}

function builtTest({ ledger, files }: Job, name: string): BuiltTest {
  const [input, answer] = [`data/${name}.in`, `data/${name}.ans`];
  const isWritten = ledger.written.has(input) || ledger.written.has(answer);
  return {
    name,
    status: ledger.isUsers(input) ? 'own' : isWritten ? 'written' : 'unchanged',
    answerKind: files.folder.has(answer) ? kindOf(ledger.read(answer)) : undefined,
  };
}

export async function buildData(runner: Runner, place: string, seed: number): Promise<BuiltData> {
  const files = await readPackage(runner, place);
  const { folder } = files;
  if (!folder.isWritable)
    throw new Refusal(
      `${place} is not a folder in the ICPC format, so its data cannot be built. \`grundy export\` makes such a folder`,
    );
  const shape = folder.has(SHAPE) ? ShapeFile.read(join(place, SHAPE)) : undefined;
  if (!shape && !folder.has(COMMAND_LIST))
    throw new Refusal(
      `${place} has neither ${SHAPE} nor ${COMMAND_LIST} to make tests from. \`grundy shape\` can guess a shape from its tests`,
    );
  const commands = readCommands(folder);
  using memo = new Memo(folder.realPath('')!);
  const job: Job = { runner, files, ledger: new Ledger(folder), memo, seed, faults: [], notes: new Set() };
  const { ledger, faults, notes } = job;
  const warning = shape && warningIfGuess(shape);
  if (warning) notes.add(warning);
  const model = await modelSolution(job);

  if (shape && !ledger.put(SHAPE_VALIDATOR, pythonValidator(shape)))
    notes.add(`${SHAPE_VALIDATOR} is yours, so it was left as it is. Delete it to have it written from the shape.`);
  if (!shape && !ledger.isUsers(SHAPE_VALIDATOR)) ledger.remove(SHAPE_VALIDATOR);
  const check = await inputCheck(job, shape);
  const groups = groupsOf(shape);
  const writer = new InputWriter(job, groups, shape);
  await writer.writeAnywhere(await commandTests(job, commands, check));
  for (const group of groups) {
    const { subtask } = group;
    await writer.writeGroup(group, async (passedWith) =>
      shape
        ? withFoundTests(job, {
            file: shape,
            subtask,
            check,
            model,
            passedWith,
            planned: plannedTests(job, shape, subtask, check),
          })
        : [],
    );
  }
  const isPartial = hasPartialScores(job);
  // In an output-only task, each copy would be one more file to hand in.
  if (isPartial && !files.metadata.isOutputOnly) await writer.copyIncluded();
  writeGroupSettings(job, writer.includes, isPartial);
  writer.removeStale();

  const { data } = await readPackage(runner, place);
  const subtaskOf = (test: string): string | undefined =>
    shape && groups.find(({ path }) => test.startsWith(`${path}/`))?.subtask;
  const answered = await writeAnswers(job, data, check, model, subtaskOf);
  const tests = testsOf(data).map(({ name }) => builtTest(job, name));
  // A package in which a test has no answer cannot be judged.
  const isComplete = tests.every(({ answerKind }) => answerKind !== undefined);
  const judged = isComplete ? await crossCheck(job, model.name, answered) : [];
  memo.forgetUnused();
  return {
    tests,
    removed: ledger.removed
      .filter((path) => path.startsWith('data/') && path.endsWith('.in'))
      .map((path) => path.slice('data/'.length, -'.in'.length)),
    validator: shape && SHAPE_VALIDATOR,
    model: model.name,
    checkedBy: judged.filter((name) => name !== model.name),
    faults,
    notes: [...notes],
  };
}
