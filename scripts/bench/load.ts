import { execa } from 'execa';
import { median, type Benchmark } from './harness.js';

const RUNS = 200;
const RIVALS = 12;
const LIMIT_SECONDS = 0.5;
const SHARE_NEEDED = 0.6;

/** The work is a count of steps and not a time, so that a busy machine can really slow it. */
const solution = (steps: number): string => `#include <stdio.h>
int main() {
  volatile unsigned long long state = 1;
  for (long long step = 0; step < ${steps}; step++) state = state * 6364136223846793005ULL + 1;
  puts("WINNING\\n3");
}`;

interface JudgeJson {
  results: { tests: { verdict: string; cpuMs: number; wallMs: number }[] }[];
}

export const underLoad: Benchmark = async (bench) => {
  const judge = async (steps: number, count: number): Promise<JudgeJson['results'][0]['tests']> => {
    for (let index = 0; index < count; index++) bench.write(`tests/${index}.in`, '1\n.....\n');
    const source = bench.write('steady.c', solution(steps));
    const args = [
      'judge',
      'treblecross',
      source,
      '--tests',
      'tests',
      '--all-tests',
      '--time-limit',
      `${LIMIT_SECONDS}`,
    ];
    return (await bench.grundy<JudgeJson>(args, [0, 1])).results[0]!.tests;
  };
  const sampleSteps = 5e7;
  const sampleMs = median((await judge(sampleSteps, 9)).map(({ cpuMs }) => cpuMs));
  const steps = Math.round((sampleSteps * SHARE_NEEDED * 1000 * LIMIT_SECONDS) / sampleMs);

  // A session each, as a kernel that shares the cores by session would otherwise count them as one.
  const rivals = Array.from({ length: RIVALS }, () =>
    execa('sh', ['-c', 'while [ -d "$0" ]; do :; done', bench.folder], {
      detached: true,
      reject: false,
      timeout: 1_800_000,
    }),
  );
  try {
    const tests = await judge(steps, RUNS);
    const most = (field: 'cpuMs' | 'wallMs'): number => Math.round(Math.max(...tests.map((test) => test[field])));
    return [
      {
        name: `False verdicts in ${RUNS} runs beside ${RIVALS} busy processes`,
        measured: `at most ${most('cpuMs')} ms of CPU and ${most('wallMs')} ms in all`,
        value: tests.filter(({ verdict }) => verdict !== 'AC').length,
        target: { atMost: 0 },
      },
    ];
  } finally {
    for (const rival of rivals) rival.kill();
    await Promise.all(rivals);
  }
};
