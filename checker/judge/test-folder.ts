import { existsSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { isFolder, listFiles, MIB, readLimited } from '../files.js';
import { describeFault, testOnDisk, type Package, type Test } from '../package.js';
import { Refusal } from '../refusal.js';
import type { Runner } from '../run/runner.js';

export interface TestProblem {
  readonly kind: 'invalid-input' | 'untidy-input' | 'wrong-answer-file';
  readonly path: string;
  readonly reason: string;
}

export interface TestFolder {
  /** Each in the first subtask that it fits, in clean form and with a right answer. An invalid input gives no test. */
  readonly tests: Test[];
  readonly problems: TestProblem[];
}

/** Enough to keep the checker's threads busy, and few enough for large files. */
const FILES_IN_FLIGHT = 4;

export function isInputFile(path: string): boolean {
  return /\.in$/i.test(path);
}

/** Reads one NAME.in, or all in a folder at any depth, with NAME.ans or NAME.out where present. */
export async function readTestFolder(runner: Runner, problem: Package, place: string): Promise<TestFolder> {
  const isOneFile = isInputFile(place) && !isFolder(place);
  const folder = isOneFile ? dirname(place) : place;
  const inputs = isOneFile ? [basename(place)] : listFiles(folder).filter(isInputFile);
  if (inputs.length === 0) throw new Refusal(`${folder} holds no test: expected files named NAME.in`);
  const scratch = runner.scratchFolder();
  const maxAnswerBytes = problem.manifest.limits.outputMiB * MIB;

  const readOne = async (file: string, index: number): Promise<TestFolder> => {
    runner.onProgress({ activity: `Reading ${file}`, share: index / inputs.length });
    const name = file.slice(0, -'.in'.length);
    const path = join(folder, file);
    const saved = readLimited(path, problem.inputs.maxBytes);
    const validation = await problem.inputs.validate(saved);
    const problems: TestProblem[] = [];
    if (validation.kind !== 'valid')
      problems.push({ kind: `${validation.kind}-input`, path, reason: describeFault(validation.fault) });
    if (validation.kind === 'invalid') return { tests: [], problems };

    const answerFile = ['ans', 'out', 'ANS', 'OUT']
      .map((ending) => `${name}.${ending}`)
      .find((one) => existsSync(join(folder, one)));
    const givenPath = answerFile && join(folder, answerFile);
    const given = givenPath === undefined ? undefined : readLimited(givenPath, maxAnswerBytes);
    const input = validation.kind === 'untidy' ? validation.clean : saved;
    const { answer, faultInGiven } = await problem.model.answer(input, given);
    if (faultInGiven !== undefined)
      problems.push({ kind: 'wrong-answer-file', path: givenPath!, reason: faultInGiven });

    const copy = (bytes: Uint8Array, ending: string): string => {
      writeFileSync(join(scratch, index + ending), bytes);
      return join(scratch, index + ending);
    };
    const inputPath = input === saved ? path : copy(input, '.in');
    const answerPath = given?.equals(answer) ? givenPath! : copy(answer, '.ans');
    return { tests: [testOnDisk(name, validation.subtasks[0]!, inputPath, answerPath)], problems };
  };

  const parts = await pLimit(FILES_IN_FLIGHT).map(inputs, readOne);
  return { tests: parts.flatMap((part) => part.tests), problems: parts.flatMap((part) => part.problems) };
}
