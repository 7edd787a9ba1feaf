import type { MutantTally } from '../../checker/search/audit/mutants.js';
import type { Benchmark } from './harness.js';

export const auditing: Benchmark = async (bench) => {
  const start = performance.now();
  const { mutants } = await bench.grundy<{ mutants: MutantTally }>(['audit', 'treblecross', '--mutants', '30']);
  return [
    {
      name: 'Seconds to audit Treblecross, and find no error',
      measured: `${mutants.tried} mutants, ${mutants.killed} killed`,
      value: (performance.now() - start) / 1000,
      target: { atMost: 120 },
    },
  ];
};
