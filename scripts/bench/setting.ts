import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ownFile } from '../../checker/common/own-files.js';
import { race, type Benchmark } from './harness.js';

/** The package of docs/setting-problems.md. */
export const setting: Benchmark = async (bench) => {
  await bench.grundy(['new', 'start', '--problem']);
  const start = join(bench.folder, 'start');
  for (const part of ['data', 'submissions']) rmSync(join(start, part), { recursive: true });
  cpSync(ownFile('docs/examples/pruning'), start, { recursive: true });
  let copies = 0;
  const generate = (): Promise<{ tests: object[] }> => bench.grundy(['generate', `copy${copies}`]);
  const generateCopy = (): Promise<{ tests: object[] }> => {
    cpSync(start, join(bench.folder, `copy${++copies}`), { recursive: true });
    return generate();
  };
  // This compiles the solutions.
  const { tests } = await generateCopy();
  const { first, again } = await race({ first: generateCopy, again: generate }, 3);
  return [
    { name: 'generate, seconds', measured: `${tests.length} tests`, value: first / 1000, target: { atMost: 20 } },
    {
      name: 'generate again, seconds',
      measured: `${(again / first).toFixed(2)} of the first run`,
      value: again / 1000,
      target: { atMost: 2 },
    },
  ];
};
