import { execa } from 'execa';
import { bundleWithShapes } from '../../checker/packages/shape/shape-imports.js';
import { ownFile } from '../../checker/common/own-files.js';
import { ShapeFile } from '../../checker/packages/shape/shape-file.js';
import { mean, median, race, type Bench, type Benchmark, type Figure } from './harness.js';
import { tenTimes } from './judging.js';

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

async function againstTheLoop(bench: Bench): Promise<Figure> {
  const solution = bench.write('leaves.cpp', LEAF_COUNTER);
  await bench.compile(solution, 'leaves');
  const shape = bench.write('contest.shape', `n:2..${VERTICES}\ntree n { u v }\n`);
  const files = 600;
  const loop = `for ((seed = 1; seed <= ${files}; seed++)); do ./generator 10 $seed >in; ./leaves <in >ans; ./leaves <in >out; diff ans out || exit 1; done`;
  const rates = { loop: [] as number[], shape: [] as number[] };
  for (let round = 0; round < ROUNDS.stress; round++) {
    rates.loop.push((1000 * files) / (await race({ loop: () => bench.shell(loop) }, 1)).loop);
    const args = ['stress', shape, solution, '--reference', solution, '--seconds', String(SECONDS)];
    const { runs, seconds } = await bench.grundy<{ runs: number; seconds: number }>(args);
    rates.shape.push(runs / seconds);
  }
  return {
    name: 'Files a second from a shape, against a shell loop',
    measured: `${Math.round(median(rates.shape))} against ${Math.round(median(rates.loop))}`,
    value: median(rates.shape) / median(rates.loop),
    target: { atLeast: 6 },
  };
}

interface Usage {
  readonly wallMs: number;
  readonly cpuMs: number;
}

type Measure<More = unknown> = (vertices: number) => Promise<Usage & More>;

/** `args` gives the command for a number of vertices. */
function wholeCommand(bench: Bench, args: (vertices: number) => string[]): Measure<{ peakMiB: number }> {
  const probe = bench.write(
    'usage.cjs',
    "process.on('exit', () => process.stderr.write(JSON.stringify(process.resourceUsage())));",
  );
  return async (vertices) => {
    const command = ['--require', probe, ownFile('dist/main.js'), ...args(vertices)];
    const { stderr, durationMs } = await execa(process.execPath, command, { cwd: bench.folder, stdout: 'ignore' });
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
    return { wallMs: durationMs, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMiB: maxRSS / 1024 };
  };
}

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
  const program = { name: 'draw', path: ownFile('generators/shape/timed.ts'), text };
  const script = bench.write('draw.cjs', await bundleWithShapes(program, 'cjs'));
  return async (vertices) => JSON.parse((await execa(process.execPath, [script, String(vertices)])).stdout) as Usage;
}

/** Each figure leaves out what a tree of two vertices takes. */
async function timeRows(
  bench: Bench,
  name: string,
  ours: Measure,
  cpp: (vertices: number) => string,
  growth: { small: number; large: number },
): Promise<Figure[]> {
  const cppMs = async (vertices: number): Promise<number> =>
    (await race({ cpp: () => bench.shell(cpp(vertices)) }, 1)).cpp;
  const wallMs = { own: [] as number[], plain: [] as number[] };
  for (let round = 0; round < ROUNDS.drawing; round++) {
    wallMs.own.push((await ours(VERTICES)).wallMs - (await ours(2)).wallMs);
    wallMs.plain.push((await cppMs(VERTICES)) - (await cppMs(2)));
  }
  const [own, plain] = [median(wallMs.own), median(wallMs.plain)];

  // Means, since a median would let the short runs miss the slow spells that every long run meets.
  const cpuMs = { start: [] as number[], small: [] as number[], large: [] as number[] };
  const sizes = { start: 2, ...growth };
  for (let round = 0; round < ROUNDS.growth; round++)
    for (const size of ['start', 'small', 'start', 'small', 'large'] as const)
      cpuMs[size].push((await ours(sizes[size])).cpuMs);
  return [
    {
      name: `${name} a tree of 200,000 vertices, against C++`,
      measured: `${Math.round(own)} ms against ${Math.round(plain)} ms`,
      value: own / plain,
      target: { atMost: 3 },
    },
    tenTimes('vertices', mean(cpuMs.small) - mean(cpuMs.start), mean(cpuMs.large) - mean(cpuMs.start)),
  ];
}

/** What 200,000 vertices need is lost in the garbage of start-up, so memory is compared at larger sizes. */
async function memoryRow(ours: Measure<{ peakMiB: number }>): Promise<Figure> {
  const { peakMiB: startMiB } = await ours(2);
  const someMiB = (await ours(5 * VERTICES)).peakMiB - startMiB;
  const manyMiB = (await ours(10 * VERTICES)).peakMiB - startMiB;
  return {
    name: 'Its memory for 2,000,000 vertices, against half as many',
    measured: `${Math.round(manyMiB)} MiB against ${Math.round(someMiB)} MiB`,
    value: manyMiB / someMiB,
    target: { atMost: 2.6 },
  };
}

export const shapes: Benchmark = async (bench) => {
  const shape = bench.write('tree.shape', TREE_SHAPE);
  await Promise.all([
    bench.compile(bench.write('generator.cpp', GENERATOR), 'generator'),
    bench.compile(bench.write('validator.cpp', VALIDATOR), 'validator'),
  ]);
  for (const vertices of [2, VERTICES, 5 * VERTICES, 10 * VERTICES, VALIDATED.small, VALIDATED.large])
    await bench.shell(`./generator ${vertices} 1 >${vertices}.in`);
  const drawing = wholeCommand(bench, (vertices) => [
    'generate',
    shape,
    '--size',
    String(vertices),
    '--family',
    'random',
  ]);
  const validating = wholeCommand(bench, (vertices) => ['validate', shape, `${vertices}.in`]);
  const drawn = { small: VERTICES, large: 10 * VERTICES };
  return [
    await againstTheLoop(bench),
    ...(await timeRows(
      bench,
      'Drawing',
      await drawingAlone(bench, shape),
      (vertices) => `./generator ${vertices} 1 >/dev/null`,
      drawn,
    )),
    await memoryRow(drawing),
    ...(await timeRows(bench, 'Validating', validating, (vertices) => `./validator <${vertices}.in`, VALIDATED)),
    await memoryRow(validating),
  ];
};
