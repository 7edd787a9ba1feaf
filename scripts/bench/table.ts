import { execa } from 'execa';
import { bundleWithShapes } from '../../checker/packages/shape/shape-imports.js';
import { ownFile } from '../../checker/common/own-files.js';
import { race, type Benchmark } from './harness.js';

const LENGTH = 100_000;

/** Each split visited once, and no set to clear: the same method as ours, in its plain form. */
const PLAIN_CPP = `#include <cstdio>
int value[${LENGTH + 3}], seenAt[65536];
int main() {
  for (int heap = 3; heap <= ${LENGTH + 2}; heap++) {
    for (int left = 0, right = heap - 3; left <= right; left++, right--) seenAt[value[left] ^ value[right]] = heap;
    int mex = 0;
    while (seenAt[mex] == heap) mex++;
    value[heap] = mex;
  }
  std::printf("%d\\n", value[${LENGTH + 2}]);
}`;

export const grundyTable: Benchmark = async (bench) => {
  const native = await bench.compile(bench.write('table.cpp', PLAIN_CPP), 'table');
  const text = `import { runValue } from './grundy.js'; console.log(runValue(${LENGTH}));`;
  const script = bench.write(
    'table.cjs',
    await bundleWithShapes({ name: 'table', path: ownFile('solutions/treblecross/table.ts'), text }, 'cjs'),
  );
  const values = new Set<string>();
  const ms = await race({
    ours: async () => values.add((await execa(process.execPath, [script])).stdout),
    cpp: async () => values.add((await execa(native)).stdout),
  });
  if (values.size !== 1) throw new Error(`the two tables disagree: ${[...values].join(' and ')}`);
  const measured = `${Math.round(ms.ours)} ms against ${Math.round(ms.cpp)} ms`;
  return [
    { name: 'Grundy table to 100,000, against C++ at -O2', measured, value: ms.ours / ms.cpp, target: { atMost: 1.5 } },
  ];
};
