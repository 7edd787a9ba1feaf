import { expect, test } from 'vitest';
import { stress } from '../../../../../checker/search/stress/stress.js';
import { Subject } from '../../../../../checker/judging/judge/trials.js';
import { ownFile } from '../../../../../checker/common/own-files.js';
import { fileWith } from '../../../../support/files.js';
import { testWith } from '../../../../support/programs.js';
import { judgeFile, sharedWorkspace } from '../../../../support/workspace.js';

const workspace = sharedWorkspace();
const problem = await workspace.problem('sticks');
const GAME = '2\n1 3\n0\n';
const inC = (body: string) => fileWith('mine.c', `#include <stdio.h>\n#include <stdlib.h>\nint main() { ${body} }`);
const run = (body: string, limits = {}) => judgeFile(workspace, problem, inC(body), [GAME], limits);
const testC = testWith('gcc');

testWith('g++')('the C++ solution wins, whoever starts', async () => {
  const result = await judgeFile(workspace, problem, ownFile('solutions/sticks/grundy.cpp'), [
    GAME,
    '2\n7 7\n1\n',
    '1\n500\n0\n',
  ]);
  expect(result.tests.map((one) => one.verdict)).toEqual(['AC', 'AC', 'AC']);
});

for (const then of ['abort();', 'for (;;);', 'exit(1);']) {
  testC(`an illegal move followed by ${then} is WA and names the move, 100 times in 100`, async () => {
    const build = await workspace.runner.build({ name: 'mine', path: inC(`puts("2 1 9"); fflush(stdout); ${then}`) });
    const data = { input: Buffer.from(GAME), answer: Buffer.alloc(0) };
    const runs = await workspace.runner.schedule.map(Array(100).fill(data), () =>
      problem.protocol.run(workspace.runner, build, data, problem.manifest.limits),
    );
    expect(new Set(runs.map(({ verdict, message }) => `${verdict} ${message.split('\n')[0]}`))).toEqual(
      new Set(['WA your move 1, "2 1 9", is not legal: the sticks of row 2 are numbered 1 to 3']),
    );
  });
}

testC('a crash before any move is RE, and a quiet exit is WA', async () => {
  expect((await run('abort();')).verdict).toBe('RE');
  expect(await run('return 0;')).toMatchObject({
    verdict: 'WA',
    message: expect.stringContaining('stopped before the game was over'),
  });
});

testC('the same move for ever is WA at its second appearance', async () => {
  expect(await run('for (;;) puts("2 1 2");')).toMatchObject({
    verdict: 'WA',
    message: expect.stringMatching(/^your move 2, "2 1 2", is not legal/),
  });
});

testC('a line without end is WA', async () => {
  expect(await run('for (;;) putchar(49);')).toMatchObject({
    verdict: 'WA',
    message: expect.stringContaining('longer than'),
  });
});

testC('a move that is never flushed is TLE, with a hint', async () => {
  const result = await run('puts("2 1 2"); while (getchar() != EOF);', { timeSeconds: 0.1 });
  expect(result).toMatchObject({ verdict: 'TLE', message: expect.stringMatching(/wall-clock guard.*flushed/) });
});

testC('the transcript marks the move that threw the win away', async () => {
  expect((await run('puts("1 1 1"); fflush(stdout); while (getchar() != EOF);')).message).toBe(
    [
      'the judge won, because you threw away the win at your move 1: the move 1 1 1 is not winning: the opponent then takes sticks 1 to 3 from row 2, which takes the last stick',
      'Transcript. The game starts from the position "| / |||".',
      '   1. you:   1 1 1   <- this move loses, but 2 1 2 would win',
      '   1. judge: 2 1 3',
    ].join('\n'),
  );
});

test('a game that the solution cannot win is no valid input', async () => {
  expect(await problem.inputs.validate(Buffer.from('2\n1 3\n1\n'))).toMatchObject({
    kind: 'invalid',
    fault: { reason: expect.stringContaining('cannot win') },
  });
});

test('stress shrinks a lost game', async () => {
  const build = await workspace.runner.build(
    problem.manifest.solutions.find(({ program }) => program.name === 'renumbers')!.program,
  );
  const { counterexample } = await stress(
    new Subject(workspace.runner, problem, build, problem.manifest.limits, 'ceoi'),
    {
      seconds: 60,
      seed: 1,
    },
  );
  expect(counterexample).toMatchObject({ verdict: 'WA', message: expect.stringContaining('Transcript') });
  expect(Buffer.from(counterexample!.data.input).toString()).toMatch(/^(1\n[1-5]|2\n[1-3] [1-3])\n[01]\n$/);
});
