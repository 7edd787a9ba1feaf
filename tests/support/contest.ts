import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parse } from 'csv-parse/sync';
import { expect, vi } from 'vitest';
import { grundy } from './cli.js';
import { fileWith, folderWith } from './files.js';

/** Adds two numbers. The second test is the first with a negative one. */
export const sumPackage = (more: Record<string, string> = {}) =>
  join(
    folderWith({
      'sum/problem.yaml': 'problem_format_version: 2025-09\nname: Sum\nlimits:\n  time_limit: 1\n',
      'sum/statement/problem.en.md': 'Print $a + b$.\n',
      'sum/solution/solution.en.md': 'The trick is addition.\n',
      'sum/data/sample/1.in': '1 2\n',
      'sum/data/sample/1.ans': '3\n',
      'sum/data/secret/1.in': '4711 -11\n',
      'sum/data/secret/1.ans': '4700\n',
      'sum/submissions/accepted/sum.py': RIGHT,
      ...Object.fromEntries(Object.entries(more).map(([name, text]) => [`sum/${name}`, text])),
    }),
    'sum',
  );

export const RIGHT = 'print(sum(map(int, input().split())))\n';
export const WRONG = 'print(sum(abs(int(x)) for x in input().split()))\n';

export const eventually = <Value>(check: () => Promise<Value>) => vi.waitFor(check, { timeout: 60_000, interval: 50 });

/** A real `grundy serve` on a free port. */
export async function serve(names: string[], args: string[], folder = join(folderWith(), 'day')) {
  const roster = fileWith('class.txt', names.join('\n'));
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const process = grundy(['serve', folder, '--roster', roster, ...port, '--json', ...args]);
  const { value: line } = await createInterface(process.stdout!)[Symbol.asyncIterator]().next();
  const { url, error } = JSON.parse(line);
  expect(error).toBeUndefined();
  const codes: Record<string, string> = Object.fromEntries(
    parse(readFileSync(join(folder, 'codes.csv')), { bom: true }),
  );

  async function api(name: string, path: string, body?: object, method = body ? 'POST' : 'GET') {
    const headers = {
      authorization: `Bearer ${codes[name] ?? name}`,
      ...(body && { 'content-type': 'application/json' }),
    };
    const response = await fetch(`${url}/api/${path}`, { method, headers, body: JSON.stringify(body) });
    return { ...(await response.json()), status: response.status };
  }
  const submit = (name: string, source: string, fileName = 'mine.py', problem = 'sum') =>
    api(name, 'submissions', { problem, fileName, source });
  const judged = (name: string, id: number) =>
    eventually(async () => {
      const submission = await api(name, `submissions/${id}`);
      expect(submission.verdict).toBeTruthy();
      return submission;
    });
  const stop = (signal: NodeJS.Signals = 'SIGINT') => (process.kill(signal), process);
  return {
    url: url as string,
    folder,
    codes,
    api,
    submit,
    judged,
    stop,
    set: (settings: object) => api('coach', 'settings', settings, 'PATCH'),
    [Symbol.asyncDispose]: async () => void (await stop()),
  };
}
