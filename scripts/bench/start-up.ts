import { join } from 'node:path';
import { execa } from 'execa';
import { ownFile } from '../../checker/own-files.js';
import { race, type Benchmark } from './harness.js';

const ROUNDS = 21;

/** Installed from the tarball, as a user would have it. */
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
  const ms = await race({ node: run('node', '-e', '0'), help: run(grundy, '--help') }, ROUNDS);
  const measured = `${Math.round(ms.help)} ms against ${Math.round(ms.node)} ms`;
  return [{ name: 'grundy --help, against node -e 0', measured, value: ms.help / ms.node, target: { atMost: 5 } }];
};
