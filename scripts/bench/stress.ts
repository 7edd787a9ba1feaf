import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { ownFile } from '../../checker/common/own-files.js';
import { solutions } from '../../solutions/treblecross/index.js';
import { inTurns, median, ratio, type Bench, type Benchmark, type BenchFigure } from './harness.js';

interface StressJson {
  runs: number;
  bytes: number;
  counterexample: { input: string } | null;
}

const SECONDS = 5;
const ROUNDS = 3;
const LONG_RUN_SECONDS = 600;
const SOLUTION = ownFile('solutions/treblecross/grundy.cpp');

const boardGenerator = (cells: number): string => `#include <iostream>
#include <random>
int main(int, char** argv) {
  std::mt19937 random(std::stoi(argv[1]));
  std::cout << "99\\n";
  for (int board = 0; board < 99; board++) {
    std::string row(${cells}, '.');
    for (size_t cell = random() % 9; cell < row.size(); cell += 3 + random() % 9) row[cell] = 'X';
    std::cout << row << '\\n';
  }
}`;

async function againstTheLoop(bench: Bench): Promise<BenchFigure[]> {
  const { bytes, runs } = await bench.grundy<StressJson>([
    'stress',
    'treblecross',
    SOLUTION,
    '--seconds',
    `${SECONDS}`,
  ]);
  const generator = bench.write('generator.cpp', boardGenerator(Math.round(bytes / runs / 99) - 1));
  await Promise.all([bench.compile(generator, 'generator'), bench.compile(SOLUTION, 'solution')]);

  const rates = await inTurns(
    {
      loop: () => bench.loopRate(600, './generator', './solution'),
      game: () => bench.stressRate(['treblecross', SOLUTION], SECONDS),
      other: () => bench.stressRate([SOLUTION, '--generator', generator, '--reference', SOLUTION], SECONDS),
    },
    ROUNDS,
  );
  const figure = (name: string, own: number, atLeast: number): BenchFigure => ({
    name: `Files a second, ${name}, against a shell loop`,
    measured: `${Math.round(own)} against ${Math.round(rates.loop)}, of ${Math.round(bytes / runs)} bytes`,
    value: own / rates.loop,
    target: { atLeast },
  });
  return [figure('a game', rates.game, 3), figure('any other problem', rates.other, 2)];
}

async function catchingMistakes(bench: Bench): Promise<BenchFigure[]> {
  const figures: BenchFigure[] = [];
  for (const { name, expected } of solutions.bundled) {
    const [subtask] = Object.entries(expected).find(([, verdicts]) => verdicts.includes('WA')) ?? [];
    if (subtask === undefined) continue;
    const command = ['stress', 'treblecross', name, '--subtask', subtask];
    const { counterexample, usage } = await bench.grundy<StressJson>(command, 1);
    const [, ...boards] = counterexample!.input.trim().split('\n');
    figures.push({
      name: `Seconds to catch and shrink ${name}`,
      measured: `${boards.map(({ length }) => length).join(' + ')} cells`,
      value: usage.wallMs / 1000,
      target: { atMost: 5 },
    });
  }
  return figures;
}

export const stressSpeed: Benchmark = async (bench) => [
  ...(await againstTheLoop(bench)),
  ...(await catchingMistakes(bench)),
];

export const stressMemory: Benchmark = async (bench) => {
  const args = [ownFile('dist/main.js'), 'stress', 'treblecross', SOLUTION, '--seconds', String(LONG_RUN_SECONDS + 10)];
  const run = execa(process.execPath, args, { cwd: bench.folder });
  const samples: number[] = [];
  for (let second = 0; second < LONG_RUN_SECONDS; second++) {
    await setTimeout(1000);
    samples.push(Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${run.pid}/status`, 'utf8'))![1]) / 1024);
  }
  await run;
  const [early, late] = [median(samples.slice(60, 120)), median(samples.slice(-60))];
  const name = 'Memory in the tenth minute of stress, against the second';
  return [{ name, ...ratio(late, early, ' MiB'), target: { atMost: 1.1 } }];
};
