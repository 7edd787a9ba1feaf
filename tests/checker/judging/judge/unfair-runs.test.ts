/** A damaged cache, or a limit of the user's shell, is never a solution's verdict. */
import { rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import { filesUnder } from '../../../../checker/common/cache/seal.js';
import type { RunResult } from '../../../../checker/programs/run/process.js';
import { limitMetBy, type ShellLimits } from '../../../../checker/programs/run/shell-limits.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { onSmallDisk } from '../../../support/small-disk.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { doubling, MODERN, sh, testsOf, twiceWith } from '../../packages/icpc/packages.js';

const workspace = sharedWorkspace(1);
const problem = await workspace.problem(twiceWith(), { timeLimit: 5 });
const MIB = 2 ** 20;

test.each([
  ['emptied', (folder: string) => truncateSync(join(folder, 'a.out'), '#!/bin/sh\n'.length)],
  ['removed', (folder: string) => rmSync(folder, { recursive: true })],
])('a build that is %s between two runs is JE, and the next build is sound', async (how, damage) => {
  const program = { name: 'mine', path: fileWith('mine', `${doubling()}# ${how}`) };
  const data = { input: Buffer.from('4\n'), answer: Buffer.from('8\n') };
  const first = await workspace.runner.build(program);
  const verdictOf = async (build = first) =>
    (await problem.protocol.run(workspace.runner, build, data, problem.manifest.limits)).verdict;
  expect(await verdictOf()).toBe('AC');
  damage(first.folder);
  expect(await verdictOf()).toBe('JE');
  expect(await verdictOf(await workspace.runner.build(program))).toBe('AC');
  expect(await verdictOf()).toBe('JE');
});

test('a cached test that is damaged after it was listed is refused', async () => {
  const cache = folderWith();
  const game = await workspace.problem('treblecross');
  vi.stubEnv('XDG_CACHE_HOME', cache);
  const [first] = await game.tests.list(['tiny']).finally(() => vi.unstubAllEnvs());
  expect(String(first!.load().answer)).toMatch(/WINNING|LOSING/);
  for (const path of filesUnder(cache).filter((file) => file.endsWith('.ans'))) truncateSync(path);
  expect(() => first!.load()).toThrow(`the test ${first!.name} is damaged`);
  rmSync(cache, { recursive: true });
  expect(() => first!.load()).toThrow('files in the cache');
});

testWith('gcc')('under limits of the shell, only the failures that they may have caused are JE', async () => {
  const folder = folderWith({
    'twice/problem.yaml': `${MODERN}limits: {time_limit: 5}`,
    ...Object.fromEntries(Object.entries(testsOf({ 'secret/1': 1 })).map(([name, text]) => [`twice/${name}`, text])),
    good: doubling(),
    wide: sh('exec head -c 5000000 /dev/zero'),
    failing: sh('exit 3'),
    'array.c': 'int main() { volatile char all[50000000]; all[0] = 0; return all[0]; }',
    'null.c': 'int main() { return *(volatile int *)0; }',
  });
  const main = process.env.GRUNDY_TEST_MAIN!;
  const judge = [process.execPath, main, 'judge', 'twice', 'good', 'wide', 'failing', 'array.c', 'null.c', '--json'];
  const script = 'ulimit -s 8192; ulimit -f 4096; exec "$@"';
  const { stdout } = await execa('sh', ['-c', script, 'sh', ...judge], { cwd: folder, reject: false });
  expect(JSON.parse(stdout).results).toMatchObject([
    { verdict: 'AC' },
    { verdict: 'JE', message: expect.stringContaining('ulimit -f') },
    { verdict: 'RE' },
    { verdict: 'JE', message: expect.stringContaining('8 MiB of stack (ulimit -s)') },
    { verdict: process.arch === 'x64' ? 'RE' : 'JE' },
  ]);
});

const NO_LIMITS: ShellLimits = {
  ...{ stack: Infinity, fileSize: Infinity, cpuSeconds: Infinity, addressSpace: Infinity, data: Infinity },
  ...{ processes: 50_000, openFiles: 1024 },
};
const said = (text: string) => ({ stderr: Buffer.from(text) });

test.each<[Partial<ShellLimits>, Partial<RunResult>, string | undefined]>([
  [{ cpuSeconds: 1 }, { exit: { signal: 'SIGKILL' }, cpuMs: 990 }, '-t'],
  [{ cpuSeconds: 1 }, { exit: { signal: 'SIGKILL' }, cpuMs: 5 }, undefined],
  [{ cpuSeconds: 60 }, { exit: { signal: 'SIGKILL' }, cpuMs: 2100, stop: 'cpu' }, undefined],
  [{ addressSpace: 900 * MIB }, said('what():  std::bad_alloc'), '-v'],
  [{ addressSpace: 900 * MIB }, said('IndexError: list index out of range'), undefined],
  [{ data: 90 * MIB }, said('MemoryError'), '-d'],
  [{ processes: 20 }, said("RuntimeError: can't start new thread"), '-u'],
  [{ processes: 20 }, { stop: 'wall' }, '-u'],
  [{ openFiles: 20 }, said('OSError: Too many open files'), '-n'],
  [{ fileSize: 4 }, { exit: { code: 0 }, output: Buffer.from('1234') }, '-f'],
  [{ stack: 512 * MIB }, { exit: { signal: 'SIGSEGV' } }, undefined],
  [{}, said("MemoryError: can't start new thread"), undefined],
])('under %j, the run %# is blamed on the right limit', (limits, changes, flag) => {
  const quiet = { output: Buffer.alloc(0), ...said(''), cpuMs: 5, wallMs: 5, memoryKiB: 900 };
  const run: RunResult = { stop: 'none', exit: { code: 1 }, ...quiet, ...changes };
  const needs = { stackBytes: 256 * MIB, fileBytes: 64 * MIB, cpuSeconds: 2 };
  expect(limitMetBy(run, needs, { ...NO_LIMITS, ...limits })?.match(/ulimit (-\w)/)![1]).toBe(flag);
});

testWith('bwrap')('a full temporary folder is named', async () => {
  const folder = twiceWith({ 'output_validator/run': sh('exit 42') });
  const script = 'head -c 70000 /dev/zero > $DISK/full 2> /dev/null; TMPDIR=$DISK grundy judge . --time-limit 1';
  const { exitCode, stderr } = await onSmallDisk(64, script, folder);
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringMatching(/no space left .* set TMPDIR/) });
});
