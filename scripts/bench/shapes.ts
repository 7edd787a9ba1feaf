import { execa } from 'execa';
import { ownFile } from '../../checker/own-files.js';
import { mean, median, race, type Bench, type Benchmark, type Figure } from './harness.js';
import { tenTimes } from './judging.js';

const VERTICES = 200_000;
/** Start-up takes longer than the work on `VERTICES`, so growth is measured up to the largest file that `validate` takes. */
const GROWTH = { small: 400_000, large: 4_000_000 };
/** As long as `stress` searches by default, since it spends a fixed time on inputs at the limits. */
const SECONDS = 10;
const ROUNDS = { stress: 3, drawing: 15, growth: 9 };

const TREE_SHAPE = `n:2..${GROWTH.large}\ntree n { u v }\n`;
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
  if (scanf("%d", &n) != 1 || n < 2 || n > ${GROWTH.large}) return 1;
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

/** `command` gives the arguments for a number of vertices. Start-up is the time for two. */
async function againstCpp(
  bench: Bench,
  name: string,
  command: (vertices: number) => string[],
  cpp: (vertices: number) => string,
): Promise<Figure[]> {
  const probe = bench.write(
    'peak.cjs',
    "process.on('exit', () => process.stderr.write(JSON.stringify(process.resourceUsage())));",
  );
  const usageFor = async (vertices: number): Promise<{ cpuMs: number; peakMiB: number }> => {
    const args = ['--require', probe, ownFile('dist/main.js'), ...command(vertices)];
    const { stderr } = await execa(process.execPath, args, { cwd: bench.folder, stdout: 'ignore' });
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
    return { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMiB: maxRSS / 1024 };
  };
  const ours = (vertices: number) => () => usageFor(vertices);
  const theirs = (vertices: number) => () => bench.shell(cpp(vertices));
  const ms = await race(
    { start: ours(2), some: ours(VERTICES), cppStart: theirs(2), cpp: theirs(VERTICES) },
    ROUNDS.drawing,
  );
  const [own, plain] = [ms.some - ms.start, ms.cpp - ms.cppStart];

  // Means, since a median would let the short runs miss the slow spells that every long run meets.
  const cpuMs = { start: [] as number[], small: [] as number[], large: [] as number[] };
  const sizes = { start: 2, ...GROWTH };
  for (let round = 0; round < ROUNDS.growth; round++)
    for (const size of ['start', 'small', 'start', 'small', 'large'] as const)
      cpuMs[size].push((await usageFor(sizes[size])).cpuMs);

  // What 200,000 vertices need is lost in the garbage of start-up, so memory is compared at larger sizes.
  const { peakMiB: startMiB } = await usageFor(2);
  const someMiB = (await usageFor(5 * VERTICES)).peakMiB - startMiB;
  const manyMiB = (await usageFor(10 * VERTICES)).peakMiB - startMiB;
  return [
    {
      name: `${name} a tree of 200,000 vertices, against C++`,
      measured: `${Math.round(own)} ms against ${Math.round(plain)} ms`,
      value: own / plain,
      target: { atMost: 3 },
    },
    tenTimes('vertices', mean(cpuMs.small) - mean(cpuMs.start), mean(cpuMs.large) - mean(cpuMs.start)),
    {
      name: 'Its memory for 2,000,000 vertices, against half as many',
      measured: `${Math.round(manyMiB)} MiB against ${Math.round(someMiB)} MiB`,
      value: manyMiB / someMiB,
      target: { atMost: 2.6 },
    },
  ];
}

export const shapes: Benchmark = async (bench) => {
  const shape = bench.write('tree.shape', TREE_SHAPE);
  await Promise.all([
    bench.compile(bench.write('generator.cpp', GENERATOR), 'generator'),
    bench.compile(bench.write('validator.cpp', VALIDATOR), 'validator'),
  ]);
  for (const vertices of [2, VERTICES, 5 * VERTICES, 10 * VERTICES, GROWTH.small, GROWTH.large])
    await bench.shell(`./generator ${vertices} 1 >${vertices}.in`);
  return [
    await againstTheLoop(bench),
    ...(await againstCpp(
      bench,
      'Drawing',
      (vertices) => ['generate', shape, '--size', String(vertices), '--family', 'random'],
      (vertices) => `./generator ${vertices} 1 >/dev/null`,
    )),
    ...(await againstCpp(
      bench,
      'Validating',
      (vertices) => ['validate', shape, `${vertices}.in`],
      (vertices) => `./validator <${vertices}.in`,
    )),
  ];
};
