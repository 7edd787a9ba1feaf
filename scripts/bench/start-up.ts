import { join } from 'node:path';
import { execa } from 'execa';
import { ownFile } from '../../checker/common/own-files.js';
import { race, ratio, type Benchmark, type BenchFigure } from './harness.js';

const ROUNDS = 21;

/** From this checkout, and installed from its tarball. */
export const startUp: Benchmark = async (bench) => {
  const { stdout } = await execa('npm', ['pack', '--silent', '--pack-destination', bench.folder], {
    cwd: ownFile('.'),
  });
  await execa('npm', ['install', '--global', '--prefix', 'prefix', `./${stdout.trim().split('\n').at(-1)}`], {
    cwd: bench.folder,
  });
  // Settings such as extra certificates slow both sides alike, and would flatter the ratio.
  const run =
    (file: string, ...args: string[]) =>
    () =>
      execa(file, args, { env: { PATH: process.env.PATH }, extendEnv: false });
  const grundy = join(bench.folder, 'prefix/bin/grundy');
  const solve = ['solve', 'treblecross', bench.write('board.in', '1\n.......\n')];
  const tasks = {
    node: run('node', '-e', '0'),
    help: run(grundy, '--help'),
    installed: run(grundy, ...solve),
    checkout: run(ownFile('scripts/grundy.js'), ...solve),
  };
  // The first run of each fills the caches.
  await race(tasks, 1);
  const ms = await race(tasks, ROUNDS);
  const figure = (name: string, task: keyof typeof tasks, atMost: number): BenchFigure => ({
    name: `${name}, against node -e 0`,
    ...ratio(ms[task], ms.node),
    target: { atMost },
  });
  return [
    figure('grundy --help, installed', 'help', 5),
    figure('Solving a small board, installed', 'installed', 10),
    figure('The same from a checkout', 'checkout', 10),
  ];
};
