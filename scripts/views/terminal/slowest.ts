import type { Limits } from '../../../checker/judging/package.js';
import type { Resource } from '../../../checker/search/slowest/gauge.js';
import type { Origin } from '../../../checker/search/slowest/record.js';
import type { Found, Slowest } from '../../../checker/search/slowest/slowest.js';
import { counted, formatAmount } from '../../../problem/text.js';
import { indented, lines } from './layout.js';
import { printable } from './printable.js';
import { paint, paintVerdict } from './style.js';

interface Context {
  readonly measure: Resource;
  readonly limits: Limits;
  /** Given only if the problem has several subtasks. */
  readonly subtask?: string;
  readonly guessedShape?: string;
  readonly inputPath?: string;
  readonly failurePath?: string;
}

/** Below this, a difference between two inputs may be noise. */
const NOTABLE_RATIO = 1.2;

const valueOf = ({ cpuMs, wallMs, memoryKiB }: Found, measure: Resource): number =>
  measure === 'time' ? (cpuMs ?? wallMs) : memoryKiB! / 1024;

const rounded = (value: number): string => (value < 10 ? value.toFixed(1) : formatAmount(Math.round(value)));

function amountOf(found: Found, measure: Resource): string {
  return `${found.atLeast ? 'at least ' : ''}${rounded(valueOf(found, measure))} ${measure === 'time' ? 'ms' : 'MiB'}`;
}

/** How the input was made, as a list of phrases. */
export function structureInWords({ structure, test, edits }: Origin): string[] {
  const start =
    test !== undefined ? [`the test ${test}`] : structure.length > 0 ? structure : ['a random input at the limits'];
  return [...start, ...(edits > 0 ? [`then ${counted(edits, 'small change')} at random`] : [])];
}

const structureLines = (origin: Origin): string[] => indented(printable(structureInWords(origin).join('\n')));

function ratioInWords(best: Found, usual: Found, measure: Resource): string {
  const [value, usualValue] = [valueOf(best, measure), valueOf(usual, measure)];
  if (value === 0 || value < NOTABLE_RATIO * usualValue) return 'about the same as';
  // A system that counts CPU time in ticks measures a short run as 0.
  if (usualValue === 0) return 'more than';
  return `${best.atLeast ? 'at least ' : ''}${rounded(value / usualValue)} times as much as`;
}

function comparison(best: Found, usual: Found | undefined, measure: Resource): string | undefined {
  if (!usual) return undefined;
  const baseline =
    usual.test === undefined
      ? 'a random input at the limits'
      : `the ${measure === 'time' ? 'slowest' : 'hardest'} test, ${printable(usual.test)}`;
  if (best === usual && best.isOverLimit) return undefined;
  if (best === usual) return `Nothing that was tried is worse than ${baseline}.`;
  return `That is ${ratioInWords(best, usual, measure)} on ${baseline} (${amountOf(usual, measure)}).`;
}

function bestLines(solution: string, best: Found, usual: Found | undefined, context: Context): string {
  const { measure, limits, inputPath } = context;
  const limit =
    measure === 'time' ? `time limit of ${limits.timeSeconds} s` : `memory limit of ${limits.memoryMiB} MiB`;
  return lines(
    `${printable(solution)} ${measure === 'time' ? 'takes' : 'uses'} ${paint('bold', amountOf(best, measure))} on the worst input found.`,
    comparison(best, usual, measure),
    best.isOverLimit
      ? paint('yellow', `It goes over the ${limit}, so the search stopped there.`)
      : `It stays within the ${limit}. A worse input may still exist.`,
    '',
    'The input:',
    structureLines(best),
    inputPath !== undefined && `Saved as ${printable(inputPath)}`,
    '',
  );
}

export function slowestView(solution: string, result: Slowest, context: Context): string {
  const { best, usual, failure, tests, refused } = result;
  const { subtask, guessedShape, failurePath } = context;
  return (
    (best ? bestLines(solution, best, usual, context) : '') +
    lines(
      failure && [
        `${paintVerdict(failure.verdict)}: ${printable(solution)} fails on a valid input:`,
        ...indented(printable(failure.message)),
        'That input:',
        ...structureLines(failure),
        ...(failurePath === undefined ? [] : [`Saved as ${printable(failurePath)}`]),
        '',
      ],
      `Tried ${counted(result.inputs, 'input')}${subtask === undefined ? '' : ` of the subtask ${printable(subtask)}`} in ${result.seconds.toFixed(1)} s. The answers were not checked.`,
      refused > result.inputs && `${formatAmount(refused)} more inputs were made, but they were not valid.`,
      tests.run < tests.total &&
        !best?.isOverLimit &&
        `There was time for only ${tests.run} of the ${tests.total} tests. The longest inputs ran first.`,
      guessedShape !== undefined && [
        'The shape of the inputs is a guess from the tests, and the validator accepted each input. If it is wrong, give --shape:',
        ...indented(printable(guessedShape)),
      ],
    )
  );
}
