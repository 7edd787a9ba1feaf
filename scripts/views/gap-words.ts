/** What is said about a measured gap, in the terminal and on a page alike. */
import { timeMs } from '../../checker/judging/judge/results.js';
import { isOutOfTimeOrMemory, type Gap, type GapResult } from '../../checker/search/gap/gap.js';
import { formatAmount, listInWords } from '../../problem/text.js';
import type { Verdict } from '../../problem/verdict.js';

const FAILURES: Readonly<Record<Exclude<Verdict, 'AC'>, string>> = {
  TLE: 'too slow',
  MLE: 'out of memory',
  OLE: 'too much output',
  WA: 'wrong answer',
  PE: 'badly formed output',
  RE: 'crashed',
  CE: 'does not compile',
  JE: 'the judge failed',
};

export const verdictInWords = (verdict: Verdict): string => (verdict === 'AC' ? 'solved' : FAILURES[verdict]);

const solvedAny = ({ points }: GapResult): boolean => points.some((point) => point.verdict === 'AC');
const atLeast = (result: GapResult): string => (result.atLeast ? 'at least ' : '');

/** "22 cells". A unit that does not read well after the number goes in brackets: "size 9 (order of a factor)". */
function sizeInWords({ unit }: Gap, size: number): string {
  const amount = formatAmount(size);
  return size !== 1 && /^\S+s\b/.test(unit) ? `${amount} ${unit}` : `size ${amount} (${unit})`;
}

export function largestSolved(gap: Gap, result: GapResult): string {
  return solvedAny(result) ? `${atLeast(result)}${sizeInWords(gap, result.largestSize)}` : 'none';
}

export function whatStopped({ verdict, points }: GapResult): string {
  if (verdict === 'AC') return 'solved the largest size tried';
  const failure = points.find((point) => point.verdict !== 'AC');
  return `${FAILURES[verdict]}${failure ? ` at ${formatAmount(failure.size)}` : ''}`;
}

/** Sizes are found to within 8%, and times vary, so a smaller ratio may be chance. */
const LEAST_RATIO = 1.5;

function ratioSentence(slowest: GapResult, fastest: GapResult): string[] {
  const ratio = fastest.largestSize / slowest.largestSize;
  if (slowest.atLeast || !solvedAny(slowest) || !Number.isFinite(ratio) || ratio < LEAST_RATIO) return [];
  const power = Math.floor(Math.log10(ratio));
  // Two digits, rounded down, so that "at least" stays true.
  const rounded = Number((Math.floor(ratio / 10 ** (power - 1)) * 10 ** (power - 1)).toPrecision(2));
  const times = power >= 9 ? `10^${power}` : power >= 1 ? formatAmount(rounded) : rounded;
  const bound = fastest.atLeast || power >= 9 ? 'at least' : 'about';
  return [
    `That is the gap: ${fastest.solution} solves inputs ${bound} ${times} times as large as ${slowest.solution} does.`,
  ];
}

/** The measured result, which every view starts with. A solution that a fault stopped says nothing about speed. */
export function headline(gap: Gap): string {
  const isTimed = ({ verdict }: GapResult): boolean => verdict === 'AC' || isOutOfTimeOrMemory(verdict);
  const timed = gap.results.filter(isTimed).sort((one, other) => one.largestSize - other.largestSize);
  const reaches = timed.map((result) =>
    solvedAny(result)
      ? `${result.solution} solves ${result.atLeast ? '' : 'up to '}${largestSolved(gap, result)}`
      : `${result.solution} solves nothing`,
  );
  return [
    ...(timed.length > 0
      ? [`In ${gap.timeLimitSeconds} s, ${listInWords(reaches, Infinity)}.`, ...ratioSentence(timed[0]!, timed.at(-1)!)]
      : []),
    ...gap.results.filter((one) => !isTimed(one)).map((one) => `${one.solution} failed: ${whatStopped(one)}.`),
  ].join(' ');
}

const GRUNDY_VALUES = 'A Grundy value is a number that tells who wins a position, without playing the game out.';

/** What each of the problem's own methods does, from the slowest to the fastest. */
export function methodsOf({ results }: Gap): { name: string; does: string }[] {
  return results
    .toSorted((one, other) => one.largestSize - other.largestSize)
    .flatMap(({ solution: name, method }) =>
      method === undefined ? [] : { name, does: `${method}.${name === 'grundy' ? ` ${GRUNDY_VALUES}` : ''}` },
    );
}

/** A search is expected to run out of time on mixed cases. That needs saying only if it solved every size of the hard family. */
function uncheckedRemark(gap: Gap, { solution, atLeast, unfinishedMix }: GapResult): string | undefined {
  if (!unfinishedMix || (!atLeast && isOutOfTimeOrMemory(unfinishedMix.verdict))) return undefined;
  return (
    `${solution} did not finish the mixed cases at ${sizeInWords(gap, unfinishedMix.size)}: ${verdictInWords(unfinishedMix.verdict)}. Those are inputs of other kinds, which check the answers and are not timed. ` +
    `From that size on, only the family "${gap.family}" checked its answers.`
  );
}

/** Where answers went unchecked. */
export function uncheckedRemarks(gap: Gap): string[] {
  const { unanswered, results } = gap;
  return [
    ...results.flatMap((result) => uncheckedRemark(gap, result) ?? []),
    ...(unanswered
      ? [
          `From ${sizeInWords(gap, unanswered.size)} on, outputs were not checked, because ${unanswered.reason.split('\n')[0]}`,
        ]
      : []),
  ];
}

/** The points to draw: those up to the first failure. A size of 0 has no place on a log scale. */
export function curveOf({ points }: GapResult): { size: number; ms: number; passed: boolean }[] {
  const failure = points.findIndex((point) => point.verdict !== 'AC');
  const drawn = points.slice(0, failure < 0 ? undefined : failure + 1).filter((point) => point.size > 0);
  return drawn.map((point) => ({ size: point.size, ms: timeMs(point), passed: point.verdict === 'AC' }));
}
