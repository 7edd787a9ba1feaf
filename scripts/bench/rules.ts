/** What each rule of the shape language costs, on an input of a million values. */
import { ShapeFile } from '../../checker/packages/shape/shape-file.js';
import { inTurns, ratio, type Bench, type Benchmark, type BenchFigure } from './harness.js';

const VALUES = 1_000_000;
const ROUNDS = 3;

/** What follows the line of n, and n for so many values. The rule stands between « and », and what takes its place between ‹ and ›. */
type Ruled = readonly [shape: string, sizeFor: (values: number) => number];

const list = (rest: string): Ruled => [`a[n]:${rest}`, (values) => values];
const pairs = (rest: string): Ruled => [`${rest}`, (values) => values / 2];
const square = (rest: string): Ruled => [`${rest}`, (values) => Math.round(Math.sqrt(values))];
const graph = (rule: string): Ruled => [`graph n/2 n ${rule} { u v }`, (values) => values / 2];

const RULED: Readonly<Record<string, Ruled>> = {
  'distinct list': list('1..10^9 «distinct»'),
  permutation: list('1..n «distinct»'),
  'sorted list': list('1..10^9 «sorted»'),
  'increasing list': list('1..10^9 «increasing»'),
  'fixed total': list('0..10^9\n«require total(a) == 100 * n»'),
  'count in a list': list('0..9\n«require count(a, 0) == 1»'),
  'equal values': list('0..10^9\n«require a == a[1]»'),
  'falling values': list('0..10^9\n«require a < previous(a)»'),
  'primes up to 10^6': list('2..10^6\n«require prime(a)»'),
  'primes up to 10^9': list('2..10^9\n«require prime(a)»'),
  'list with no count': ['a[«n..»n]:1..10^9', (values) => values],
  independent: ['repeat n { a[20]:0..2^30-1 «independent» }', (values) => values / 20],
  'distinct column': pairs('repeat n { x:1..10^9 «distinct» y:1..10^9 }'),
  'increasing column': pairs('repeat n { x:1..10^9 «increasing» y:1..10^9 }'),
  'total of a column': pairs('repeat n { x:1..10^9 y:1..10^9 }\n«require total(x) == 100 * n»'),
  'distinct rows': pairs('repeat n «distinct» { x:1..10^9 y:1..10^9 }'),
  'pairs along a line': pairs('«line {» repeat n { x:1..10^9 y:1..10^9 } «}»'),
  disjoint: pairs('repeat n «disjoint» { l:1..10^9 r:l..10^9 }'),
  'intervals in order': pairs('repeat n {\nl:1..10^9 r:l..10^9\n«require l > previous(r)»\n}'),
  convex: pairs('repeat n «convex» { x:-10^9..10^9 y:-10^9..10^9 }'),
  stack: pairs(
    '«let size = 0»\nrepeat n {\neither {\n{\n"1" x:1..10^9\n«size += 1»\n}\n{\n"2" x:1..10^9\n«require size > 0\nsize -= 1»\n}\n}\n}',
  ),
  pattern: ['repeat n { t:«/[0-2][0-9]:[0-5][0-9]/»‹[0-9:]{5}› }', (values) => values],
  balanced: ['s:[()]{2*n} «balanced»', (values) => values / 2],
  'count in a grid': square('repeat n { row:[.#S]{n} }\n«require count(row, "S") == 1»'),
  symmetric: square('repeat n «symmetric» { a[n]:0..10^9 }'),
  antisymmetric: square('repeat n «antisymmetric» { a[n]:-10^9..10^9 }'),
  'v == u + 1': pairs('tree n {\nu v\n«require v == u + 1»\n}'),
  path: pairs('tree n «path» { u v }'),
  simple: graph('«simple»'),
  connected: graph('«connected»'),
  acyclic: graph('directed «acyclic»'),
  bipartite: graph('«bipartite»'),
};

/** A new process times the drawing, the writing and the reading by itself. Start-up would hide what a rule costs. */
async function timer(bench: Bench): Promise<(shape: string, size: number) => Promise<number>> {
  const text = `import { Random } from '../../problem/random.js';
    import { Shape } from '../../problem/shape/shape.js';
    import { drawInput } from './draw.js';
    const shape = new Shape(JSON.parse(process.argv[2]));
    const onRetreat = ({ source }) => { throw new Error('a smaller input was drawn, because of ' + source); };
    const start = performance.now();
    const frame = drawInput(shape, new Random(1), { size: Infinity, structure: 'random', isFull: true, onRetreat });
    shape.read(new TextDecoder().decode(shape.write(frame)));
    console.log(performance.now() - start);`;
  const script = await bench.script('generators/shape', text);
  return async (shape, size) =>
    Number(await script(JSON.stringify(new ShapeFile('bench', `n:${size}\n${shape}`).spec)));
}

export const rules: Benchmark = async (bench) => {
  const msOf = await timer(bench);
  const figures: BenchFigure[] = [];
  const growths: { name: string; large: number; small: number }[] = [];
  for (const [name, [shape, sizeFor]] of Object.entries(RULED)) {
    const [ruled, free] = [shape.replace(/[«»]|‹.*›/g, ''), shape.replace(/«[^»]*»|[‹›]/g, '')];
    const { large, plain, small } = await inTurns(
      {
        large: () => msOf(ruled, sizeFor(VALUES)),
        plain: () => msOf(free, sizeFor(VALUES)),
        small: () => msOf(ruled, sizeFor(VALUES / 10)),
      },
      ROUNDS,
    );
    figures.push({
      name: `Drawing and validating 10^6 values, against no rule: ${name}`,
      ...ratio(large, plain),
      target: { atMost: 3 },
    });
    growths.push({ name, large, small });
  }
  const { name, large, small } = growths.reduce((worst, own) =>
    own.large / own.small > worst.large / worst.small ? own : worst,
  );
  return [
    ...figures,
    {
      name: `Ten times the values, under the rule that grows most (${name})`,
      ...ratio(large, small),
      target: { atMost: 13 },
    },
  ];
};
