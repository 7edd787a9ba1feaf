import { readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { fileWith } from '../../../support/files.js';
import { goodInC } from '../../../support/good.js';
import { HAS_LINUX, processesNamed, testWith, uniqueName } from '../../../support/programs.js';
import { judgeFile, sharedWorkspace } from '../../../support/workspace.js';

const test = testWith('gcc');
const workspace = sharedWorkspace(8);
const problem = await workspace.problem('treblecross');
const INPUT = '2\n.......\n......\n';
const run = (parts: Parameters<typeof goodInC>[0], limits = {}, inputs = [INPUT]) =>
  judgeFile(workspace, problem, fileWith('mine.c', goodInC(parts)), inputs, limits);

test('5 MB of standard error is no fault, and only an excerpt is kept', async () => {
  const result = await run({ before: 'for (int i = 0; i < 50000; i++) fprintf(stderr, "%099d\\n", i);' });
  expect(result.verdict).toBe('AC');
  expect(result.tests[0]!.stderr).toMatch(/^0{99}\n[^]{500,1000}049999$/);
});

test('a right answer with exit code 3 is RE, with the end of standard error', async () => {
  const result = await run({ after: 'fputs("last words", stderr); return 3;' });
  expect(result).toMatchObject({ verdict: 'RE', message: expect.stringMatching(/code 3[^]*last words/) });
});

test('reading a null pointer is RE, with the name of the signal', async () => {
  const result = await run({ before: 'int *volatile nowhere = 0; printf("%d", *nowhere);' });
  expect(result).toMatchObject({ verdict: 'RE', message: expect.stringContaining('SIGSEGV') });
});

test('leaving a 1 MB input unread gets an ordinary verdict', async () => {
  expect((await run({ before: 'return 0;' }, {}, [`1\n${'...X'.repeat(250_000)}\n`])).verdict).toBe('WA');
});

test('printing for ever is OLE, even if the program ignores the signal', async () => {
  const flood = 'static char block[1 << 16]; for (;;) fwrite(block, 1, sizeof block, stdout);';
  expect((await run({ before: flood })).verdict).toBe('OLE');
  expect((await run({ before: `void *signal(); signal(25, (void *)1); ${flood}` })).verdict).toBe('OLE');
});

test('sleeping is TLE by the wall-clock guard, and spinning by CPU time', async () => {
  const [asleep, busy] = await Promise.all(
    ['sleep(60);', 'for (;;);'].map((before) => run({ before }, { timeSeconds: 0.1 })),
  );
  expect(asleep).toMatchObject({ verdict: 'TLE', message: expect.stringContaining('wall-clock guard') });
  expect(busy).toMatchObject({ verdict: 'TLE', message: expect.stringContaining('limit of 0.1 s of CPU time') });
});

test('eight tests of 0.4 s all pass a 1 s limit with eight jobs', async () => {
  const result = await run(
    { before: 'while (clock() < 0.4 * CLOCKS_PER_SEC);' },
    { timeSeconds: 1 },
    Array(8).fill(INPUT),
  );
  expect(result.tests.map((one) => one.verdict)).toEqual(Array(8).fill('AC'));
  expect(result.tests[0]!.cpuMs).toBeGreaterThanOrEqual(399);
});

test("a child's CPU time counts", async () => {
  expect((await run({ before: 'if (!fork()) for (;;); sleep(60);' }, { timeSeconds: 0.2 })).message).toContain(
    'limit of 0.2 s',
  );
});

test('touching 200 MiB under a 64 MiB limit is MLE, with the peak', async () => {
  const before = 'volatile char *block = malloc(200 << 20); for (int i = 0; i < 200 << 20; i += 4096) block[i] = 1;';
  const result = await run({ before }, { memoryMiB: 64 });
  expect(result).toMatchObject({ verdict: 'MLE', message: expect.stringMatching(/peaked at \d+ MiB/) });
  expect(result.tests[0]!.memoryKiB).toBeGreaterThan(64 * 1024);
});

test('a program may raise its stack limit as far as the machine allows', async () => {
  const most = /Max stack size +\S+ +(\d*)/.exec(readFileSync('/proc/self/limits', 'utf8'))![1] || '-1';
  const before = `int setrlimit(); long both[] = {${most}, ${most}}; if (setrlimit(3, both)) return 1;`;
  expect((await run({ before })).verdict).toBe('AC');
});

test('the stack may grow to the memory limit', async () => {
  const before = 'volatile char deep[100 << 20]; for (int i = sizeof deep - 1; i >= 0; i -= 4096) deep[i] = 1;';
  expect((await run({ before })).verdict).toBe('AC');
});

test("every run has an empty folder and none of the user's environment", async () => {
  const before = `if (getenv("GRUNDY_TEST_ROOT") || access("left", F_OK) == 0) return 9;
    int mkdir(); if (mkdir("left", 0700) || !fopen("left/over", "w")) return 8;`;
  expect((await run({ before }, {}, Array(20).fill(INPUT))).verdict).toBe('AC');
});

describe.runIf(HAS_LINUX)('on Linux', () => {
  for (const [when, then, verdict] of [
    ['answers', '', 'AC'],
    ['times out', 'for (;;);', 'TLE'],
  ]) {
    test(`a sleeping child that left the group is gone when the program ${when}`, async () => {
      const name = uniqueName();
      const before = `int ready[2], prctl(); if (pipe(ready)) return 1;
      if (!fork()) { setsid(); prctl(15, "${name}"); close(ready[1]); sleep(60); _exit(0); }
      close(ready[1]); if (read(ready[0], padded, 1)) return 1; ${then}`;
      expect((await run({ before }, { timeSeconds: 0.2 })).verdict).toBe(verdict);
      expect(processesNamed(name)).toEqual([]);
    });
  }

  test('pages that two processes share count once, and pages of their own add up', async () => {
    const touch = 'for (int i = 0; i < 40 << 20; i += 4096) block[i] = 1;';
    const forking = (inChild: string) =>
      `int wait(); volatile char *block = malloc(40 << 20); ${touch} if (!fork()) { ${inChild} usleep(200000); _exit(0); } wait(0);`;
    const results = await Promise.all(
      ['', `${touch} sleep(2);`].map((inChild) => run({ before: forking(inChild) }, { memoryMiB: 64 })),
    );
    expect(results.map(({ verdict }) => verdict)).toEqual(['AC', 'MLE']);
  });
});
