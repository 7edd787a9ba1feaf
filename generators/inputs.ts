import type { Inputs, PlannedTest } from '../problem/game.js';
import { readInput, reread } from '../problem/input.js';
import { fits, InputDraft, largest, packIntoFiles, type Bounds, type Subtask } from '../problem/limits.js';
import { subtaskNamed, type Problem } from '../problem/problem.js';
import type { Generators } from './generators.js';
import { siftedLost, type AreLost } from './sifted.js';
import { Random } from '../problem/random.js';

const NO_BOUNDS = { maxCases: 1, limits: [] };
const COPIES_OF_A_LONE_CASE = 2;

/** The name of a family, or names to pick from for each draw. */
type FamilyChoice = string | readonly string[];

/** Turns a game's generators into whole, valid input files. */
export class GeneratedInputs<Position, Move> implements Inputs<Position> {
  readonly families: readonly string[];
  readonly hardFamily: string;
  readonly hardSizes: { min: number; max: number };
  readonly enumerationScope: string | undefined;
  private readonly fixedBySubtask = new Map<Subtask<Position>, PlannedTest<Position>[]>();

  constructor(
    private readonly problem: Problem<Position, Move>,
    private readonly generators: Generators<Position>,
    /** Given this, tests get lost cases even if no family is made for them. */
    private readonly areLost?: AreLost<Position>,
  ) {
    this.families = Object.keys(generators.families);
    this.enumerationScope = generators.enumerationScope;
    this.hardFamily = generators.hard.family;
    this.hardSizes = { min: generators.minSize, max: generators.hard.maxSize };
  }

  draw(family: string, size: number, seed: number): Position {
    const { subtasks } = this.problem;
    const subtask = subtasks.find((candidate) => size <= this.maxSize(candidate)) ?? subtasks.at(-1)!;
    return this.drawWithin(subtask, family, new Random(seed, family), size, NO_BOUNDS);
  }

  plan(seed: number, subtaskName: string): PlannedTest<Position>[] {
    const subtask = subtaskNamed(this.problem, subtaskName);
    return [...this.fixedTests(subtask), ...this.randomTests(subtask, seed), ...this.lostTests(subtask, seed)].map(
      (test, index) => ({
        ...test,
        name: `${subtask.name}/${String(index + 1).padStart(2, '0')}-${test.name}`,
      }),
    );
  }

  *smallestFirst(subtaskName: string): Generator<Position> {
    const subtask = subtaskNamed(this.problem, subtaskName);
    for (let size = this.generators.minSize; size <= this.maxSize(subtask); size++) {
      for (const position of this.generators.enumerate(size)) if (fits(subtask, [position])) yield position;
    }
  }

  edgeFiles(subtask: string): Position[][] {
    return this.fixedTests(subtaskNamed(this.problem, subtask)).map((test) => test.cases());
  }

  randomFile(subtaskName: string, seed: number, index: number): Position[] {
    const subtask = subtaskNamed(this.problem, subtaskName);
    const random = new Random(seed, subtask.name, index);
    const { mixed, max } = this.sizePickers(subtask);
    return this.fillFile(subtask, this.families, random, () => (random.chance(0.25) ? max(random) : mixed(random)));
  }

  /** Samples, the smallest cases and edge cases, each in the first subtask that it fits. */
  private fixedTests(subtask: Subtask<Position>): PlannedTest<Position>[] {
    const { subtasks, samples } = this.problem;
    let tests = this.fixedBySubtask.get(subtask);
    if (tests) return tests;
    const [smallest = []] = packIntoFiles(subtask, this.smallestFirst(subtask.name));
    const files = [
      ...samples.map(({ input }) => ({ name: 'sample', cases: readInput(this.problem, input).cases })),
      { name: 'smallest', cases: smallest },
      ...Object.entries(this.generators.edgeCases(subtask)).flatMap(([name, edges]) =>
        [...packIntoFiles(subtask, edges)].map((cases) => ({ name, cases })),
      ),
    ];
    tests = files
      .filter(({ cases }) => cases.length > 0 && subtasks.find((candidate) => fits(candidate, cases)) === subtask)
      .map(({ name, cases }) => ({ name, cases: () => cases }));
    this.fixedBySubtask.set(subtask, tests);
    return tests;
  }

  private sizePickers(subtask: Subtask<Position>): Record<'mixed' | 'max', (random: Random) => number> {
    const { minSize } = this.generators;
    const max = this.maxSize(subtask);
    return {
      mixed: (random) => random.anyScale(minSize, max),
      max: (random) => random.int(Math.max(minSize, Math.ceil(0.9 * max)), max),
    };
  }

  /** For each family, cases of all sizes and cases near the largest. */
  private randomTests(subtask: Subtask<Position>, seed: number): PlannedTest<Position>[] {
    const spreads = Object.entries(this.sizePickers(subtask));
    const copies = Array.from({ length: subtask.maxCases === 1 ? COPIES_OF_A_LONE_CASE : 1 }, (_, copy) => copy);
    return this.families.flatMap((family) =>
      spreads.flatMap(([spread, pickSize]) => {
        const name = `${family}-${spread}`;
        const random = (copy: number): Random => new Random(seed, `${subtask.name}/${name}`, copy);
        return copies.map((copy) => ({ name, cases: () => this.fillFile(subtask, family, random(copy), pickSize) }));
      }),
    );
  }

  /** Random cases are nearly always won, so lost ones are sifted out of many. */
  private lostTests(subtask: Subtask<Position>, seed: number): PlannedTest<Position>[] {
    const { areLost, families } = this;
    if (!areLost || families.includes('lost')) return [];
    const copies = subtask.maxCases === 1 ? COPIES_OF_A_LONE_CASE * Math.max(4, families.length) : 2;
    return Array.from({ length: copies }, (_, copy) => ({
      name: 'lost',
      cases: () => {
        const random = new Random(seed, `${subtask.name}/lost`, copy);
        const draw = (size: number): Position => this.drawWithin(subtask, families, random, size);
        const size = this.sizePickers(subtask)[copy % 2 === 0 ? 'mixed' : 'max'](random);
        return siftedLost(this.problem, subtask, { draw, areLost, size, minSize: this.generators.minSize });
      },
    }));
  }

  private fillFile(
    subtask: Subtask<Position>,
    family: FamilyChoice,
    random: Random,
    pickSize: (random: Random) => number,
  ): Position[] {
    const draft = new InputDraft(subtask);
    while (!draft.isFull && draft.add(this.drawWithin(subtask, family, random, pickSize(random))));
    return draft.cases;
  }

  private drawWithin(
    subtask: Subtask<Position>,
    choice: FamilyChoice,
    random: Random,
    wanted: number,
    bounds: Bounds<Position> = subtask,
  ): Position {
    let family = '';
    for (let size = wanted, tries = 0; tries < 500; tries++) {
      family = typeof choice === 'string' ? choice : random.pick(choice);
      const position = reread(this.problem, this.generators.families[family]!(random, size, subtask));
      if (position !== undefined && fits(bounds, [position])) return position;
      // A case that is too large needs a smaller size. An invalid one is usually just bad luck.
      if (position !== undefined) size = Math.max(this.generators.minSize, Math.floor(size * 0.75));
      else if (tries % 20 === 19) size++;
    }
    throw new Error(`the family "${family}" draws no valid case that fits the subtask ${subtask.name}`);
  }

  private maxSize(subtask: Subtask<Position>): number {
    return largest(subtask, this.problem.size);
  }
}
