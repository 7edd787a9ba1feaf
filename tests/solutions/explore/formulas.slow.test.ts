import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../problem/random.js';
import { compile } from '../../../solutions/explore/formula/expression.js';
import { asGiven, predictor } from '../../../solutions/explore/patterns.js';
import { describeFinding, describeRejected } from '../../../solutions/explore/sentences.js';
import { CONTEST_GAMES } from '../../support/contest-games.js';
import { GAMES, range, surveyed } from '../../support/explore.js';

/** The rules of a game that has these values: a row is a Nim heap of its value, beside two that cancel and give it a move. */
const withValues = (valueOf) => ({
  start: (row, given) => ({ sum: [`${valueOf(row, given)}`, '1', '1'] }),
  moves: (heap) => range(0, heap - 1).map(String),
});

const farBeyond = (parameters = [], random: Random) =>
  parameters.reduce(
    (given, { name }) => ({ ...given, [name]: Math.max(3, ...Object.values(given)) + random.int(0, 40) }),
    {},
  );

test.each(Object.entries(CONTEST_GAMES))('%s gets a formula that is right far outside its table', (_, game) => {
  const { question, lost, value, onlyLosses, start } = game;
  const { pattern } = surveyed(game, question).finding!;
  if (!onlyLosses) expect(pattern.gives).toBe('values');
  const predict = predictor(pattern);
  const random = new Random(5);
  const drawTree = (depth) => range(1, depth > 0 ? random.int(0, 3) : 0).map(() => drawTree(depth - 1));
  const vertices = (tree) => tree.reduce((sum, child) => sum + vertices(child), 1);
  const atRoot = (tree) => predict({ children: tree.map(atRoot), vertices: vertices(tree) });
  for (let turn = 0; turn < 3000; turn++) {
    if (question.form === 'tree') {
      const tree = drawTree(6);
      expect(atRoot(tree)).toBe(value(tree));
      continue;
    }
    const given = farBeyond(question.parameters, random);
    const most = random.pick([5, 9, 100, 3000]);
    const heaps = range(1, question.form ? random.int(1, 14) : (question.heaps ?? 1)).map(
      () => random.int(3, most) - (question.form ? 2 : 0),
    );
    if (question.form && start?.(heaps) === null) continue;
    const result = predict({ ...given, heaps, n: heaps[0], a: heaps[0], b: heaps[1] });
    const isLost = result === (pattern.gives === 'losses' ? 1 : 0);
    expect([heaps, given, isLost]).toEqual([
      heaps,
      given,
      lost(question.form || question.heaps ? heaps : heaps[0], given),
    ]);
  }
});

test('a game that forbids repeats is tried on long lists too, or else gets no conjecture', () => {
  const xor = (list) => list.reduce((all, x) => all ^ x, 0);
  // Remove a number, and win if the XOR of the rest is 0.
  const moves = (list) => (xor(list) === 0 ? [] : list.map((_, at) => list.toSpliced(at, 1).sort((a, b) => a - b)));
  const start = (list) => (new Set(list).size === list.length && xor(list) !== 0 ? list : null);
  const predict = predictor(surveyed({ start, moves }, { form: 'list' }).finding!.pattern);
  const lists = [range(1, 8), range(2, 10), range(3, 14), [1, 2, 4, 8, 16, 32, 64, 128]];
  expect(lists.map((heaps) => predict({ heaps }))).toEqual([2, 1, 2, 0]);

  const short = surveyed({ start: (list) => (list.length > 5 ? null : start(list)), moves }, { form: 'list' });
  expect([short.finding, short.lacksLarger]).toEqual([undefined, true]);
});

const LENGTHS = {
  treblecross: [16, 30, 60, 100, 200, 500, 800, 1000],
  grundy: [16, 50, 110, 200, 260, 1000],
  squares: [16, 20, 50, 100, 1000],
};

test.each(Object.entries(LENGTHS).flatMap(([name, lengths]) => lengths.map((upTo) => [name, upTo])))(
  '%s has no pattern up to %i',
  (name, upTo) => expect(surveyed(GAMES[name], { upTo }).finding).toBeUndefined(),
);

const TABLES = [
  { upTo: 20 },
  { upTo: 300 },
  { heaps: 2, upTo: 6 },
  { upTo: 30, parameters: [{ name: 'k', from: 1, to: 4 }] },
  { form: 'list', heaps: 3, upTo: 4 },
];

test.each(range(0, 99))('table %i of random values has no pattern', (seed) => {
  const valueOf = (row, given) => new Random(seed, JSON.stringify([row, given])).int(0, 1 + (seed % 7));
  expect(surveyed(withValues(valueOf), TABLES[seed % TABLES.length]).finding).toBeUndefined();
});

test.each(range(1, 5))('what is reported for a planted formula is right far outside the table (seed %i)', (seed) => {
  const leaf = fc.constantFrom('n', 'n', 'k', 1, 2, 3, 5);
  const over = (inner) =>
    fc.oneof(
      fc.tuple(fc.constantFrom('add', 'distance', 'xor', 'and', 'gcd'), inner, inner),
      fc.tuple(fc.constantFrom('div', 'mod'), inner, fc.constantFrom('k', 2, 3, ['add', 'k', 1])),
      fc.tuple(fc.constantFrom('ones', 'end_zeros', 'root', 'prime_factors'), inner),
    );
  let reported = 0;
  fc.assert(
    fc.property(over(fc.oneof(over(leaf), over(over(leaf)))), (planted) => {
      const evaluate = compile(planted as never);
      const rules = withValues((n, { k }) => evaluate({ n, k }));
      const { finding } = surveyed(rules, { parameters: [{ name: 'k', from: 1, to: 9 }] });
      if (!finding) return;
      reported++;
      const predict = predictor(finding.pattern);
      const random = new Random(1);
      const far = range(1, 2000).map(() => ({ n: random.anyScale(1, 1_000_000), k: random.anyScale(1, 500) }));
      const wrong = far.find((at) => predict(at) !== asGiven(finding.pattern.gives, evaluate(at)));
      expect([describeFinding(finding), wrong]).toEqual([describeFinding(finding), undefined]);
    }),
    { seed, numRuns: 5, endOnFailure: true },
  );
  expect(reported).toBeGreaterThan(2);
});

const WITH_K = { parameters: [{ name: 'k', from: 1, to: 6 }] };
const withOnes = (length) => ({ heaps: range(1, length).map(() => 1) });

// At the last item, the early pattern and the game differ even in who wins.
test.each([
  ['n', WITH_K, (n) => (n > 3000 ? 7 : n % 3), [{ n: 9000, k: 1 }, 7]],
  ['a parameter', WITH_K, (n, { k }) => (k > 11 ? n % 2 : n % 3), [{ n: 4, k: 13 }, 0]],
  ['a parameter, by far,', WITH_K, (n, { k }) => (k > 100 ? n % 2 : n % 3), [{ n: 4, k: 900 }, 0]],
  ['the length', { form: 'list' }, (list) => (list.length > 13 ? 0 : list[0] % 3), [withOnes(30), 0]],
  ['a heap of a list', { form: 'list' }, (list) => (list[0] > 300 ? 0 : list[0] % 3), [{ heaps: [1000] }, 0]],
  [
    'the width',
    { form: 'tree' },
    (tree) => (tree.length > 14 ? 0 : tree.length),
    [{ children: range(1, 60).fill(0), vertices: 61, height: 1 }, 0],
  ],
  [
    'the tree',
    { form: 'tree' },
    (tree) => (JSON.stringify(tree).length > 36 ? 0 : tree.length),
    [{ children: [0], vertices: 60, height: 59 }, 0],
  ],
])('a pattern that ends when %s is large is not reported', (_, question, valueOf, [far, value]) => {
  // The search may find the true formula, with its end.
  const pattern = surveyed(withValues(valueOf), question).finding?.pattern;
  expect(pattern && predictor(pattern)(far)).toBe(pattern && asGiven(pattern.gives, value));
});

test('a move that needs two large heaps is noticed', () => {
  const moves = ([a, b]) => [...GAMES.upToThree.moves([a, b]), ...(a > 11 && b > 11 ? [[a - 4, b - 4]] : [])];
  const { finding, rejected } = surveyed({ moves }, { heaps: 2, upTo: 8 });
  expect([finding, rejected?.at]).toEqual([undefined, [12, 12]]);
});

test('a row pattern that shows at once is still tried outside the table', () => {
  const moves = (n) => range(Math.max(0, n - 40), n - 1);
  const { finding, rejected } = surveyed({ moves }, { upTo: 30 });
  expect(describeRejected(rejected!)).toContain('g(n) = n. That is false at n = 41');
  expect(finding).toBeUndefined();
});

test('a period that starts late is not believed if the rows that would test it cannot be had', () => {
  // The even rows are won, except 2, 8, 32, 128 and so on.
  const divisors = (n) => range(2, n - 1).filter((divisor) => n % divisor === 0);
  const moves = (n) => (n > 110 ? [undefined] : divisors(n).map((divisor) => n - divisor));
  expect(surveyed({ moves }, { upTo: 100 }).finding?.pattern.period).toBeUndefined();
});
