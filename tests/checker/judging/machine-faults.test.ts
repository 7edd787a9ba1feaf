/** A full disk or a busy core is never a solution's verdict, and never costs a file. */
import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect } from 'vitest';
import { fileWith, folderWith } from '../../support/files.js';
import { goodInC } from '../../support/good.js';
import { testWith } from '../../support/programs.js';
import { onSmallDisk } from '../../support/small-disk.js';
import { judgeFile, sharedWorkspace } from '../../support/workspace.js';

const workspace = sharedWorkspace(1);
const free = sharedWorkspace(1, { sandbox: false });

testWith('bwrap')('validate --fix on a full disk fails, and leaves the file whole', async () => {
  const folder = folderWith({ 'long.in': `1\r\n${'...X'.repeat(175_000)}\r\n` });
  const script = `cp long.in $DISK; grundy validate treblecross $DISK/long.in --fix; echo status $?
    cmp long.in $DISK/long.in && ls -A $DISK`;
  const { stdout, stderr } = await onSmallDisk(1024, script, folder);
  expect(stdout).toBe('status 2\nlong.in');
  expect(stderr).toMatch(/cannot write .*long\.in: no space left on device/);
});

for (const [what, kiB] of [
  ['the launcher', 300],
  ['a solution', 1700],
] as const) {
  testWith('bwrap', 'gcc')(
    `with no room in the cache to build ${what}, the disk is named and nothing is judged`,
    async () => {
      const folder = folderWith({ 'mine.c': goodInC(), 'one.in': '1\n.....\n' });
      const script = 'XDG_CACHE_HOME=$DISK grundy judge treblecross mine.c --tests one.in';
      const { exitCode, stdout, stderr } = await onSmallDisk(kiB, script, folder);
      expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
      expect(stderr).toMatch(/cannot compile: no space left on device/);
    },
  );
}

testWith('bwrap', 'gcc')('a source that only talks of a full disk is CE', async () => {
  const path = fileWith('mine.c', '#error No space left on device\n');
  expect((await judgeFile(workspace, await workspace.problem('treblecross'), path, [])).verdict).toBe('CE');
});

testWith('gcc', 'taskset')('time spent waiting for a core does not count towards the wall-clock guard', async () => {
  const core = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1]!;
  // On one core with 40 rivals, 50 ms of work take longer than the guard of 1.16 s.
  const before = `int sched_setaffinity(); unsigned long cores[16] = {0}; cores[${core} / 64] = 1ul << ${core} % 64;
    if (sched_setaffinity(0, sizeof cores, cores)) return 1;
    while (clock() < CLOCKS_PER_SEC / 20);`;
  const problem = await free.problem('treblecross');
  const path = fileWith('mine.c', goodInC({ before }));
  await free.runner.build({ name: path, path });
  const spin = ['-c', core, 'sh', '-c', 'while :; do :; done'];
  const rivals = Array.from({ length: 40 }, () =>
    execa('taskset', spin, { detached: true, timeout: 20_000, reject: false }),
  );
  try {
    const { verdict, tests } = await judgeFile(free, problem, path, ['1\n.....\n'], { timeSeconds: 0.08 });
    expect(verdict).toBe('AC');
    expect(tests[0]!.wallMs).toBeGreaterThan(1160);
  } finally {
    for (const rival of rivals) rival.kill();
    await Promise.all(rivals);
  }
});
