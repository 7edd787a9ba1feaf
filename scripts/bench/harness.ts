import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { ownFile } from '../../checker/common/own-files.js';

export interface Figure {
  readonly name: string;
  readonly measured: string;
  /** What is held against the target: mostly a ratio to a baseline of the same run. */
  readonly value: number;
  readonly target?: { readonly atMost: number } | { readonly atLeast: number };
}

export type Benchmark = (bench: Bench) => Promise<Figure[]>;

const ROUNDS = 5;

export const median = (values: readonly number[]): number =>
  values.toSorted((one, other) => one - other)[values.length >> 1]!;

export const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** The median wall time of each task in ms. They take turns, so that a busy spell slows them all alike. */
export async function race<Name extends string>(
  tasks: Record<Name, () => Promise<unknown>>,
  rounds = ROUNDS,
): Promise<Record<Name, number>> {
  const names = Object.keys(tasks) as Name[];
  const times = names.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) {
      const start = performance.now();
      await tasks[name]();
      times[index]!.push(performance.now() - start);
    }
  }
  return Object.fromEntries(names.map((name, index) => [name, median(times[index]!)])) as Record<Name, number>;
}

/** A scratch folder in which benchmarks write files and run programs. */
export class Bench implements Disposable {
  readonly folder = mkdtempSync(join(tmpdir(), 'grundy-bench-'));

  write(name: string, content: string): string {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** As a contestant would at a shell, with any further flags. */
  async compile(source: string, name: string, ...flags: string[]): Promise<string> {
    await execa('g++', ['-O2', ...flags, '-o', name, source], { cwd: this.folder });
    return join(this.folder, name);
  }

  async shell(script: string): Promise<string> {
    return (await execa('bash', ['-c', script], { cwd: this.folder })).stdout;
  }

  /** Runs the bundled command line with `--json`, and fails unless it exits with `status`. */
  async grundy<Json>(args: readonly string[], status: number | number[] = 0): Promise<Json & { peakMiB: number }> {
    const peakFile = join(this.folder, 'peak');
    const probe = this.write(
      'probe.cjs',
      `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`,
    );
    const command = ['--require', probe, ownFile('dist/main.js'), ...args, '--json'];
    const { exitCode, stdout, stderr } = await execa(process.execPath, command, { cwd: this.folder, reject: false });
    if (![status].flat().includes(exitCode!))
      throw new Error(`grundy ${args.join(' ')} exited with ${exitCode}: ${stderr}`);
    return { ...(JSON.parse(stdout) as Json), peakMiB: Number(readFileSync(peakFile, 'utf8')) / 1024 };
  }

  [Symbol.dispose](): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
