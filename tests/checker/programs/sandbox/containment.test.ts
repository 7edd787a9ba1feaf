/** Each test points a program at files, or a loopback server, that the test itself has set up. */
import { existsSync, symlinkSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect } from 'vitest';
import { fileWith, folderWith } from '../../../support/files.js';
import { processesNamed, testWith, uniqueName } from '../../../support/programs.js';
import { IS_SWEEP } from '../../../support/sweep.js';
import { sharedWorkspace } from '../../../support/workspace.js';

const confined = sharedWorkspace(1).runner;
const free = sharedWorkspace(1, { sandbox: false }).runner;
/** No probe runs unless the sandbox is there to contain it. */
const test = (name: string, body: () => unknown) =>
  testWith('bwrap', 'gcc')(name, async () => {
    expect(await confined.sandboxStatus()).toEqual({ used: true });
    await body();
  });
const LIMITS = { timeSeconds: 5, memoryMiB: 256, outputMiB: 64 };
const HEADERS =
  'arpa/inet errno fcntl sched signal stdio stdlib sys/mman sys/prctl sys/ptrace sys/resource sys/shm sys/stat unistd';

/** Builds the body of a `main`, and gives a function that runs it and returns what it printed. */
async function program(body: string, runner = confined) {
  const source = `#define _GNU_SOURCE\n${HEADERS.split(' ')
    .map((name) => `#include <${name}.h>\n`)
    .join('')}int main() { ${body} }`;
  const build = await runner.build({ name: 'probe', path: fileWith('probe.c', source) });
  return async () => (await runner.run(build, LIMITS, new Uint8Array())).output.toString();
}
const printed = async (body: string, runner = confined) => (await program(body, runner))();
const withAndWithout = (body: string) => Promise.all([printed(body), printed(body, free)]);

test('it can be done without, and then says why', async () => {
  expect(await free.sandboxStatus()).toEqual({ used: false, reason: '--no-sandbox was given' });
});

test('a program has no network', async () => {
  const server = createServer((socket) => socket.destroy());
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(undefined)));
  const results =
    await withAndWithout(`struct sockaddr_in to = {AF_INET, htons(${(server.address() as AddressInfo).port}), {htonl(INADDR_LOOPBACK)}};
    printf("%d", connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to));`);
  server.close();
  expect(results).toEqual(['-1', '0']);
});

test("it cannot read the user's files or the cache", async () => {
  const answer = fileWith('1.ans', 'secret');
  const other = await confined.build({ name: 'other', path: fileWith('other.js', 'console.log("secret")') });
  const tries = [answer, join(other.folder, 'main.cjs')].map((path) => `printf("%d ", access("${path}", R_OK));`);
  expect(await withAndWithout(tries.join(''))).toEqual(['-1 -1 ', '0 0 ']);
});

test('nor can it read them through an include or an import', async () => {
  const folder = folderWith({
    'ann/secret.h': 'SECRET',
    'ann/secret.js': 'SECRET(',
    'bob/1.ans': 'SECRET',
    'bob/answers.json': '"SECRET"',
  });
  symlinkSync(join(folder, 'ann/secret.h'), join(folder, 'bob/linked.h'));
  const attempts = [
    ...['"../ann/secret.h"', `"${folder}/ann/secret.h"`, `<${folder}/ann/secret.h>`, '"1.ans"', '"linked.h"'].map(
      (name) => ['mine.c', `#include ${name}`],
    ),
    ['mine.c', `asm(".incbin \\"${folder}/bob/1.ans\\""); int main() {}`],
    ...['../ann/secret.js', './answers.json'].map((name) => ['mine.js', `console.log(require('${name}'))`]),
  ];
  for (const [name, text] of attempts) {
    const message = await confined
      .build({ name: 'mine', path: join(folder, 'bob', name!), text })
      .then(() => 'built', String);
    expect(message, text).toMatch(/own folder|not found/);
    expect(message, text).not.toContain('SECRET');
  }
});

test('it can write to its scratch folders and nowhere else', async () => {
  const outside = join(folderWith(), 'made');
  const places = ['"here"', '"/tmp/made"', '"/dev/shm/made"', `"${outside}"`, '"/made"', '"/dev/made"', 'beside'];
  const body = `char beside[999] = ""; int length = readlink("/proc/self/exe", beside, 900); beside[length] = '2';
    ${places.map((place) => `printf("%d", creat(${place}, 0600) >= 0);`).join('')}`;
  expect(await printed(body)).toBe('1110000');
  expect(existsSync(outside)).toBe(false);
});

test('its scratch folder is limited in size, and emptied whatever was left in it', async () => {
  const run = await program(`static char block[1 << 20]; char name[9]; int written = 0;
    printf("%d ", access("deep", F_OK));
    for (int depth = 0; depth < 3000; depth++) if (mkdir("deep", 0700) || chdir("deep")) return 1;
    while (written < 200 && sprintf(name, "%d", written) && write(creat(name, 0600), block, sizeof block) == sizeof block) written++;
    chmod(".", 0); chmod("/scratch/deep", 0); chmod("/scratch", 0);
    printf("%d", written);`);
  expect([await run(), await run()]).toEqual(['-1 64', '-1 64']);
});

test('/tmp and /dev/shm are emptied too, and share the limit of the scratch folder', async () => {
  const path = fileWith(
    'fill',
    `#!/bin/sh\nls -d /tmp/left /dev/shm/left; for top in /tmp /dev/shm; do head -c $1 /dev/zero > $top/left; done`,
  );
  const build = await confined.build({ name: 'fill', path });
  const runs = [];
  for (const size of ['30M', '30M', '40M']) runs.push(await confined.run(build, LIMITS, new Uint8Array(), [size]));
  expect(runs.map(({ stop, output }) => stop + output)).toEqual(['none', 'none', 'files']);
});

test("a package's rules can close the starting folder, and count standard error and files as output", async () => {
  const build = await confined.build({ name: 'any', path: fileWith('any', '#!/bin/sh\neval "$1"') });
  const run = (rules: object, code: string) =>
    confined.run(build, { ...LIMITS, outputMiB: 1, ...rules }, new Uint8Array(), [code]);
  expect((await run({}, 'true > made')).exit).toEqual({ code: 0 });
  expect((await run({ forbidsWriting: true }, 'true > made')).stderr.toString()).toContain('Read-only');
  for (const target of ['&2', 'made']) {
    const code = `head -c 600k /dev/zero; head -c 600k /dev/zero >${target}`;
    expect([(await run({}, code)).stop, (await run({ countsAllOutput: true }, code)).stop]).toEqual(['none', 'output']);
  }
});

test('it cannot hold memory outside its limits', async () => {
  expect(
    await printed('printf("%d %d %d", memfd_create("m", 0), shmget(IPC_PRIVATE, 4096, 0600), unshare(CLONE_NEWUSER));'),
  ).toBe('-1 -1 -1');
});

test('it cannot forge its result or end the launcher', async () => {
  // The guard keeps the signals from any process but the sandbox's own launcher.
  const run = await program(`if (getppid() != 1 || access("/launcher", F_OK)) return 1;
    struct rlimit none = {0, 0};
    printf("%d %d %ld %d", open("/proc/1/fd/1", O_WRONLY), open("/proc/1/mem", O_RDWR), ptrace(PTRACE_ATTACH, 1, 0, 0), prlimit(1, RLIMIT_NOFILE, &none, 0));
    for (int number = 1; number < 32; number++) kill(1, number);
    for (int fd = 3; fd < 64; fd++) if (fcntl(fd, F_GETFD) >= 0) printf(" open %d", fd);`);
  expect([await run(), await run()]).toEqual(['-1 -1 -1 -1', '-1 -1 -1 -1']);
});

test('it is limited in processes, and leaves none running', async () => {
  const name = uniqueName();
  const started = await printed(`prctl(PR_SET_NAME, "${name}"); int started = 0;
    for (int child; started < 200 && (child = fork()) >= 0; started++) if (!child) { setsid(); sleep(30); _exit(0); }
    printf("%d", started);`);
  expect(Number(started)).toSatisfy((count) => count > 50 && count < 64);
  expect(processesNamed(name)).toEqual([]);
});

if (IS_SWEEP)
  test('a compiler is limited in memory', async () => {
    const build = confined.build({ name: 'greedy', path: fileWith('greedy.c', '#include </dev/zero>') });
    await expect(build).rejects.toThrow(/more than 2048 MiB|out of memory/);
  });
