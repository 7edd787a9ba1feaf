import type { Gap } from '../../checker/search/gap/gap.js';
import { formatAmount } from '../../problem/text.js';
import { CATALOGUE } from '../catalogue.js';
import type { Benchmark, BenchFigure } from './harness.js';

interface Shown {
  solutions: { name: string; role: string }[];
}

/** The table of docs/problems.md. */
export const gaps: Benchmark = async (bench) => {
  const figures: BenchFigure[] = [];
  for (const { id } of CATALOGUE) {
    const { solutions } = await bench.grundy<Shown>(['show', id]);
    const reference = solutions.find(({ role }) => role === 'reference')!.name;
    const { results, unit } = await bench.grundy<Gap>(['gap', id, 'backtracking', reference, '--time-limit', '1']);
    const [slow, fast] = results.map(
      ({ largestSize, atLeast }) => `${atLeast ? 'at least ' : ''}${formatAmount(largestSize)}`,
    );
    figures.push({
      name: id,
      measured: `${unit}: ${slow} against ${fast}`,
      value: results[1]!.largestSize / results[0]!.largestSize,
    });
  }
  return figures;
};
