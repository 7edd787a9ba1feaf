/** How long a student waits for a small counterexample, with nothing but a generator and a brute force. */
import { existsSync, readdirSync } from 'node:fs';
import { ownFile } from '../../checker/common/own-files.js';
import type { Benchmark, BenchFigure } from './harness.js';

interface Report {
  readonly counterexample: { readonly input: string; readonly original: string };
}

export const examples: Benchmark = async (bench) => {
  const figures: BenchFigure[] = [];
  for (const name of readdirSync(ownFile('examples'))) {
    const file = (part: string): string => ownFile(`examples/${name}/${part}`);
    if (!existsSync(file('gen.py'))) continue;
    const command = ['stress', file('mine.cpp'), '--generator', file('gen.py'), '--reference', file('brute.py')];
    // The first run compiles.
    await bench.grundy(command, 1);
    const { counterexample, usage } = await bench.grundy<Report>(command, 1);
    figures.push({
      name: `Seconds to find and shrink the fault of ${name}`,
      measured: `from ${counterexample.original.length} to ${counterexample.input.length} bytes`,
      value: usage.wallMs / 1000,
      target: { atMost: 10 },
    });
  }
  return figures;
};
