/** Programs that start processes: all their CPU time counts, once, and being traced changes nothing for them. */
import { describe, expect } from 'vitest';
import { quickestForm } from '../../../../checker/programs/build/builder.js';
import { failureOf } from '../../../../checker/judging/judge/failures.js';
import { fileWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';

const test = testWith('gcc', 'python3', 'bwrap');
const NOTHING = new Uint8Array();

/** Arguments: how it treats its children, how many it starts one after another, and the microseconds that each burns. */
const FAMILY = `#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
char **words;
int is(const char *mode) { return !strcmp(words[1], mode); }
void *breed(void *unused) {
  for (int left = atoi(words[2]), ends[2]; left > 0 && !pipe(ends); left--) {
    if (!fork()) {
      while (clock() < atoi(words[3]));
      if (is("killed")) raise(SIGKILL);
      _exit(0);
    }
    close(ends[1]);
    if (read(ends[0], ends + 1, 1) || close(ends[0])) exit(1);
    if (is("waited")) wait(0);
  }
  return unused;
}
int main(int count, char **given) {
  words = given;
  if (is("no-wait")) sigaction(SIGCHLD, &(struct sigaction){.sa_flags = SA_NOCLDWAIT}, 0);
  else if (!is("waited")) signal(SIGCHLD, SIG_IGN);
  pthread_t thread;
  if (is("thread")) pthread_create(&thread, 0, breed, 0), pthread_join(thread, 0);
  else breed(0);
}`;

const PYTHON_FAMILY = `import os, signal, time
assert 'fork-server' in open('/proc/self/cmdline').read()
signal.signal(signal.SIGCHLD, signal.SIG_IGN)
for _ in range(200):
    source, sink = os.pipe()
    if os.fork() == 0:
        while time.process_time() < 0.003: pass
        os._exit(0)
    os.close(sink); os.read(source, 1); os.close(source)`;

const JOB_CONTROL = `import os, signal, time
heard = []
signal.signal(signal.SIGUSR1, lambda *_: heard.append('signal'))
child = os.fork()
if child == 0:
    time.sleep(0.2); os.kill(os.getppid(), signal.SIGUSR1); os.kill(os.getpid(), signal.SIGSTOP); os._exit(7)
stopped = os.WIFSTOPPED(os.waitpid(child, os.WUNTRACED)[1])
time.sleep(0.1)
stays = os.waitpid(child, os.WNOHANG) == (0, 0)
os.kill(child, signal.SIGCONT)
print(heard, stopped, stays, os.WEXITSTATUS(os.wait()[1]))`;

describe.each([true, false])('with the sandbox: %s', (sandbox) => {
  const { runner } = sharedWorkspace(1, { sandbox });

  async function outcome(name: string, source: string, timeSeconds: number, args: unknown[] = []) {
    const build = quickestForm(await runner.build({ name, path: fileWith(name, source) }));
    const limits = { timeSeconds, memoryMiB: 256, outputMiB: 1 };
    const run = await runner.run(build, limits, NOTHING, args.map(String));
    return { verdict: 'AC', ...failureOf(run, build, limits), ...run };
  }
  const OVER_CPU = { verdict: 'TLE', message: expect.stringContaining('limit of 0.3 s of CPU time') };

  for (const mode of ['ignored', 'no-wait', 'killed', 'thread'])
    test(`children that nobody waits for count, long or short: ${mode}`, async () => {
      expect(await outcome('family.c', FAMILY, 0.3, [mode, 6, 100_000])).toMatchObject(OVER_CPU);
      expect(await outcome('family.c', FAMILY, 0.3, [mode, 600, 1000])).toMatchObject(OVER_CPU);
    });

  test('they count for a fork of Python too', async () => {
    expect(await outcome('family.py', PYTHON_FAMILY, 0.3)).toMatchObject(OVER_CPU);
  });

  test('a child counts once, and only in its own run', async () => {
    for (const mode of ['waited', 'ignored', 'thread']) {
      const { verdict, cpuMs } = await outcome('family.c', FAMILY, 0.3, [mode, 4, 50_000]);
      expect({ verdict, hundreds: Math.floor(cpuMs! / 100) }, mode).toEqual({ verdict: 'AC', hundreds: 2 });
    }
  });

  test('signals, stops and exit codes reach a program and its child', async () => {
    expect(String((await outcome('jobs.py', JOB_CONTROL, 5)).output)).toBe("['signal'] True True 7\n");
  });
});
