/** How figures are written, in the terminal and on a page alike. */
import { isOutOfTimeOrMemory, type Gap, type GapResult } from '../../checker/gap/gap.js';
import { formatAmount } from '../../problem/text.js';

export function formatTime(ms: number): string {
  return ms < 999.5 ? `${Math.max(1, Math.round(ms))} ms` : `${Number((ms / 1000).toPrecision(3))} s`;
}

export function formatMemory(kiB: number | null): string {
  return kiB === null ? '-' : `${Math.ceil(kiB / 1024)} MiB`;
}

export function largestSolved(gap: Gap, { atLeast, largestSize, points }: GapResult): string {
  if (!points.some((point) => point.verdict === 'AC')) return 'none';
  return `${atLeast ? 'at least ' : ''}${formatAmount(largestSize)} ${gap.unit}`;
}

export function whatStopped({ verdict, points }: GapResult): string {
  if (verdict === 'AC') return 'Solved the largest size tried';
  const failure = points.find((point) => point.verdict !== 'AC');
  return failure ? `${verdict} at ${formatAmount(failure.size)}` : verdict;
}

/** A search is expected to run out of time on mixed cases. That needs saying only if it solved every size of the hard family. */
function uncheckedRemark(gap: Gap, { solution, atLeast, unfinishedMix }: GapResult): string | undefined {
  if (!unfinishedMix || (!atLeast && isOutOfTimeOrMemory(unfinishedMix.verdict))) return undefined;
  return (
    `${solution} got ${unfinishedMix.verdict} on mixed cases at ${formatAmount(unfinishedMix.size)} ${gap.unit}. Those are inputs of other kinds, which check the answers and are not timed. ` +
    `From that size on, only the family "${gap.family}" checked its answers.`
  );
}

/** Where answers went unchecked. */
export function uncheckedRemarks(gap: Gap): string[] {
  const { unanswered, unit, results } = gap;
  return [
    ...results.flatMap((result) => uncheckedRemark(gap, result) ?? []),
    ...(unanswered
      ? [
          `From ${formatAmount(unanswered.size)} ${unit} on, outputs were not checked, because ${unanswered.reason.split('\n')[0]}`,
        ]
      : []),
  ];
}

/** The points to draw: those up to the first failure. A size of 0 has no place on a log scale. */
export function curveOf({ points }: GapResult): GapResult['points'] {
  const failure = points.findIndex((point) => point.verdict !== 'AC');
  return points.slice(0, failure < 0 ? undefined : failure + 1).filter((point) => point.size > 0);
}
