import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { GEN, STREAMS, taskWith } from '../checker/packages/cms/tasks.js';
import { eventually, serve } from '../support/contest.js';
import { testWith } from '../support/programs.js';

async function signIn({ url, codes }: Awaited<ReturnType<typeof serve>>) {
  const body = new URLSearchParams({ code: codes.Ann! });
  const signedIn = await fetch(`${url}/sign-in`, { method: 'POST', body, redirect: 'manual' });
  return { cookie: signedIn.headers.getSetCookie()[0]!.split(';')[0]! };
}

testWith('python3')('a partly right program shows its points, and an input that is no secret test', async () => {
  const task = taskWith(STREAMS, {
    ...GEN,
    'gen/input.shape': 'n:1..9',
    'check/checker': '#!/bin/sh\ncmp -s "$2" "$3" && echo 1 || echo 0.4',
    'sol/solution.py': 'print(2 * int(input()))',
  });
  await using contest = await serve(['Ann'], ['--problems', task]);
  await contest.submit('Ann', 'n = int(input()); print(2 * n if n < 3 else 0)', 'mine.py', 'twice');
  await eventually(async () =>
    expect(await contest.judged('Ann', 1)).toMatchObject({ score: 58, counterexample: { input: '5\n' } }),
  );
  expect((await contest.judged('coach', 1)).counterexample.input).toBe('3\n');
  const page = await (await fetch(`${contest.url}/submissions/1`, { headers: await signIn(contest) })).text();
  expect(page).toContain('<li>Subtask 1: Accepted, 30 of 30</li><li>Subtask 2: Partly right, 28 of 70</li>');
});

test('under icpc, an output that a checker accepts for a part of the points solves nothing', async () => {
  const task = taskWith('output_only: true\nn_input: 1', { 'check/checker': '#!/bin/sh\ncat "$3"' });
  await using contest = await serve(['Ann'], ['--problems', task, '--scoring', 'icpc']);
  const rowAfter = async (outcome: string) => {
    await contest.judged('Ann', (await contest.submit('Ann', outcome, '0.out', 'twice')).id);
    return (await contest.api('Ann', 'scoreboard')).students[0];
  };
  expect(await rowAfter('0.5')).toMatchObject({ score: 0 });
  expect(await rowAfter('1')).toMatchObject({ score: 1, problems: [{ tries: 2 }] });
});

test('in an output-only task, students download the inputs, and hand in outputs a few at a time', async () => {
  await using contest = await serve(['Ann'], ['--problems', taskWith('output_only: true', GEN)]);
  const headers = await signIn(contest);
  const page = `${contest.url}/problems/twice`;
  const send = async (files: Record<string, string | Uint8Array>) => {
    const body = new FormData();
    for (const [name, content] of Object.entries(files)) body.append('file', new Blob([content]), name);
    const response = await fetch(page, { method: 'POST', headers, body });
    return { status: response.status, text: await response.text() };
  };

  const inputs = unzipSync(new Uint8Array(await (await fetch(`${page}/attachments.zip`, { headers })).arrayBuffer()));
  expect(Object.entries(inputs).map(([name, bytes]) => `${name} ${Buffer.from(bytes)}`)).toEqual(
    [0, 1, 2, 3].map((test) => `input_00${test}.txt ${test + 1}\n`),
  );
  expect((await fetch(`${page}/attachments.zip`)).status).toBe(401);

  expect((await send({ 'mine.py': 'print(2)' })).text).toContain('This task takes outputs');
  expect((await send({ '0.out': '2', 'output4.txt': '8' })).text).toContain('output4.txt is none of');
  expect((await send({ 'bad.zip': 'no zip' })).text).toContain('The zip cannot be read');
  expect((await send({ '0.out': '2', 'output_000.txt': '2' })).text).toContain('Send only one');
  expect((await send({ 'big.zip': zipSync({ '0.out': new Uint8Array(33 << 20) }) })).status).toBe(413);
  expect((await send({ '0.out': new Uint8Array(33 << 20) })).status).toBe(413);

  const first = await send({
    'output_000.txt': '2',
    'some.zip': zipSync({ 'out/1.out': Buffer.from('4') }),
    '2.out': '7',
  });
  expect(first.text).toContain('Missing: output_003.txt');
  const marked = await contest.judged('Ann', 1);
  expect(marked).toMatchObject({
    verdict: 'WA',
    score: 30,
    message: 'output_000.txt: AC\noutput_001.txt: AC\noutput_002.txt: WA\noutput_003.txt: not sent',
    counterexample: null,
  });
  expect((await contest.judged('coach', 1)).message).toMatch(/output_002.txt: WA\n .*expected "6"/);
  await Promise.all([
    contest.submit('Ann', '6', '2.out', 'twice'),
    contest.submit('Ann', '8', 'output_003.txt', 'twice'),
  ]);
  expect(await contest.judged('Ann', 3)).toMatchObject({ verdict: 'AC', score: 100 });
});
