import { execa } from 'execa';
import { findPython } from '../../checker/programs/languages/toolchains.js';
import { formatAmount } from '../../problem/text.js';
import { formatTime } from '../views/figures.js';
import { inTurns, mean, race, wallMs, type Bench, type Benchmark, type BenchFigure } from './harness.js';
import { plainTable } from './table.js';

/** Sparse, nearly sparse and dense games, with one splitting move and with several. */
const OCTAL_CODES = ['0.007', '0.777', '0.6', '0.06', '0.014', '0.04', '0.106', '0.156', '0.644', '0.77', '0.376'];
const OCTAL_HEAPS = 60_000;
const OCTAL_ROUNDS = 15;

const memoised = (parameters: string, options: string, table: string): string => `from functools import cache
@cache
def g(${parameters}):
    seen = ${options}
    mex = 0
    while mex in seen:
        mex += 1
    return mex
print(sum(${table}))`;

const RULES_FILES = [
  {
    name: "Grundy's game to 20,000",
    flags: ['--up-to', '20000'],
    rules: 'export function* moves(n) { for (let a = 1; 2 * a < n; a++) yield { sum: [a, n - a] }; }',
    python: memoised('n', '{g(a) ^ g(n - a) for a in range(1, (n + 1) // 2)}', 'g(n) for n in range(20001)'),
  },
  {
    name: "Wythoff's game to 400",
    flags: ['--heaps', '2', '--up-to', '400'],
    rules: `export function* moves([a, b]) {
      for (let k = 1; k <= a; k++) yield [a - k, b];
      for (let k = 1; k <= b; k++) yield [a, b - k];
      for (let k = 1; k <= Math.min(a, b); k++) yield [a - k, b - k];
    }`,
    python: memoised(
      'a, b',
      '{g(x, b) for x in range(a)} | {g(a, y) for y in range(b)} | {g(a - k, b - k) for k in range(1, min(a, b) + 1)}',
      'g(a, b) for a in range(401) for b in range(401)',
    ),
  },
];

const against = (ours: number, theirs: number): string => `${formatTime(ours)} against ${formatTime(theirs)}`;

async function longPeriod(bench: Bench): Promise<BenchFigure> {
  let values: number[] = [];
  const prove = async (): Promise<void> => {
    const found = await bench.grundy<{ values: number[]; stoppedBy: string }>(['explore', '--octal', '0.16']);
    if (found.stoppedBy !== 'proof') throw new Error('the period of 0.16 was not proved');
    values = found.values;
  };
  const { ours } = await race({ ours: prove }, 3);
  const native = await plainTable(bench, values.length - 1, 2, 'value[1] = 1;');
  let last = '';
  const cpp = await wallMs(async () => (last = await native()));
  if (last !== String(values.at(-1))) throw new Error(`the two tables end in ${values.at(-1)} and ${last}`);
  const name = `Proving 0.16, against the plain C++ table of ${formatAmount(values.length)} heaps`;
  return { name, measured: against(ours, cpp), value: cpp / ours, target: { atLeast: 20 } };
}

/** Each table's CPU time is taken inside a process of its own, as V8 compiles the loop best while there is only one. */
async function slowestOctal(bench: Bench): Promise<BenchFigure> {
  const text = `import { octalTable } from './octal.js';
    const table = octalTable(process.argv[2], ${OCTAL_HEAPS}, { usesSparseSpace: process.argv[3] === 'sparse' });
    const start = process.cpuUsage();
    table.grow(${OCTAL_HEAPS});
    const { user, system } = process.cpuUsage(start);
    console.log((user + system) / 1000);`;
  const script = await bench.script('solutions', text);
  const figures: BenchFigure[] = [];
  for (const code of OCTAL_CODES) {
    const cpuMs = (way: string) => async () => Number(await script(code, way));
    const { sparse, plain } = await inTurns({ sparse: cpuMs('sparse'), plain: cpuMs('plain') }, OCTAL_ROUNDS, mean);
    const name = `The worst of ${OCTAL_CODES.length} octal games, against our plain table`;
    figures.push({
      name,
      measured: `${code}: ${against(sparse, plain)}`,
      value: sparse / plain,
      target: { atMost: 1.2 },
    });
  }
  return figures.reduce((worst, figure) => (figure.value > worst.value ? figure : worst));
}

async function rulesFile(
  bench: Bench,
  { name, flags, rules, python }: (typeof RULES_FILES)[number],
): Promise<BenchFigure> {
  const interpreter = (await findPython())!.path;
  const [rulesPath, pythonPath] = [bench.write('rules.js', rules), bench.write('table.py', python)];
  const sums = new Set<number>();
  const ours = async (): Promise<void> => {
    const { values } = await bench.grundy<{ values: (number | number[])[] }>(['explore', rulesPath, ...flags]);
    sums.add(values.flat().reduce((sum, value) => sum + value));
  };
  const ms = await race(
    { ours, python: async () => sums.add(Number((await execa(interpreter, [pythonPath])).stdout)) },
    3,
  );
  if (sums.size !== 1) throw new Error(`the two tables of ${name} disagree`);
  return {
    name: `${name}, against memoised Python`,
    measured: against(ms.ours, ms.python),
    value: ms.python / ms.ours,
    target: { atLeast: 10 },
  };
}

export const exploring: Benchmark = async (bench) => {
  const figures = [await longPeriod(bench), await slowestOctal(bench)];
  for (const game of RULES_FILES) figures.push(await rulesFile(bench, game));
  return figures;
};
