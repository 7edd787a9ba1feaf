import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { listInWords } from '../../../problem/text.js';
import { MIB, readLimited } from '../../common/files.js';
import { describeFault, testOnDisk, type Package, type Test } from '../package.js';
import { Refusal } from '../../common/refusal.js';
import type { Runner } from '../../programs/runner.js';
import { findTests, TEST_NAMES } from './find-tests.js';
import { sayingWhere } from '../judge/helper.js';
import { cleanText } from './saved-text.js';
import { requireSomeAnswer } from '../judge/silent-reference.js';
import type { TestFiles } from './pairing.js';

export interface TestProblem {
  readonly kind: 'invalid-input' | 'untidy-input' | 'wrong-answer-file';
  readonly path: string;
  readonly reason: string;
}

export interface TestFolder {
  /** Each in the first subtask that it fits, in clean form and with a right answer. An invalid input gives no test. */
  readonly tests: Test[];
  readonly problems: TestProblem[];
  /** The names of the tests that have no answer. Each has its name as its `origin`. */
  readonly unanswered: string[];
  readonly remarks: string[];
}

interface FolderRules {
  /** The names of the tests to read. Default: all. */
  readonly only?: ReadonlySet<string>;
  /** Files are taken as they are saved, even where the package would clean them. */
  readonly isStrict?: boolean;
}

/** Enough to keep the checker's threads busy, and few enough for large files. */
const FILES_IN_FLIGHT = 4;

/** Reads one input file, or all in a folder at any depth, each with its answer where there is one. */
export async function readTestFolder(
  runner: Runner,
  problem: Package,
  place: string,
  { only, isStrict }: FolderRules = {},
): Promise<TestFolder> {
  const { tests: found, remarks } = findTests(place);
  const files = found.filter(({ name }) => only?.has(name) ?? true);
  if (files.length === 0) throw new Refusal(`${place} has no tests. ${TEST_NAMES}`);
  const scratch = runner.scratchFolder();
  const maxAnswerBytes = problem.manifest.limits.outputMiB * MIB;

  const [fromWindows, empty] = [new Set<string>(), new Set<string>()];
  const read = (path: string, maxBytes: number): { saved: Buffer; text: Buffer } => {
    const saved = readLimited(path, maxBytes);
    if (isStrict || !problem.manifest.cleansTestFiles) return { saved, text: saved };
    const { clean, isFromWindows } = cleanText(path, saved);
    if (isFromWindows) fromWindows.add(path);
    if (clean.length === 0) empty.add(path);
    return { saved, text: clean };
  };

  const readOne = async (
    { name, input: path, answer: givenPath }: TestFiles,
    index: number,
  ): Promise<{ test?: Test; problems: TestProblem[]; isUnanswered?: boolean }> => {
    runner.onProgress({ activity: `Reading ${path}`, share: index / files.length });
    const { saved, text } = read(path, problem.inputs.maxBytes);
    const validation = await problem.inputs.validate(text);
    const problems: TestProblem[] = [];
    if (validation.kind !== 'valid')
      problems.push({ kind: `${validation.kind}-input`, path, reason: describeFault(validation.fault) });
    if (validation.kind === 'invalid') return { problems };

    const given = givenPath === undefined ? undefined : read(givenPath, maxAnswerBytes);
    const input = validation.kind === 'untidy' ? validation.clean : text;
    const isUnanswered = problem.model.isMissing && !given;
    const answering = problem.model.answer(input, isUnanswered ? new Uint8Array() : given?.text);
    const { answer, faultInGiven } = await sayingWhere(`on ${path}, `, answering);
    if (faultInGiven !== undefined)
      problems.push({ kind: 'wrong-answer-file', path: givenPath!, reason: faultInGiven });

    const copy = (bytes: Uint8Array, ending: string): string => {
      writeFileSync(join(scratch, index + ending), bytes);
      return join(scratch, index + ending);
    };
    const inputPath = input === saved ? path : copy(input, '.in');
    const answerPath = given?.saved.equals(answer) ? givenPath! : copy(answer, '.ans');
    const test = testOnDisk(name, validation.subtasks[0]!, inputPath, answerPath);
    return {
      test: isUnanswered ? { ...test, load: () => ({ ...test.load(), origin: name }) } : test,
      problems,
      isUnanswered,
    };
  };

  const parts = await pLimit(FILES_IN_FLIGHT).map(files, readOne);
  // A blank answer that was given shows that no output can be right.
  if (!problem.model.isMissing && empty.size === 0) {
    const made = parts.flatMap(({ test }, index) => (files[index]!.answer === undefined ? (test ?? []) : []));
    await requireSomeAnswer(problem, made, 'the reference');
  }
  const paths = files.flatMap(({ input, answer }) => [input, answer ?? []].flat());
  const remarkOn = (some: ReadonlySet<string>, what: string): void => {
    const inOrder = paths.filter((path) => some.has(path));
    if (inOrder.length > 0) remarks.push(`${what}: ${listInWords(inOrder, 2)}.`);
  };
  remarkOn(fromWindows, 'Windows line ends or a byte order mark were ignored in');
  remarkOn(empty, 'Empty, but used as part of a test');
  return {
    tests: parts.flatMap((part) => part.test ?? []),
    problems: parts.flatMap((part) => part.problems),
    unanswered: parts.flatMap(({ test, isUnanswered }) => (isUnanswered ? test!.name : [])),
    remarks,
  };
}
