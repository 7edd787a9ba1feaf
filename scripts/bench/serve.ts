import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { execa } from 'execa';
import { ownFile } from '../../checker/common/own-files.js';
import type { Benchmark } from './harness.js';

const STUDENTS = 60;
const SENDING_MS = 60_000;
/** As often as an open page asks again. */
const REFRESH_MS = 2000;
/** Every fifth solution is wrong, so that shrinking is part of the figure. */
const WRONG_SOLUTIONS = {
  nim: 'late-endgame',
  'serial-nim': 'stops-at-empty',
  'minimum-nim': 'divides-first',
  treblecross: 'only-pairs',
  'grundys-game': 'equal-parts',
};
const PROBLEMS = Object.entries(WRONG_SOLUTIONS);

/** One student, with a script that submits and a browser that stays open. */
class Student {
  readonly pageMs: number[] = [];
  readonly sent: { id: number; isRight: boolean }[] = [];

  constructor(
    private readonly url: string,
    private readonly code: string,
    private readonly seat: number,
  ) {}

  /** A comment makes every source unlike any other, so that no result or build is shared. */
  async submitAll(): Promise<void> {
    const gapMs = SENDING_MS / PROBLEMS.length;
    await sleep((this.seat / STUDENTS) * gapMs);
    await Promise.all(
      PROBLEMS.map(async ([problem, wrong], index) => {
        await sleep(index * gapMs);
        const isRight = (this.seat + index) % PROBLEMS.length !== 0;
        const path = ownFile(`solutions/${problem}/${isRight ? 'grundy' : `wrong/${wrong}`}.cpp`);
        const source = `// ${this.code}\n${readFileSync(path, 'utf8')}`;
        const { id } = await this.api<{ id: number }>('submissions', { problem, fileName: 'mine.cpp', source });
        this.sent.push({ id, isRight });
      }),
    );
  }

  async browse(signal: AbortSignal): Promise<void> {
    const body = new URLSearchParams({ code: this.code });
    const { headers } = await fetch(`${this.url}/sign-in`, { method: 'POST', body, redirect: 'manual' });
    const cookie = headers.getSetCookie()[0]!.split(';')[0]!;
    await sleep((this.seat / STUDENTS) * REFRESH_MS);
    for (let visit = this.seat; !signal.aborted; visit++) {
      const pages = [
        '',
        'scoreboard',
        'problems/treblecross',
        ...this.sent.slice(-1).map(({ id }) => `submissions/${id}`),
      ];
      const start = performance.now();
      const response = await fetch(`${this.url}/${pages[visit % pages.length]}`, { headers: { cookie } });
      await response.text();
      if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
      this.pageMs.push(performance.now() - start);
      await sleep(REFRESH_MS);
    }
  }

  async api<Json>(path: string, body?: object): Promise<Json> {
    const headers = { authorization: `Bearer ${this.code}`, 'content-type': 'application/json' };
    const request = { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) };
    const response = await fetch(`${this.url}/api/${path}`, request);
    if (!response.ok) throw new Error(`${response.url} gave ${response.status}: ${await response.text()}`);
    return (await response.json()) as Json;
  }
}

const mebibytes = (pid: number | string, file: string, field: string): number =>
  Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(readFileSync(`/proc/${pid}/${file}`, 'utf8'))?.[1] ?? 0) / 1024;

/** With all its compilers and solutions. Shared pages count once. */
function familyMiB(pid: number | string): number {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + familyMiB(child), mebibytes(pid, 'smaps_rollup', 'Pss'));
  } catch {
    // It ended while it was being read.
    return 0;
  }
}

export const serving: Benchmark = async (bench) => {
  const names = Array.from({ length: STUDENTS }, (_, seat) => `Student ${seat + 1}`);
  const roster = bench.write('class.txt', names.join('\n'));
  const args = [
    'serve',
    'day',
    '--roster',
    roster,
    '--port',
    '0',
    '--json',
    '--problems',
    ...Object.keys(WRONG_SOLUTIONS),
  ];
  const server = execa(process.execPath, [ownFile('dist/main.js'), ...args], { cwd: bench.folder, reject: false });
  const stopper = new AbortController();
  try {
    const firstLine = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const { url } = JSON.parse(firstLine.value as string) as { url: string };
    const codes = new Map(parse(readFileSync(join(bench.folder, 'day/codes.csv'))) as [string, string][]);
    const students = names.map((name, seat) => new Student(url, codes.get(name)!, seat));
    const coach = new Student(url, codes.get('coach')!, 0);
    const verdicts = new Map<number, string | null>();
    let peakMiB = 0;
    let seconds = 0;

    const start = performance.now();
    const watch = async (): Promise<void> => {
      while (performance.now() - start < SENDING_MS + REFRESH_MS || [...verdicts.values()].includes(null)) {
        await sleep(500);
        peakMiB = Math.max(peakMiB, familyMiB(server.pid!));
        const all = await coach.api<{ submissions: { id: number; verdict: string | null }[] }>('submissions');
        for (const { id, verdict } of all.submissions) verdicts.set(id, verdict);
      }
      seconds = (performance.now() - start) / 1000;
      stopper.abort();
    };
    await Promise.all([watch(), ...students.flatMap((one) => [one.submitAll(), one.browse(stopper.signal)])]);

    const sent = students.flatMap((one) => one.sent);
    const lost = sent.filter(({ id, isRight }) => verdicts.get(id) !== (isRight ? 'AC' : 'WA'));
    const pageMs = students.flatMap((one) => one.pageMs).sort((one, other) => one - other);
    const serverMiB = mebibytes(server.pid!, 'status', 'VmHWM');
    return [
      {
        name: 'Submissions lost or misjudged',
        measured: `of ${sent.length}`,
        value: lost.length,
        target: { atMost: 0 },
      },
      {
        name: 'A page at the 95th percentile, ms',
        measured: `${pageMs.length} pages`,
        value: pageMs[Math.floor(0.95 * pageMs.length)]!,
        target: { atMost: 200 },
      },
      { name: "The server's peak memory, MiB", measured: '', value: serverMiB, target: { atMost: 500 } },
      { name: 'The same with its compilers and solutions', measured: 'read twice a second', value: peakMiB },
      { name: 'Seconds from the first submission to the last verdict', measured: '', value: seconds },
    ];
  } finally {
    stopper.abort();
    server.kill('SIGINT');
    await server;
  }
};
