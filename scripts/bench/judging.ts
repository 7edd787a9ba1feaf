import { ownFile } from '../../checker/common/own-files.js';
import { race, tenTimes, type Bench, type Benchmark, type BenchFigure, type Usage } from './harness.js';

const TRIVIAL = '#include <iostream>\nint main() { int boards; std::cin >> boards; std::cout << "WINNING\\n3\\n"; }\n';

const memoryOn = (what: string, runs: readonly Usage[]): BenchFigure => ({
  name: `Memory on ${what}, MiB`,
  measured: 'peak',
  value: Math.max(...runs.map(({ peakMiB }) => peakMiB)),
  target: { atMost: 300 },
});

/** With one job. */
async function judged(bench: Bench, tests: string, args: readonly string[], status = 0): Promise<Usage> {
  return (await bench.grundy(['judge', 'treblecross', ...args, '--tests', tests, '--jobs', '1'], status)).usage;
}

function writeTests(bench: Bench, count: number): string {
  for (let index = 0; index < count; index++) {
    bench.write(`tests-${count}/${index}.in`, '1\n.....\n');
    bench.write(`tests-${count}/${index}.ans`, 'WINNING\n3\n');
  }
  return `tests-${count}`;
}

async function costOfATest(bench: Bench): Promise<BenchFigure[]> {
  const source = bench.write('trivial.cpp', TRIVIAL);
  await Promise.all([bench.compile(source, 'trivial'), bench.compile(source, 'trivial-static', '-static')]);
  const [one, some, many] = [1, 501, 5001].map((count) => writeTests(bench, count)) as [string, string, string];
  const runs: Usage[] = [];
  const judge = (tests: string) => async () => runs.push(await judged(bench, tests, [source]));
  const loop = (program: string) => () =>
    bench.shell(`for test in ${some}/*.in; do ./${program} <$test >out && cmp out \${test%.in}.ans || exit 1; done`);
  await judge(one)();
  const ms = await race({
    one: judge(one),
    some: judge(some),
    many: judge(many),
    loop: loop('trivial'),
    static: loop('trivial-static'),
  });

  const added = (ms.many - ms.some) / 4500;
  const against = (loopMs: number): Pick<BenchFigure, 'measured' | 'value'> => ({
    measured: `${added.toFixed(2)} ms against ${(loopMs / 501).toFixed(2)} ms`,
    value: added / (loopMs / 501),
  });
  return [
    { name: 'One more test, against a shell loop', ...against(ms.loop), target: { atMost: 1 } },
    { name: 'The same, with the loop linking statically too', ...against(ms.static) },
    tenTimes('tests', ms.some - ms.one, ms.many - ms.one),
    memoryOn('5,000 tests', runs),
  ];
}

async function costOfCells(bench: Bench): Promise<BenchFigure[]> {
  const source = ownFile('solutions/treblecross/grundy.cpp');
  const runs: Usage[] = [];
  const judge = (cells: number): (() => Promise<unknown>) => {
    for (let index = 0; index < 30; index++)
      bench.write(`cells-${cells}/${index}.in`, `1\n${''.padEnd(cells, '...X...')}\n`);
    return async () => runs.push(await judged(bench, `cells-${cells}`, [source, '--subtask', 'large']));
  };
  await judge(7)();
  const ms = await race({ few: judge(7), some: judge(1e5), many: judge(1e6) });
  return [tenTimes('cells', ms.some - ms.few, ms.many - ms.few), memoryOn('30 tests of 10^6 cells', runs)];
}

async function memoryUnderFloods(bench: Bench): Promise<BenchFigure> {
  const flood = (name: string, condition: string): string =>
    bench.write(
      name,
      `#include <stdio.h>\nint main() { puts("WINNING"); for (int i = 0; ${condition}; i++) fputs("1 2 3 4 ", stdout); }`,
    );
  const solutions = [flood('endless.c', '1'), flood('just-under-the-cap.c', 'i < 8000000')];
  const run = await judged(bench, writeTests(bench, 8), [...solutions, '--all-tests'], 1);
  return memoryOn('outputs of 61 MiB and without end', [run]);
}

export const judging: Benchmark = async (bench) => [
  ...(await costOfATest(bench)),
  ...(await costOfCells(bench)),
  await memoryUnderFloods(bench),
];
