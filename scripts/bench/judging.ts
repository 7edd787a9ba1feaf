import { ownFile } from '../../checker/common/own-files.js';
import { race, type Bench, type Benchmark, type Figure } from './harness.js';

const TRIVIAL = '#include <iostream>\nint main() { int boards; std::cin >> boards; std::cout << "WINNING\\n3\\n"; }\n';
const MEMORY_TARGET = { atMost: 300 };

function writeTests(bench: Bench, count: number): string {
  for (let index = 0; index < count; index++) {
    bench.write(`tests-${count}/${index}.in`, '1\n.....\n');
    bench.write(`tests-${count}/${index}.ans`, 'WINNING\n3\n');
  }
  return `tests-${count}`;
}

async function costOfATest(bench: Bench): Promise<Figure[]> {
  const source = bench.write('trivial.cpp', TRIVIAL);
  await Promise.all([bench.compile(source, 'trivial'), bench.compile(source, 'trivial-static', '-static')]);
  const [one, some, many] = [1, 501, 5001].map((count) => writeTests(bench, count)) as [string, string, string];
  let peakMiB = 0;
  const judge = (tests: string) => async () => {
    const run = await bench.grundy(['judge', 'treblecross', source, '--tests', tests, '--jobs', '1']);
    peakMiB = Math.max(peakMiB, run.peakMiB);
  };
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
  const against = (loopMs: number): Pick<Figure, 'measured' | 'value'> => ({
    measured: `${added.toFixed(2)} ms against ${(loopMs / 501).toFixed(2)} ms`,
    value: added / (loopMs / 501),
  });
  return [
    { name: 'One more test, against a shell loop', ...against(ms.loop), target: { atMost: 1 } },
    { name: 'The same, with the loop linking statically too', ...against(ms.static) },
    tenTimes('tests', ms.some - ms.one, ms.many - ms.one),
    { name: 'Memory on 5,000 tests, MiB', measured: 'peak', value: peakMiB, target: MEMORY_TARGET },
  ];
}

export function tenTimes(what: string, smallMs: number, largeMs: number): Figure {
  const measured = `${Math.round(largeMs)} ms against ${Math.round(smallMs)} ms`;
  return { name: `Ten times the ${what}`, measured, value: largeMs / smallMs, target: { atMost: 13 } };
}

async function costOfCells(bench: Bench): Promise<Figure[]> {
  const source = ownFile('solutions/treblecross/grundy.cpp');
  let peakMiB = 0;
  const judge = (cells: number): (() => Promise<void>) => {
    for (let index = 0; index < 30; index++)
      bench.write(`cells-${cells}/${index}.in`, `1\n${''.padEnd(cells, '...X...')}\n`);
    return async () => {
      const run = await bench.grundy([
        'judge',
        'treblecross',
        source,
        '--tests',
        `cells-${cells}`,
        '--subtask',
        'large',
        '--jobs',
        '1',
      ]);
      peakMiB = Math.max(peakMiB, run.peakMiB);
    };
  };
  await judge(7)();
  const ms = await race({ few: judge(7), some: judge(1e5), many: judge(1e6) });
  return [
    tenTimes('cells', ms.some - ms.few, ms.many - ms.few),
    { name: 'Memory on 30 tests of 10^6 cells, MiB', measured: 'peak', value: peakMiB, target: MEMORY_TARGET },
  ];
}

async function memoryUnderFloods(bench: Bench): Promise<Figure> {
  const flood = (name: string, condition: string): string =>
    bench.write(
      name,
      `#include <stdio.h>\nint main() { puts("WINNING"); for (int i = 0; ${condition}; i++) fputs("1 2 3 4 ", stdout); }`,
    );
  const solutions = [flood('endless.c', '1'), flood('just-under-the-cap.c', 'i < 8000000')];
  const { peakMiB } = await bench.grundy(
    ['judge', 'treblecross', ...solutions, '--tests', writeTests(bench, 8), '--all-tests', '--jobs', '1'],
    1,
  );
  return {
    name: 'Memory on outputs of 61 MiB and without end, MiB',
    measured: 'peak',
    value: peakMiB,
    target: MEMORY_TARGET,
  };
}

export const judging: Benchmark = async (bench) => [
  ...(await costOfATest(bench)),
  ...(await costOfCells(bench)),
  await memoryUnderFloods(bench),
];
