import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { subtasksUpTo, type PackageInputs } from '../../checker/judging/package.js';
import { newInputsOf } from '../../scripts/serve/new-inputs.js';
import { eventually, RIGHT, serve, sumPackage, WRONG } from '../support/contest.js';
import { testWith } from '../support/programs.js';
import { sharedWorkspace } from '../support/workspace.js';

const test = testWith('python3', 'bwrap');
const workspace = sharedWorkspace(1);
type Server = Awaited<ReturnType<typeof serve>>;

const SECRET = /4711|4700|4722/;
const validator = (bounds: string) => ({
  'input_validators/check.py': `import re, sys
text = sys.stdin.read()
fits = re.fullmatch(r'(0|-?[1-9]\\d*) (0|-?[1-9]\\d*)\\n', text) and all(${bounds} for x in map(int, text.split()))
sys.exit(42 if fits else 43)\n`,
});
const failingIf = (condition: string, how = 'print(a, b)') =>
  `import sys\na, b = map(int, input().split())\nif ${condition}: ${how}\nelse: print(a + b)\n`;

/** The feedback once it is final, with all that the API and the page showed on the way. */
async function watch({ api, url, codes }: Server, id: number) {
  const body = new URLSearchParams({ code: codes.ada! });
  const [cookie] = (await fetch(`${url}/sign-in`, { method: 'POST', body, redirect: 'manual' })).headers.getSetCookie();
  let seen = '';
  return eventually(async () => {
    const { submittedAt, ...feedback } = await api('ada', `submissions/${id}`);
    const page = await (await fetch(`${url}/submissions/${id}`, { headers: { cookie: cookie! } })).text();
    seen += JSON.stringify(feedback) + page.slice(page.indexOf('<main'), page.indexOf('<h2>The code'));
    expect(submittedAt && feedback.verdict && !feedback.searching && feedback.counterexample?.isFinal !== false).toBe(
      true,
    );
    return { ...feedback, seen };
  });
}
const tried = async (server: Server, source: string, problem = 'sum') =>
  watch(server, (await server.submit('ada', source, 'mine.py', problem)).id);

test('a secret test is shown only to the coach, after the end, or if the coach says so', async () => {
  await using server = await serve(['ada'], ['--problems', sumPackage()]);
  const crash = await tried(server, failingIf('b < 0', 'sys.exit(f"{a} {b}")'));
  expect(crash).toMatchObject({
    verdict: 'RE',
    message: '',
    counterexample: null,
    seen: expect.stringContaining('secret test'),
  });
  expect(crash.seen).not.toMatch(SECRET);
  expect(await tried(server, 'print(0)')).toMatchObject({ counterexample: { input: '1 2\n', expected: '3\n' } });

  const inputFor = async (name: string) => (await server.judged(name, crash.id)).counterexample?.input;
  expect(await inputFor('coach')).toBe('4711 -11\n');
  await server.set({ showsSecretTests: true });
  expect(await inputFor('ada')).toBe('4711 -11\n');
  await server.set({ showsSecretTests: false, endsAt: new Date().toISOString() });
  expect(await inputFor('ada')).toBe('4711 -11\n');
  await server.set({ endsAt: null });
  expect(await inputFor('ada')).toBeUndefined();
  expect((await server.stop()).stderr).toContain('can only be a sample');
});

for (const [kind, more] of Object.entries({
  'a validator': validator('abs(x) <= 10**6'),
  'a shape': { 'generators/input.shape': 'a:-10^6..10^6 b:-10^6..10^6\n' },
}))
  test(`with ${kind}, other counterexamples are shown, and no near copy of a test`, async () => {
    await using server = await serve(['ada'], ['--problems', sumPackage(more)]);
    const usual = await tried(server, WRONG);
    expect(usual.counterexample.input).toMatch(/^(0 -1|-1 0|1 -1)\n$/);
    const picky = await tried(server, failingIf('a % 4711 == 0 < a < 9000'));
    expect(picky).toMatchObject({ verdict: 'WA', counterexample: null });
    expect(usual.seen + picky.seen).not.toMatch(SECRET);
  });

test("where the validator sets no limit, new inputs do not give away the tests' largest values", async () => {
  const problem = await workspace.problem(sumPackage(validator('True')));
  const { source } = (await newInputsOf(workspace.runner, problem)) as PackageInputs;
  const drawn = await Promise.all(Array.from({ length: 12 }, (_, index) => source!.largest!('secret', 0, index)));
  const values = drawn.flatMap((input) => Buffer.from(input!).toString().trim().split(' ').map(Number));
  expect([Math.min(...values) >= -10, Math.max(...values)]).toEqual([true, 1000]);
});

test('a solution cannot carry a secret test into a later run', async () => {
  await using server = await serve(['ada'], ['--problems', sumPackage(validator('abs(x) <= 10**6'))]);
  const source = `import os
line = input()
for path in ['notes', '/tmp/notes', os.path.dirname(__file__) + '/notes']:
    try:
        with open(path, 'a') as notes: notes.write(line + ' ')
        if '-' in line: print(open(path).read())
    except OSError: pass
print(sum(map(int, line.split())))\n`;
  const { counterexample, seen } = await tried(server, source);
  expect(counterexample.actual).toContain(counterexample.input.trim());
  expect(seen).not.toMatch(SECRET);
});

test('a stored result that has only the secret counterexample gets an open one', async () => {
  const problems = ['--problems', sumPackage(validator('abs(x) <= 10**6'))];
  const first = await serve(['ada'], problems);
  const { id, counterexample } = await tried(first, WRONG);
  await tried(first, RIGHT);
  await first.stop();
  const results = join(first.folder, '.results');
  const open = readdirSync(results).filter((name) => name.includes('-open'));
  expect(open).toHaveLength(1);
  rmSync(join(results, open[0]!));
  await using second = await serve(['ada'], problems, first.folder);
  expect(await watch(second, id)).toMatchObject({ counterexample, seen: expect.not.stringMatching(SECRET) });
});

test("a lookup table learns none of a game's tests", async () => {
  await using server = await serve(['ada'], ['--problems', 'nim', 'sticks', '--subtask', 'tiny']);
  const inputsOf = async (id: string) => {
    const problem = await workspace.problem(id);
    const tests = await problem.tests.list(subtasksUpTo(problem).slice(0, 1));
    expect(tests.some(({ isSample }) => !isSample)).toBe(true);
    return tests.filter(({ isSample }) => !isSample).map((one) => Buffer.from(one.load().input).toString());
  };
  const secrets = await inputsOf('nim');
  // The search's own smallest and edge cases make the same files as some of the tests.
  const picky = `import sys
text = sys.stdin.read()
assert text not in ${JSON.stringify(secrets)}
from functools import lru_cache
@lru_cache(None)
def win(heaps, play):
    if not any(heaps): return play == 'MISERE'
    after = (heaps[:i] + (left,) + heaps[i + 1:] for i, heap in enumerate(heaps) for left in range(heap))
    return next((one for one in after if not win(one, play)), None)
for line in text.splitlines()[1:]:
    play, _, *heaps = line.split()
    move = win(tuple(map(int, heaps)), play)
    print(*(['WINNING', *move] if move else ['LOSING']))`;
  expect(await tried(server, picky, 'nim')).toMatchObject({ verdict: 'RE', message: '', counterexample: null });
  const table: Record<string, string> = {};
  for (let round = 0; round < 2; round++) {
    const source = `import sys\nprint(${JSON.stringify(table)}[sys.stdin.read()])`;
    const { score, counterexample } = await tried(server, source, 'nim');
    expect(score).toBe(0);
    expect(secrets).not.toContain(counterexample.input);
    table[counterexample.input] = counterexample.expected;
  }
  const { counterexample } = await tried(server, 'print("1 1 1", flush=True)', 'sticks');
  expect(counterexample.explanation).toContain('Transcript');
  expect(await inputsOf('sticks')).not.toContain(counterexample.input);
});
