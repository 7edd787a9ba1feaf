import { ShapeFile } from '../../checker/packages/shape/shape-file.js';
import {
  inTurns,
  mean,
  ratio,
  tenTimes,
  wallMs,
  type Bench,
  type Benchmark,
  type BenchFigure,
  type Usage,
} from './harness.js';

const VERTICES = 200_000;
/** Start-up takes longer than the work on `VERTICES`, so validating is measured up to the largest file that it takes. */
const VALIDATED = { small: 400_000, large: 4_000_000 };
/** As long as `stress` searches by default, since it spends a fixed time on inputs at the limits. */
const SECONDS = 10;
const ROUNDS = { stress: 3, drawing: 15, growth: 9 };

const TREE_SHAPE = `n:2..${VALIDATED.large}\ntree n { u v }\n`;
const HEADERS =
  '#include <algorithm>\n#include <cstdio>\n#include <cstdlib>\n#include <numeric>\n#include <random>\n#include <vector>\n';

/** A random tree with shuffled labels. */
const GENERATOR = `${HEADERS}int main(int, char** argv) {
  int n = atoi(argv[1]);
  std::mt19937 random(atoi(argv[2]));
  std::vector<int> label(n);
  std::iota(label.begin(), label.end(), 1);
  std::shuffle(label.begin(), label.end(), random);
  printf("%d\\n", n);
  for (int vertex = 1; vertex < n; vertex++) printf("%d %d\\n", label[random() % vertex], label[vertex]);
}`;

const VALIDATOR = `${HEADERS}int main() {
  int n, u, v;
  if (scanf("%d", &n) != 1 || n < 2 || n > ${VALIDATED.large}) return 1;
  std::vector<int> parent(n + 1);
  std::iota(parent.begin(), parent.end(), 0);
  auto root = [&](int vertex) { while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]]; return vertex; };
  for (int edge = 1; edge < n; edge++) {
    if (scanf("%d %d", &u, &v) != 2 || std::min(u, v) < 1 || std::max(u, v) > n || root(u) == root(v)) return 1;
    parent[root(u)] = root(v);
  }
}`;

const LEAF_COUNTER = `#include <iostream>
#include <vector>
int main() {
  int n, end, leaves = 0;
  std::cin >> n;
  std::vector<int> degree(n + 1);
  while (std::cin >> end) degree[end]++;
  for (int own : degree) leaves += own == 1;
  std::cout << leaves << "\\n";
}`;

async function againstTheLoop(bench: Bench): Promise<BenchFigure> {
  const solution = bench.write('leaves.cpp', LEAF_COUNTER);
  await bench.compile(solution, 'leaves');
  const shape = bench.write('contest.shape', `n:2..${VERTICES}\ntree n { u v }\n`);
  const rates = await inTurns(
    {
      loop: () => bench.loopRate(600, './generator 10', './leaves'),
      shape: () => bench.stressRate([shape, solution, '--reference', solution], SECONDS),
    },
    ROUNDS.stress,
  );
  const name = 'Files a second from a shape, against a shell loop';
  return { name, ...ratio(rates.shape, rates.loop, ''), target: { atLeast: 6 } };
}

type Times = Pick<Usage, 'wallMs' | 'cpuMs'>;
type Measure<Result = Times> = (vertices: number) => Promise<Result>;

/** Start-up varies by more than drawing takes, so a new process times the drawing and the writing by itself. */
async function drawingAlone(bench: Bench, shapePath: string): Promise<Measure> {
  const text = `import { Random } from '../../problem/random.js';
    import { Shape } from '../../problem/shape/shape.js';
    import { drawInput } from './draw.js';
    const shape = new Shape(${JSON.stringify(ShapeFile.read(shapePath).whole.spec)});
    const [size, startMs, start] = [Number(process.argv[2]), performance.now(), process.cpuUsage()];
    const input = shape.write(drawInput(shape, new Random(1), { size, structure: 'random', isFull: true }));
    const [wallMs, { user, system }] = [performance.now() - startMs, process.cpuUsage(start)];
    if (parseInt(Buffer.from(input.subarray(0, 9)).toString()) !== size) throw new Error('another size was drawn');
    console.log(JSON.stringify({ wallMs, cpuMs: (user + system) / 1000 }));`;
  const script = await bench.script('generators/shape', text);
  return async (vertices) => JSON.parse(await script(String(vertices))) as Times;
}

/** Each figure leaves out what a tree of two vertices takes. */
async function timeRows(
  bench: Bench,
  name: string,
  ours: Measure,
  cpp: (vertices: number) => string,
  growth: { small: number; large: number },
): Promise<BenchFigure[]> {
  const cppMs = (vertices: number): Promise<number> => wallMs(() => bench.shell(cpp(vertices)));
  const { own, plain } = await inTurns(
    {
      own: async () => (await ours(VERTICES)).wallMs - (await ours(2)).wallMs,
      plain: async () => (await cppMs(VERTICES)) - (await cppMs(2)),
    },
    ROUNDS.drawing,
  );

  // Means, since a median would let the short runs miss the slow spells that every long run meets.
  const cpuMs = { start: [] as number[], small: [] as number[], large: [] as number[] };
  const sizes = { start: 2, ...growth };
  for (let round = 0; round < ROUNDS.growth; round++)
    for (const size of ['start', 'small', 'start', 'small', 'large'] as const)
      cpuMs[size].push((await ours(sizes[size])).cpuMs);
  return [
    { name: `${name} a tree of 200,000 vertices, against C++`, ...ratio(own, plain), target: { atMost: 3 } },
    tenTimes('vertices', mean(cpuMs.small) - mean(cpuMs.start), mean(cpuMs.large) - mean(cpuMs.start)),
  ];
}

/** What 200,000 vertices need is lost in the garbage of start-up, so memory is compared at larger sizes. */
async function memoryRow(ours: Measure<Usage>): Promise<BenchFigure> {
  const { peakMiB: startMiB } = await ours(2);
  const someMiB = (await ours(5 * VERTICES)).peakMiB - startMiB;
  const manyMiB = (await ours(10 * VERTICES)).peakMiB - startMiB;
  const name = 'Its memory for 2,000,000 vertices, against half as many';
  return { name, ...ratio(manyMiB, someMiB, ' MiB'), target: { atMost: 2.6 } };
}

export const shapes: Benchmark = async (bench) => {
  const shape = bench.write('tree.shape', TREE_SHAPE);
  await Promise.all([
    bench.compile(bench.write('generator.cpp', GENERATOR), 'generator'),
    bench.compile(bench.write('validator.cpp', VALIDATOR), 'validator'),
  ]);
  for (const vertices of [2, VERTICES, 5 * VERTICES, 10 * VERTICES, VALIDATED.small, VALIDATED.large])
    await bench.shell(`./generator ${vertices} 1 >${vertices}.in`);
  const drawing: Measure<Usage> = (size) => bench.run(['generate', shape, '--size', `${size}`, '--family', 'random']);
  const validating: Measure<Usage> = (vertices) => bench.run(['validate', shape, `${vertices}.in`]);
  const drawn = { small: VERTICES, large: 10 * VERTICES };
  const drawnInCpp = (vertices: number): string => `./generator ${vertices} 1 >/dev/null`;
  return [
    await againstTheLoop(bench),
    ...(await timeRows(bench, 'Drawing', await drawingAlone(bench, shape), drawnInCpp, drawn)),
    await memoryRow(drawing),
    ...(await timeRows(bench, 'Validating', validating, (vertices) => `./validator <${vertices}.in`, VALIDATED)),
    await memoryRow(validating),
  ];
};
