import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect } from 'vitest';
import { FIRST_SETTINGS } from '../../checker/class/contest/settings.js';
import { urlsOf } from '../../scripts/serve/addresses.js';
import { eventually, RIGHT, serve, sumPackage, WRONG } from '../support/contest.js';
import { folderWith } from '../support/files.js';
import { testWith } from '../support/programs.js';

const test = testWith('python3', 'bwrap');
const NAMES = ['ada', 'bo', 'cy', 'di', 'ed', 'flo', 'gus'];
const earlier = folderWith({ 'scoreboard.csv': 'rank,name,score\n1,Ada,5\n' });
let started: ReturnType<typeof serve> | undefined;
const server = () => (started ??= serve(NAMES, ['--problems', sumPackage(), '--earlier', earlier]));
const fromNow = (minutes: number) => new Date(Date.now() + 60_000 * minutes).toISOString();

afterEach(async () => void (await (await started)?.set(FIRST_SETTINGS)));
afterAll(async () => void (await (await started)?.stop()));

async function rowOf(name: string, viewer = name) {
  const { students } = await (await server()).api(viewer, 'scoreboard');
  return students.find((student: { name: string }) => student.name === name);
}

test('a submission is on disk when it is acknowledged, and the best one counts', async () => {
  const { submit, judged, folder, api, url } = await server();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const { id } = await submit('ada', RIGHT, 'C:\\work\\mine.py');
  expect(readFileSync(join(folder, `submissions/00000${id}/source/solution.py`), 'utf8')).toBe(RIGHT);
  const { score, ...right } = await judged('ada', id);
  expect(right).toMatchObject({ verdict: 'AC', fileName: 'mine.py', counts: true });
  expect(score).toBeGreaterThan(0);
  expect(await judged('ada', (await submit('ada', WRONG)).id)).toMatchObject({ verdict: 'WA' });
  expect(await rowOf('ada')).toMatchObject({ rank: 1, score, problems: [{ id: 'sum', verdict: 'AC' }] });
  expect((await api('bo', 'scoreboard')).totals.students[0]).toMatchObject({ name: 'ada', scores: [5, score] });
  await eventually(async () =>
    expect(readFileSync(join(folder, 'scoreboard.csv'), 'utf8')).toContain(`1,ada,${score}`),
  );
  expect(existsSync(join(folder, 'totals.csv'))).toBe(true);
});

test("nobody but the coach sees another's submission, or changes the contest", async () => {
  const { submit, api } = await server();
  const { id } = await submit('bo', RIGHT);
  expect(await api('cy', `submissions/${id}`)).toEqual(await api('cy', 'submissions/999'));
  expect(await api('cy', `submissions/${id}`)).toMatchObject({ status: 404 });
  expect((await api('cy', 'submissions')).submissions).toEqual([]);
  expect(await api('coach', `submissions/${id}`)).toMatchObject({ student: 'bo' });
  expect(await api('bo', 'settings', { endsAt: fromNow(-1) }, 'PATCH')).toMatchObject({ status: 403 });
  expect(await api('bo', `submissions/${id}/judge-again`, {})).toMatchObject({ status: 403 });
});

test('what cannot be judged is refused with its cause, and not kept', async () => {
  const { submit, api } = await server();
  const refusal = (status: number, cause: string) => ({ status, error: expect.stringContaining(cause) });
  expect(await submit('cy', '#'.repeat(256 * 1024 + 1))).toEqual(refusal(413, '256 KiB'));
  expect(await submit('cy', ' \n')).toEqual(refusal(400, 'empty'));
  expect(await submit('cy', '\x7fELF\0')).toEqual(refusal(400, 'not text'));
  expect(await submit('cy', RIGHT, 'mine.txt')).toEqual(refusal(400, '.py'));
  expect(await submit('cy', RIGHT, 'mine.py', 'nim')).toEqual(refusal(400, 'The problems are: sum'));
  expect(await api('cy', 'submissions', { problem: 'sum', source: RIGHT })).toEqual(refusal(400, 'fileName'));
  expect((await api('cy', 'submissions')).submissions).toEqual([]);
  expect(await submit('cy', '#'.repeat(256 * 1024))).toMatchObject({ status: 200 });
});

test('a script need not say that it sends JSON', async () => {
  const { url, codes } = await server();
  const headers = { authorization: `Bearer ${codes.coach}` };
  const response = await fetch(`${url}/api/settings`, { method: 'PATCH', headers, body: '{"holdsEditorials":false}' });
  expect(await response.json()).toMatchObject({ holdsEditorials: false });
});

test('a script may say that it sends JSON, and send nothing', async () => {
  const { url, codes, submit } = await server();
  const { id } = await submit('bo', RIGHT);
  const headers = { authorization: `Bearer ${codes.coach}`, 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/submissions/${id}/judge-again`, { method: 'POST', headers });
  expect(await response.json()).toEqual({ id });
});

test('a submission counts only between the start and the end', async () => {
  const { submit, judged, set, api } = await server();
  expect(await set({ startsAt: fromNow(2), endsAt: fromNow(1) })).toMatchObject({ status: 400 });
  await set({ startsAt: fromNow(1) });
  expect(await submit('di', RIGHT)).toMatchObject({ status: 403 });
  expect((await api('di', 'scoreboard')).problems).toEqual([]);
  await set({ startsAt: null, endsAt: fromNow(0) });
  expect(await judged('di', (await submit('di', RIGHT)).id)).toMatchObject({ verdict: 'AC', counts: false });
  await set({ endsAt: fromNow(1) });
  expect(await rowOf('di')).toMatchObject({ score: 0 });
});

test('a freeze hides later scores from students, and a hold hides the counterexample until the end', async () => {
  const { submit, judged, set } = await server();
  await set({ frozenAt: fromNow(0), holdsCounterexamples: true });
  const { score } = await judged('ed', (await submit('ed', RIGHT)).id);
  expect(await rowOf('ed')).toMatchObject({ score: 0, problems: [], open: ['sum'] });
  expect(await rowOf('ed', 'coach')).toMatchObject({ score });

  const { id } = await submit('ed', WRONG);
  expect(await judged('ed', id)).toMatchObject({ verdict: 'WA', message: '', counterexample: null });
  expect((await judged('coach', id)).counterexample).not.toBeNull();
  expect((await judged('ed', (await submit('ed', 'def')).id)).message).toContain('SyntaxError');
  await set({ endsAt: fromNow(0) });
  expect((await judged('ed', id)).counterexample).not.toBeNull();
});

test('a wrong code is 401, many are 429, and a right one still works', async () => {
  const { api, codes, url } = await server();
  expect((await fetch(`${url}/api/scoreboard`)).status).toBe(401);
  const statuses = [];
  for (let guess = 0; guess < 11; guess++) statuses.push((await api(`wrong-${guess}`, 'scoreboard')).status);
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
  expect(await api(codes.ada!.toUpperCase().replaceAll('-', ' '), 'scoreboard')).toMatchObject({ status: 200 });
});

test('a student who floods the judge is refused, and holds up nobody', async () => {
  const { submit, judged, api } = await server();
  const sent = await Promise.all(Array.from({ length: 11 }, (_, copy) => submit('flo', `while True: ${copy}`)));
  expect(sent.map(({ status }) => status).sort()).toEqual([...Array(10).fill(200), 429]);
  expect(await judged('gus', (await submit('gus', `${RIGHT}# gus`)).id)).toMatchObject({ verdict: 'AC' });
  expect((await api('flo', 'submissions')).submissions[0]).toMatchObject({ verdict: null, score: null });
});

testWith()('the address for the board is one that other computers can reach', () => {
  const at = (address: string, internal = false) => [{ address, internal, family: 'IPv4' }];
  const interfaces = { lo: at('127.0.0.1', true), docker0: at('172.17.0.1'), wlan0: at('192.168.1.7') } as never;
  expect(urlsOf('0.0.0.0', 8080, interfaces)).toEqual(['http://192.168.1.7:8080']);
  expect(urlsOf('::1', 8080, interfaces)).toEqual(['http://[::1]:8080']);
});
