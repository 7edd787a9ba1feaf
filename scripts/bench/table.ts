import { execa } from 'execa';
import { race, ratio, type Bench, type Benchmark } from './harness.js';

const LENGTH = 100_000;

/**
 * The table of a game in which a move takes `taken` counters and may split the rest. It prints the value of heap `upTo`.
 * Each split visited once, and no set to clear: the same method as ours, in its plain form.
 */
export async function plainTable(
  bench: Bench,
  upTo: number,
  taken: number,
  start = '',
): Promise<() => Promise<string>> {
  const source = `#include <cstdio>
int value[${upTo + 1}], seenAt[65536];
int main() {
  ${start}
  for (int heap = 3; heap <= ${upTo}; heap++) {
    for (int left = 0, right = heap - ${taken}; left <= right; left++, right--) seenAt[value[left] ^ value[right]] = heap;
    int mex = 0;
    while (seenAt[mex] == heap) mex++;
    value[heap] = mex;
  }
  std::printf("%d\\n", value[${upTo}]);
}`;
  const program = await bench.compile(bench.write('table.cpp', source), 'table');
  return async () => (await execa(program)).stdout;
}

export const grundyTable: Benchmark = async (bench) => {
  const native = await plainTable(bench, LENGTH + 2, 3);
  const text = `import { runValue } from './grundy.js'; console.log(runValue(${LENGTH}));`;
  const script = await bench.script('solutions/treblecross', text);
  const values = new Set<string>();
  const ms = await race({ ours: async () => values.add(await script()), cpp: async () => values.add(await native()) });
  if (values.size !== 1) throw new Error(`the two tables disagree: ${[...values].join(' and ')}`);
  return [{ name: 'Grundy table to 100,000, against C++ at -O2', ...ratio(ms.ours, ms.cpp), target: { atMost: 1.5 } }];
};
