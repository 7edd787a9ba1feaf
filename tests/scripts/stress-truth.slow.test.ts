/** A counterexample is real, and a pass means something. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect } from 'vitest';
import { grundy, grundyJson } from '../support/cli.js';
import { folderWith } from '../support/files.js';
import { testWith } from '../support/programs.js';

const test = testWith('python3');
const LIST = 'n = int(input()); a = list(map(int, input().split()))\n';
const SUM = `${LIST}print(sum(a))`;
const generator = (body: string) => `import random, sys\nrandom.seed(int(sys.argv[-1]))\n${body}`;
const FROM_GENERATOR = ['stress', 'mine.py', '--generator', 'gen.py', '--reference', 'ref.py'];
const FROM_SHAPE = ['stress', 'in.shape', 'mine.py', '--reference', 'ref.py'];
const problem = (changes: Record<string, string> = {}) => ({
  cwd: folderWith({
    'in.shape': 'n:1..50\na[n]:1..100',
    'gen.py': generator('n = random.randint(5, 9)\nprint(n)\nprint(*random.choices(range(1, 61), k=n))'),
    'mine.py': SUM,
    'ref.py': SUM,
    ...changes,
  }),
});

describe('a promise that the guess cannot see', () => {
  const promises = {
    'a walk that never goes below its start': {
      gen: `s = ''
for _ in range(random.randint(5, 9)):
    at = random.randint(0, len(s)); s = s[:at] + 'UD' + s[at:]
print(s)`,
      ref: "s = input(); print(s.count('UD'))",
      mine: "s = input(); print(min(4, s.count('DU') + 1 + 9 * (s.count('U') != s.count('D'))))",
    },
    'a sum that is a multiple of 100': {
      gen: `n = random.randint(4, 8); a = random.choices(range(1, 100), k=n - 1); a.append(100 - sum(a) % 100); random.shuffle(a)
print(n); print(*a)`,
      ref: `${LIST}print(sum(a) // 100)`,
      mine: `${LIST}print((sum(a) + 99) // 100 + (a[0] > 85))`,
    },
    'a count that is a multiple of three': {
      gen: 'n = random.choice([9, 12, 15]); print(n); print(*random.choices(range(1, 61), k=n))',
      ref: `${LIST}print(sum(sorted(a)[::3]))`,
      mine: `${LIST}print(sum(sorted(a)[-3::-3]) + (a[0] > 50 and a[1] > 10))`,
    },
  };
  for (const [name, { gen, ref, mine }] of Object.entries(promises))
    test(`with ${name}, the input is the generator's own, and its command makes it again`, async () => {
      const place = problem({ 'gen.py': generator(gen), 'ref.py': ref, 'mine.py': mine });
      const { counterexample } = await grundyJson(FROM_GENERATOR, place);
      expect(counterexample).toMatchObject({ shrinkage: 'more-seeds', novelties: [] });
      expect(counterexample.missedRule.byGuess).toBeGreaterThan(counterexample.missedRule.byGenerator);
      const again = await execa('sh', ['-c', `python3 ${counterexample.generatorCommand}`], place);
      expect(`${again.stdout}\n`).toBe(counterexample.input);
    });

  const corners = {
    'a positive value': {
      values: '[random.randint(1, 30), *random.choices(range(-30, 31), k=n - 1)]',
      keeps: (values: number[]) => values.some((value) => value > 0),
      ref: 'sum(x for x in a if x > 0) or max(a)',
      mine: 'sum(x for x in a if x > 0) + (a[-1] < -24)',
    },
    'no zero': {
      values: '[random.randint(1, 90) * random.choice([-1, 1]) for _ in range(n)]',
      keeps: (values: number[]) => !values.includes(0),
      ref: 'sum(x > 0 for x in a)',
      mine: 'sum(x >= 0 for x in a) + (a[-1] < -70)',
    },
    'two different values': {
      values: '[5, 6, *random.choices(range(1, 61), k=n - 2)]',
      keeps: (values: number[]) => new Set(values).size > 1 || values.length < 3,
      ref: 'max(a)',
      mine: 'max(a) + (len(a) > 2 and a[-1] > 50) + (len(a) > 2 and len(set(a)) == 1)',
    },
  };
  for (const [name, { values, keeps, ref, mine }] of Object.entries(corners))
    test(`where the generator always has ${name}, so has the shrunk input`, async () => {
      const gen = generator(`n = random.randint(3, 8); a = ${values}; random.shuffle(a); print(n); print(*a)`);
      const place = problem({ 'gen.py': gen, 'ref.py': `${LIST}print(${ref})`, 'mine.py': `${LIST}print(${mine})` });
      const { counterexample } = await grundyJson(FROM_GENERATOR, place);
      expect(counterexample.shrinkage).toBe('guessed');
      expect(counterexample.input.split('\n')[1].split(' ').map(Number)).toSatisfy(keeps);
    });

  test('shrinking stops above a count at which the programs always differ, and asks about the rest', async () => {
    const gap = (values: string, none: number) =>
      `${LIST}a = sorted(${values}); print(min([y - x for x, y in zip(a, a[1:])] + [${none}]))`;
    const { stdout } = await grundy(FROM_GENERATOR, problem({ 'ref.py': gap('a', 999), 'mine.py': gap('set(a)', 99) }));
    expect(stdout).toMatch(
      /Does the statement allow this input\?[^]*n is 2; the examples had 5 to 9\n\nInput\n {2}2\n/,
    );
    expect(stdout).toMatch(/before it was shrunk, with:\n {2}gen\.py \d+\n/);
  });
});

test("a generator's balanced brackets stay balanced while they shrink", async () => {
  const gen = `s = ''
for _ in range(random.randint(6, 12)):
    at = random.randint(0, len(s)); s = s[:at] + '()' + s[at:]
print(s)`;
  const [ref, mine] = ["print(input().count('()'))", "print(min(4, input().count('()')))"];
  const place = problem({ 'gen.py': generator(gen), 'ref.py': ref, 'mine.py': mine });
  const { counterexample } = await grundyJson(FROM_GENERATOR, place);
  expect(counterexample).toMatchObject({ shrinkage: 'guessed', input: '()()()()()\n' });
});

describe('a promise that the guess can see', () => {
  const promises = {
    'a symmetric matrix': {
      gen: `n = random.randint(4, 6); a = [random.choices(range(1, 30), k=n) for _ in range(n)]
print(n)
for i in range(n): print(*(a[min(i, j)][max(i, j)] for j in range(n)))`,
      ref: 'a = [list(map(int, input().split())) for _ in range(int(input()))]; print(max(map(sum, a)))',
      mine: 'a = [list(map(int, input().split())) for _ in range(int(input()))]; print(min(115, max(map(sum, zip(*a)))))',
      shape: 'repeat n symmetric',
    },
    'a fixed sum': {
      gen: `n = random.randint(4, 8); cuts = [0, *sorted(random.sample(range(1, 100), n - 1)), 100]
print(n); print(*(y - x for x, y in zip(cuts, cuts[1:])))`,
      ref: `${LIST}print(sum(a) - max(a))`,
      mine: `${LIST}print(100 - min(55, max(a)))`,
      shape: 'require total(a) == 100',
    },
  };
  for (const [name, { gen, ref, mine, shape }] of Object.entries(promises))
    test(`with ${name}, the input is shrunk, and keeps it`, async () => {
      const place = problem({ 'gen.py': generator(gen), 'ref.py': ref, 'mine.py': mine });
      expect((await grundy(['shape', '--generator', 'gen.py'], place)).stdout).toContain(shape);
      const { counterexample } = await grundyJson(FROM_GENERATOR, place);
      expect(counterexample.shrinkage).toBe('guessed');
      // Without its cap, the solution is right wherever the promise is kept.
      const run = async (source: string) =>
        (await execa('python3', ['-c', source], { input: counterexample.input })).stdout;
      expect(await run(mine.replace(/min\(\d+,/, 'min(999,'))).toBe(await run(ref));
    });
});

describe('a validator that refuses nearly every drawn input', () => {
  const distance =
    'h, w = map(int, input().split()); s = "".join(input() for _ in range(h))\na, b = s.index("S"), s.index("G"); d = abs(a // w - b // w) + abs(a % w - b % w)\n';
  const maze = {
    'in.shape': 'h:2..1000 w:2..1000\nrepeat h { row:[.#SG]{w} }',
    'val.py': 'import sys\ns = sys.stdin.read(); sys.exit(s.count("S") != 1 or s.count("G") != 1)',
    'ref.py': `${distance}print(d)`,
    'mine.py': `${distance}print(min(d, 6))`,
  };

  test('valid inputs are grown until one fails, and the number of jobs makes no difference', async () => {
    const found = [];
    for (const jobs of ['1', '2']) {
      const args = [...FROM_SHAPE, '--validator', 'val.py', '--seconds', '100', '--jobs', jobs];
      found.push((await grundyJson(args, problem(maze))).counterexample.input);
    }
    expect(found[0].replace(/[\d\s.#]/g, '')).toMatch(/^(SG|GS)$/);
    expect(found[1]).toBe(found[0]);
  });
});

test('a grid of 2 by 2 is shrunk to 3 by 1, where that fails too', async () => {
  const grid = 'h, w = map(int, input().split())\n';
  const place = problem({
    'in.shape': 'h:1..50 w:1..50\nrepeat h { a[w]:1..9 }',
    'ref.py': `${grid}print(0)`,
    'mine.py': `${grid}print(int(h > 1 and h + w > 3))`,
    'start.in': '2 2\n1 1\n1 1\n',
  });
  expect((await grundyJson([...FROM_SHAPE, '--input', 'start.in'], place)).counterexample.input).toBe('3 1\n1\n1\n1\n');
});

describe('a saved guess', () => {
  async function guessed(mine: string) {
    const place = problem({
      'mine.py': mine,
      's/1.in': '3\n1 9 4\n',
      's/2.in': '6\n2 2 9 1 5 3\n',
      's/3.in': '4\n8 1 1 7\n',
    });
    await grundy(['shape', 's', '--out', 'in.shape', '--force'], place);
    return place;
  }
  const SEARCH = [...FROM_SHAPE, '--seconds', '3'];

  test('a failure unlike the examples is a question, until the first line is deleted', async () => {
    const place = await guessed(`${LIST}print(sum(a) + (n == 1))`);
    expect((await grundyJson(SEARCH, place)).counterexample.novelties).toEqual(['n is 1; the examples had 3 to 6']);
    const path = join(place.cwd, 'in.shape');
    writeFileSync(path, readFileSync(path, 'utf8').replace(/.*\n/, ''));
    expect((await grundy(SEARCH, place)).stdout).toContain('\nmine.py gets WA on this input');
  });

  test('a failure like the examples comes first, and stays like them', async () => {
    const { counterexample } = await grundyJson(SEARCH, await guessed(`${LIST}print(sum(a) + (n == 1 or a[0] > 5))`));
    expect(counterexample).toMatchObject({ input: '3\n6 1 1\n', novelties: [], shrinkage: 'within-examples' });
  });

  test('a pass says that the shape is a guess', async () => {
    const { stdout, exitCode } = await grundy([...FROM_SHAPE, '--seconds', '0.5'], await guessed(SUM));
    expect({ stdout, exitCode }).toEqual({ stdout: expect.stringContaining('in.shape is a guess'), exitCode: 0 });
  });
});

describe('a search that tested next to nothing exits with 2', () => {
  const SHORT = ['--seconds', '1'];
  for (const [cause, files, command] of [
    [
      'The validator refused',
      { 'val.py': `${LIST}assert a == [1]` },
      [...FROM_SHAPE, ...SHORT, '--validator', 'val.py'],
    ],
    ['Both the solution and the reference printed nothing', { 'mine.py': '', 'ref.py': '' }, [...FROM_SHAPE, ...SHORT]],
    [
      'printed nothing, so nothing was compared',
      { 'mine.py': '', 'ref.py': '', 'x.in': '1\n1\n' },
      [...FROM_SHAPE, '--input', 'x.in'],
    ],
    ['the reference printed nothing for any input', { 'ref.py': 'def moves(n): pass' }, FROM_SHAPE],
    ['printed nothing for any input', { 'ref.py': 'def moves(n): pass' }, FROM_GENERATOR],
    ['The checker accepts any output', { 'check.py': '' }, [...FROM_GENERATOR, ...SHORT, '--checker', 'check.py']],
    [
      'the interactor accepted it',
      { 'mine.py': '', 'talk.py': '' },
      ['stress', 'in.shape', 'mine.py', ...SHORT, '--interactor', 'talk.py'],
    ],
    ['There was time for only 1 input', {}, [...FROM_GENERATOR, '--seconds', '0']],
  ] as const)
    test(cause, async () => {
      expect(await grundyJson([...command], problem(files))).toMatchObject({
        exitCode: 2,
        error: expect.stringContaining(cause),
      });
    });

  test('but a shape with only three inputs earns its pass', async () => {
    const place = problem({ 'in.shape': 'n:1..1\na[n]:1..3' });
    expect(await grundyJson([...FROM_SHAPE, ...SHORT], place)).toMatchObject({ exitCode: 0, distinct: 3 });
  });

  test('and an answer that is sometimes empty is a real answer, in the replay too', async () => {
    const place = problem({ 'ref.py': `${LIST}print(*a[1:])`, 'mine.py': `${LIST}print(*a[1:] or [0])` });
    const { counterexample } = await grundyJson(FROM_SHAPE, place);
    expect(counterexample).toMatchObject({ input: '1\n1\n', expected: '\n' });
    const replay = ['stress', 'mine.py', '--reference', 'ref.py', '--input', counterexample.inputPath];
    expect((await grundy(replay, place)).exitCode).toBe(1);
  });
});

test('one given input is not called a search', async () => {
  const { stdout, exitCode } = await grundy([...FROM_SHAPE, '--input', 'x.in'], problem({ 'x.in': '1\n1\n' }));
  expect({ stdout, exitCode }).toEqual({ stdout: expect.stringContaining('passed x.in. No other input'), exitCode: 0 });
});

test('a helper imports the modules beside it, and is told how to open a file there', async () => {
  const place = problem({
    'ref.py': `import queue, adding\n${LIST}print(adding.total(a))`,
    'adding.py': 'from start import ZERO\ntotal = lambda a: sum(a, ZERO)',
    'start.py': 'ZERO = 0',
    'queue.py': 'raise SystemExit(1)',
    'reads.py': 'open("start.py")',
  });
  expect(await grundy([...FROM_GENERATOR, '--seconds', '1'], place)).toMatchObject({ exitCode: 0 });
  expect((await grundy(FROM_GENERATOR.with(-1, 'reads.py'), place)).stderr).toContain('write the full path');
});
