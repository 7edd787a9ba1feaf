import type { Skipped } from '../../../checker/judging/judge/contestants.js';
import {
  timeMs,
  type SolutionResult,
  type SubtaskResult,
  type TestResult,
} from '../../../checker/judging/judge/results.js';
import { asPercent, type Limits, type Package } from '../../../checker/judging/package.js';
import { counted, listInWords } from '../../../problem/text.js';
import { formatMemory, formatTime } from '../figures.js';
import { indented, table } from './layout.js';
import { printable } from './printable.js';
import { paint, paintVerdict } from './style.js';

export function limitsLine(problem: Package, testCount: number, { timeSeconds, memoryMiB }: Limits): string {
  const { title, outputFiles } = problem.manifest;
  const limits = outputFiles ? 'output only' : `time limit ${timeSeconds} s, memory limit ${memoryMiB} MiB`;
  return `${paint('bold', printable(title))}: ${counted(testCount, 'test')}, ${limits}`;
}

const formatScore = (score: number): string => String(Number(score.toFixed(4)));

const UNCHECKED = 'unchecked';

function cell(part: SubtaskResult | TestResult, width = 3): string {
  const label = part.isUnchecked ? paint('yellow', UNCHECKED) : paintVerdict(part.verdict, width);
  return `${label} ${formatTime(timeMs(part)).padStart(6)} ${formatMemory(part.memoryKiB).padStart(7)}`;
}

/** Solutions by subtask: the verdict, the longest time and the most memory. */
export function resultsTable(problem: Package, results: readonly SolutionResult[]): string[] {
  const judged = new Set(results.flatMap((result) => result.subtasks.map(({ name }) => name)));
  const subtasks = problem.manifest.subtasks.filter(({ name }) => judged.size === 0 || judged.has(name));
  const rows = results.map((result) => [
    printable(result.solution),
    ...subtasks.map(({ name }) => {
      const subtask = result.subtasks.find((candidate) => candidate.name === name);
      return subtask ? cell(subtask) : paintVerdict(result.verdict);
    }),
    formatScore(result.score),
  ]);
  // A subtask with no highest score is listed with 0 points.
  const earning = new Set(
    results.flatMap((one) => one.subtasks.filter(({ score }) => score > 0).map(({ name }) => name)),
  );
  const headings = subtasks.map(({ name, points }) =>
    points === 0 && earning.has(name) ? name : `${name} (${formatScore(points)})`,
  );
  return table(['solution', ...headings.map(printable), 'score'], rows);
}

const MAX_ROWS = 30;

/** Tests by solution, and how many each solution passed. If there are many tests, only the first failing ones get a row. */
export function samplesTable(results: readonly SolutionResult[], names: readonly string[]): string[] {
  const ran = results.filter(({ tests }) => tests.length > 0);
  if (ran.length === 0) return [];
  const width = ran.some(({ tests }) => tests.some(({ isUnchecked }) => isUnchecked)) ? UNCHECKED.length : 3;
  const columns = ran.map(({ tests }) => new Map(tests.map((test) => [test.name, test])));
  const isFailed = (name: string): boolean => columns.some((column) => (column.get(name)?.verdict ?? 'AC') !== 'AC');
  const shown = names.length > MAX_ROWS ? names.filter(isFailed).slice(0, MAX_ROWS) : names;
  const rows = shown.map((name) => [
    printable(name),
    ...columns.map((column) => (column.has(name) ? cell(column.get(name)!, width) : '')),
  ]);
  const passed = ran.map(({ tests }) => {
    const count = tests.filter(({ verdict, isUnchecked }) => verdict === 'AC' && !isUnchecked).length;
    return `${count} of ${tests.length}`;
  });
  return table(['test', ...ran.map(({ solution }) => printable(solution))], [...rows, ['passed', ...passed]]);
}

export function uncheckedLines(names: readonly string[]): string[] {
  if (names.length === 0) return [];
  return [
    '',
    `Unchecked: there is no answer file for ${printable(listInWords(names, 5))}. The output was not compared with anything, so it earns no points.`,
    'Add the answer, or give --reference with a program that prints it.',
  ];
}

export function skippedLines(skipped: readonly Skipped[]): string[] {
  return skipped.map(({ solution, needs }) => `${printable(solution)}: skipped, because ${needs} is not installed`);
}

/** A cell shows only the first failure, which would hide that a slow solution is also wrong. */
export function mixedFailureLines(results: readonly SolutionResult[]): string[] {
  return results.flatMap(({ solution, subtasks, tests }) => {
    const verdicts = [...new Set(tests.map(({ verdict }) => verdict))].filter((verdict) => verdict !== 'AC');
    if (verdicts.every((verdict) => subtasks.some((subtask) => subtask.verdict === verdict))) return [];
    const parts = verdicts.map((verdict) => {
      const names = tests.filter((test) => test.verdict === verdict).map(({ name }) => printable(name));
      return `${paintVerdict(verdict)} on ${listInWords(names, 2)}`;
    });
    return [`${printable(solution)}: ${parts.join('; ')}`];
  });
}

/** A cell says AC even if the checker gave only a part of the points. */
export function partialScoreLines(results: readonly SolutionResult[]): string[] {
  return results.flatMap(({ solution, subtasks, tests }) =>
    subtasks.flatMap(({ name, verdict, score }) => {
      const partial = tests.filter((test) => test.subtask === name && test.share !== undefined);
      const [worst] = partial.toSorted((one, other) => one.share! - other.share!);
      if (!worst || verdict !== 'AC') return [];
      const why = `${worst.name} gets ${asPercent(worst.share)}. ${worst.message.split('\n')[0]}`;
      const earned = score > 0 ? `${formatScore(score)} points on ${name}, where ` : '';
      return printable(`${solution}: ${earned}${why}`).trimEnd();
    }),
  );
}

/** Why a solution was rejected, or did not get what was expected of it. `texts` has more lines for a test, by its name. */
export function failureLines(
  result: SolutionResult,
  everyTest = false,
  texts?: ReadonlyMap<string, readonly string[]>,
): string[] {
  const name = paint('bold', printable(result.solution));
  if (result.verdict === 'CE') return [`${name} does not compile:`, ...indented(printable(result.message))];
  if (result.unmet?.length) {
    return result.unmet.flatMap((phrase) => `${name} ${printable(phrase)}`.split('\n'));
  }
  return result.subtasks.flatMap(({ name: subtask, verdict, expected }) => {
    if ((expected ?? ['AC']).includes(verdict)) return [];
    const failures = result.tests.filter((test) => test.subtask === subtask && test.verdict !== 'AC');
    return [
      ...(expected
        ? [`${name} got ${verdict} on ${printable(subtask)}, where ${expected.join(' or ')} is expected`]
        : []),
      ...failures
        .slice(0, everyTest ? undefined : 1)
        .flatMap((test) => [
          `${name}: ${paintVerdict(test.verdict)} on ${printable(test.name)}`,
          ...indented(printable(test.message)),
          ...(texts?.get(test.name) ?? []).map((line) => `  ${line}`),
        ]),
    ];
  });
}
