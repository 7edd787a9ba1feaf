import { bundleWithShapes } from '../../checker/packages/shape/shape-imports.js';
import { Workspace } from '../workspace/workspace.js';
import { race, tenTimes, type Bench, type Benchmark } from './harness.js';

const PROBLEMS = ['nim', 'serial-nim', 'treblecross', 'sticks', 'moore-nim'];
/** Every fifth solution is wrong, so that shrinking is part of the figure. */
const WRONG_ONE_IN = 5;

interface Pair {
  readonly id: string;
  readonly right: string;
  readonly wrong: string;
}

/** Bundled solvers, as the JavaScript files that students might hand in. */
async function solutionPairs(): Promise<Pair[]> {
  await using workspace = new Workspace(new AbortController().signal);
  return await Promise.all(
    PROBLEMS.map(async (id) => {
      const { solutions } = await workspace.game(id);
      const textOf = (role: string): Promise<string> =>
        bundleWithShapes(solutions.find((solution) => solution.role === role)!.program, 'cjs');
      return { id, right: await textOf('reference'), wrong: await textOf('wrong') };
    }),
  );
}

/** A comment makes every file unlike any other, so that no result or build is shared. */
function writeClass(bench: Bench, pairs: readonly Pair[], students: number): string[] {
  for (let student = 0; student < students; student++) {
    for (const [index, { id, right, wrong }] of pairs.entries()) {
      const text = (student + index) % WRONG_ONE_IN === 0 ? wrong : right;
      bench.write(`class-${students}/${student}/${id}.js`, `//! ${bench.folder} ${students} ${student}\n${text}`);
    }
  }
  return ['camp', `class-${students}`, '--out', `results-${students}`, '--subtask', 'tiny'];
}

export const camp: Benchmark = async (bench) => {
  const pairs = await solutionPairs();
  const [small, large] = [writeClass(bench, pairs, 30), writeClass(bench, pairs, 300)];
  await bench.grundy(writeClass(bench, pairs, 1));
  const first = await race({ small: () => bench.grundy(small), large: () => bench.grundy(large) }, 1);
  const { again } = await race({ again: () => bench.grundy(small) });
  return [
    tenTimes('students, with five problems each', first.small, first.large),
    {
      name: 'Seconds for an unchanged rerun of 30 students',
      measured: `${Math.round(first.small / again)} times quicker`,
      value: again / 1000,
      target: { atMost: 3 },
    },
  ];
};
