import { ownFile } from '../../checker/common/own-files.js';
import type { Benchmark, BenchFigure } from './harness.js';

const TENFOLD = { atLeast: 10 };

const PROGRAMS: readonly {
  name: string;
  shape: string;
  source: string;
  pivot?: string;
  target?: BenchFigure['target'];
}[] = [
  { name: 'Union-find with no balancing', shape: 'union', source: 'union', target: TENFOLD },
  { name: 'Quicksort on the first value', shape: 'list', source: 'quicksort', pivot: 'low', target: TENFOLD },
  { name: 'Quicksort on the last value', shape: 'list', source: 'quicksort', pivot: 'high', target: TENFOLD },
  {
    name: 'Quicksort on the middle value',
    shape: 'list',
    source: 'quicksort',
    pivot: '(low+high)/2',
    target: TENFOLD,
  },
  { name: 'A walk to the root from every vertex', shape: 'tree', source: 'walk-up', target: TENFOLD },
  { name: 'Naive substring search', shape: 'words', source: 'substring', target: TENFOLD },
  { name: 'Bellman-Ford with a queue', shape: 'roads', source: 'bellman-ford' },
  { name: 'Dijkstra that keeps old entries', shape: 'roads', source: 'dijkstra' },
  { name: 'A large table cleared for each case', shape: 'cases', source: 'clear-all' },
  { name: 'All neighbours read for each query', shape: 'visits', source: 'neighbours' },
  { name: "Euclid's algorithm by subtraction", shape: 'pairs', source: 'subtraction' },
  { name: 'A flood fill by repeated sweeps', shape: 'maze', source: 'sweeps' },
  { name: 'A hash table of integers', shape: 'list', source: 'hash-table' },
];

const fileOf = (name: string): string => ownFile(`scripts/bench/slow-programs/${name}`);

/** The slowest input that is found from a shape alone, against a random one. */
export const slowest: Benchmark = async (bench) => {
  const figures: BenchFigure[] = [];
  for (const { name, shape, source, pivot, target } of PROGRAMS) {
    const flags = pivot === undefined ? [] : [`--compiler-flags=-DPIVOT=${pivot}`];
    const { cpuMs, usualCpuMs, atLeast, seconds } = await bench.grundy<{
      cpuMs: number;
      usualCpuMs: number;
      atLeast: boolean;
      seconds: number;
    }>(['slowest', fileOf(`${shape}.shape`), fileOf(`${source}.cpp`), ...flags], [0, 1]);
    figures.push({
      name,
      measured: `${atLeast ? 'at least ' : ''}${Math.round(cpuMs)} ms against ${usualCpuMs.toFixed(1)} ms, in ${seconds.toFixed(1)} s`,
      value: cpuMs / usualCpuMs,
      target,
    });
  }
  return figures;
};
