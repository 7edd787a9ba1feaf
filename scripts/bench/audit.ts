import type { MutantTally } from '../../checker/search/audit/mutants.js';
import type { Benchmark } from './harness.js';

export const auditing: Benchmark = async (bench) => {
  const { mutants, usage } = await bench.grundy<{ mutants: MutantTally }>(['audit', 'treblecross', '--mutants', '30']);
  return [
    {
      name: 'Seconds to audit Treblecross, and find no error',
      measured: `${mutants.tried} mutants, ${mutants.killed} killed`,
      value: usage.wallMs / 1000,
      target: { atMost: 120 },
    },
  ];
};
