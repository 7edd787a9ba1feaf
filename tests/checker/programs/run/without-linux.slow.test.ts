/** The launcher's branches for other systems are built here with Linux's features off, and held to the same verdicts. */
import { execa } from 'execa';
import { describe, expect } from 'vitest';
import { ownFile } from '../../../../checker/common/own-files.js';
import { fileWith } from '../../../support/files.js';
import { HAS_LINUX, testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';

const test = testWith('gcc', 'ps');
const VERDICT_TESTS = [
  'programs/run/without-linux',
  'programs/run/processes',
  'packages/icpc/interactive',
  'packages/game/exchanges/interactive',
  'packages/separate-files/interactor',
];

describe.runIf(HAS_LINUX)('on Linux', () => {
  test('the verdict tests pass on a launcher that is built for another system', async () => {
    const args = ['run', ...VERDICT_TESTS.map((name) => `tests/checker/${name}.`), '--maxWorkers', '1'];
    const env = { GRUNDY_WITHOUT_LINUX: '1', GRUNDY_SWEEP: '1', NO_COLOR: '1' };
    const { all, exitCode } = await execa('vitest', args, {
      cwd: ownFile('.'),
      preferLocal: true,
      env,
      all: true,
      reject: false,
    });
    expect(exitCode, all).toBe(0);
    expect(all).toContain(`Test Files  ${VERDICT_TESTS.length} passed`);
  });
});

describe.skipIf(HAS_LINUX)("without Linux's features", () => {
  const { runner } = sharedWorkspace(1);

  async function run(body: string) {
    const source = `#include <signal.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\nint main() { ${body} }`;
    const build = await runner.build({ name: 'mine', path: fileWith('mine.c', source) });
    return runner.run(build, { timeSeconds: 0.3, memoryMiB: 64, outputMiB: 1 }, new Uint8Array());
  }

  test('programs are measured, and there is no sandbox', async () => {
    expect([await runner.measures(), (await runner.sandboxStatus()).used]).toEqual([true, false]);
  });

  test('an endless loop ends soon after its limit', async () => {
    const { cpuMs } = await run('for (;;);');
    expect(cpuMs).toBeGreaterThan(300);
    expect(cpuMs).toBeLessThan(600);
  });

  test('so does one that ignores signals, and a child that nobody waits for', async () => {
    expect(await run('signal(SIGXCPU, SIG_IGN); for (;;);')).toMatchObject({ stop: 'cpu' });
    expect(await run('signal(SIGCHLD, SIG_IGN); if (!fork()) for (;;); pause();')).toMatchObject({ stop: 'cpu' });
  });

  test('a program that passes its memory limit is stopped as it runs', async () => {
    const body = 'volatile char *all = malloc(99 << 20); for (int i = 0; i < 99 << 20; i += 4096) all[i] = 1; pause();';
    expect(await run(body)).toMatchObject({ stop: 'memory' });
  });
});
