/** Which tests make each subtask of a CMS task, by its score type or by gen/GEN. */
import { runInNewContext } from 'node:vm';
import { listInWords } from '../../../problem/text.js';
import { CMS_MANIFEST, codenameOf } from '../description/names.js';
import type { PackageFolder } from '../icpc/folder.js';
import type { Task } from './task.js';

const GEN = 'gen/GEN';
const MATCHING_MS = 2000;

export interface Subtask {
  readonly points: number;
  /** Their numbers, from 0. */
  readonly tests: readonly number[];
  readonly threshold?: string;
}

export interface Subtasks {
  readonly scoreType: NonNullable<Task['score_type']>;
  /** With `Sum` there is one. */
  readonly subtasks: readonly Subtask[];
}

const numbers = (from: number, count: number): number[] => Array.from({ length: count }, (_, place) => from + place);
const summed = (points: number, count: number): Subtasks => ({
  scoreType: 'Sum',
  subtasks: [{ points, tests: numbers(0, count) }],
});

function fromGen(folder: PackageFolder, task: Task, text: string): Subtasks {
  const subtasks: { points: number; tests: number[] }[] = [];
  let count = 0;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, test = '', comment = ''] = /^([^#]*)#?(.*)/.exec(line)!.map((part) => part.trim());
    const fault = (reason: string): Error => folder.fault(GEN, `line ${index + 1}: ${reason}`);
    if (test && /^(ST|COPY):/.test(comment)) throw fault('a test and a command must be on lines of their own');
    if (comment.startsWith('ST:')) {
      if (!/^ST:\s*\d+$/.test(comment)) throw fault('ST: needs a whole number of points');
      if (count > 0 && subtasks.length === 0) throw fault('the first subtask must start before the first test');
      subtasks.push({ points: Number(comment.slice('ST:'.length)), tests: [] });
    } else if (test || comment.startsWith('COPY:')) {
      subtasks.at(-1)?.tests.push(count);
      count++;
    }
  }
  if (count !== (task.n_input ?? count))
    throw folder.fault(GEN, `it lists ${count} tests, but n_input in ${CMS_MANIFEST} is ${task.n_input}`);
  if (subtasks.length === 0) return summed(task.total_value, count);
  const total = subtasks.reduce((sum, { points }) => sum + points, 0);
  if (total !== 100) folder.notes.add(`${GEN} gives ${total} points. CMS loads it only if they add up to 100.`);
  return { scoreType: 'GroupMin', subtasks };
}

function matching(folder: PackageFolder, pattern: string, all: readonly number[]): number[] {
  try {
    const match = (): number[] => all.filter((test) => new RegExp(`^(?:${pattern})`).test(codenameOf(test)));
    return runInNewContext('match()', { match }, { timeout: MATCHING_MS }) as number[];
  } catch {
    throw folder.fault(CMS_MANIFEST, `score_type_parameters: the regular expression ${pattern} cannot be used`);
  }
}

/** Our reader of YAML does not tell 5 from "005". CMS takes counts only if every subtask has one. */
const isCount = (tests: unknown): boolean => typeof tests === 'string' && /^(0|[1-9]\d*)$/.test(tests);

function fromScoreType(folder: PackageFolder, task: Task, count: number): Subtasks {
  const { score_type: scoreType = 'Sum', score_type_parameters: given = 0 } = task;
  const fault = (reason: string): Error => folder.fault(CMS_MANIFEST, `score_type_parameters: ${reason}`);
  if ((scoreType === 'Sum') !== (typeof given === 'number'))
    throw fault(`${scoreType} needs ${scoreType === 'Sum' ? 'the points of one test' : 'a list of [points, tests]'}`);
  if (typeof given === 'number') return summed(Number((given * count).toPrecision(12)), count);
  const all = numbers(0, count);
  const areCounts = given.every(({ tests }) => isCount(tests));
  let taken = 0;
  const testsOf = (tests: string | string[]): number[] => {
    if (areCounts) return all.slice(taken, (taken += Number(tests)));
    if (typeof tests === 'string') return matching(folder, tests, all);
    const unknown = tests.find((name) => !all.some((test) => codenameOf(test) === name));
    if (unknown !== undefined) throw fault(`there is no test ${unknown}. Tests have three digits, and start at 000`);
    return all.filter((test) => tests.includes(codenameOf(test)));
  };
  const subtasks = given.map(({ points, tests, threshold }) => {
    if (scoreType === 'GroupThreshold' && !(Number(threshold) > 0)) throw fault('each subtask needs a threshold');
    return { points, tests: testsOf(tests), threshold: scoreType === 'GroupThreshold' ? threshold : undefined };
  });
  const unused = all.filter((test) => !subtasks.some(({ tests }) => tests.includes(test)));
  if (unused.length > 0)
    folder.notes.add(`Not judged, because no subtask has them: the tests ${listInWords(unused.map(codenameOf), 3)}.`);
  return { scoreType, subtasks };
}

export function readSubtasks(folder: PackageFolder, task: Task): Subtasks {
  const { score_type: type, score_type_parameters: parameters, n_input: count } = task;
  if (type !== undefined && parameters !== undefined && count !== undefined) return fromScoreType(folder, task, count);
  if ((type ?? parameters) !== undefined)
    folder.notes.add(
      `${CMS_MANIFEST}: CMS uses score_type only together with score_type_parameters and n_input, and so does grundy.`,
    );
  const gen = folder.text(GEN);
  if (gen !== undefined) return fromGen(folder, task, gen);
  if (count === undefined) throw folder.fault(CMS_MANIFEST, `it needs n_input, because there is no ${GEN}`);
  return summed(task.total_value, count);
}
