import { formatAmount } from '../../../problem/text.js';
import { measureGap, type Gap } from '../gap/gap.js';
import type { Contestant } from '../../judging/judge/contestants.js';
import { timeMs } from '../../judging/judge/results.js';
import type { Finding } from './findings.js';
import { stops } from './runs.js';
import type { Audited } from './audited.js';
import type { Survivor } from './survivors.js';

/** The reference is timed only up to this many times the subtask's largest case. Finding its real limit can take minutes. */
const HEADROOM = 100;

async function gapOf(audited: Audited, searches: readonly Survivor[], reference?: Contestant): Promise<Partial<Gap>> {
  const { runner, problem, limits } = audited;
  const { measures } = problem.inputs;
  const scale = problem.inputs.scale?.();
  if (!scale || !measures) return {};
  const bounds = (await Promise.all(searches.map(({ subtask }) => measures.bounds(subtask)))).flat();
  const sizes = bounds.filter(({ label }) => label === scale.unit).map(({ max }) => Number(max));
  const maxSize = sizes.length === 0 ? undefined : HEADROOM * Math.max(...sizes);
  const contestants = [...searches.map(({ contestant }) => contestant), ...(reference ? [reference] : [])];
  return measureGap(runner, problem, contestants, { limits, maxSize });
}

/** For searches that pass a subtask which is meant to stop them. */
export async function checkNaive(
  audited: Audited,
  searches: readonly Survivor[],
  reference?: Contestant,
): Promise<Finding[]> {
  const { family, unit, results: gap = [] } = await gapOf(audited, searches, reference);
  const best = gap[searches.length];
  const comparison = best
    ? `; the reference solves ${best.atLeast ? 'at least ' : ''}${formatAmount(best.largestSize)}`
    : '';

  return searches.map(({ contestant: { program, build }, runs, subtask }, index) => {
    const slowest = Math.max(0, ...runs.filter(({ verdict }) => verdict === 'AC').map(timeMs)) / 1000;
    const failure = gap[index]?.points.find(({ verdict }) => verdict !== 'AC');
    const advice = failure
      ? `On the family "${family}" it fails from ${formatAmount(failure.size)} ${unit}${comparison}. Add such a case, as large as ${subtask} allows.`
      : 'Add harder tests, or lower the time limit.';
    return {
      kind: 'naive-passes',
      severity: 'error',
      message: `${program.name} passes ${subtask}, which is meant to stop it. Its slowest test takes ${slowest.toFixed(2)} s. ${advice}`,
      mend: (additions) => additions.cover(subtask, 'stops-search', (data) => stops(audited, build, data)),
    };
  });
}
