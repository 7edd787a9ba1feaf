/** The positions of a table with parameters, lists or trees, and the larger ones on which its pattern is tried. */
import type { Random } from '../../problem/random.js';
import { eachWithLargest, largestSide, type Inputs, type Parameters, type RowPosition, type Tree } from './table.js';

/** It starts at a number, or at the value of an earlier parameter. */
export interface Parameter {
  readonly name: string;
  readonly from: number | string;
  readonly to: number;
}

export interface RowsQuestion {
  /** The last row, the largest size of each heap, or the most vertices. */
  readonly upTo?: number;
  /** With this, a row is a list of this many numbers. With lists, of at most this many. */
  readonly heaps?: number;
  readonly form?: 'list' | 'tree';
  readonly parameters?: readonly Parameter[];
}

export interface Extent extends Inputs {
  /** The largest number, or the most vertices of a tree. */
  readonly upTo: number;
}

const USUAL = { rows: 200, cells: 30_000, heapsInAList: 4, heapInAList: 6, vertices: 9 };
const LEAST_LARGE_HEAP = 512;
/** How far beyond its range a parameter may be, at each step. */
const STRIDES = [0, 1, 2, 12, 60];
const TREES_OF_A_SIZE = 40;
const MORE_VERTICES = 8;
const MORE_HEAPS = 6;
const DISTINCT_OF_A_LENGTH = 20;
/** For thin positions, which are quick to solve at sizes that others never reach. A list may have a move for each set of its heaps. */
const THIN = { vertices: 40, length: 16, heap: 5000 };

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const startOf = ({ from }: Parameter, earlier: Parameters): number =>
  typeof from === 'number' ? from : earlier[from]!;

const varies = ({ from, to }: Parameter): boolean => from !== to;

export const fixedValues = ({ parameters = [] }: RowsQuestion): Parameters =>
  Object.fromEntries(parameters.filter((parameter) => !varies(parameter)).map(({ name, to }) => [name, to]));

/** Nothing if the table is a plain row or grid. */
export function extentOf({ upTo, heaps, form, parameters: all = [] }: RowsQuestion): Extent | undefined {
  const parameters = all.filter(varies).map(({ name }) => name);
  if (form === 'tree') return { form, heaps: 1, parameters, upTo: upTo ?? USUAL.vertices };
  if (form === undefined && parameters.length === 0) return undefined;
  const count = heaps ?? (form === 'list' ? USUAL.heapsInAList : 1);
  const fitting = Math.max(2, largestSide(count, USUAL.cells / choicesOf(all)!.length));
  const usual =
    form === 'list' ? Math.min(USUAL.heapInAList, fitting) : count === 1 ? USUAL.rows : Math.min(40, fitting);
  return { form: form ?? 'numbers', heaps: count, parameters, upTo: upTo ?? usual };
}

/** Every choice of values, if there are at most `most`. */
export function choicesOf(parameters: readonly Parameter[], most = Infinity): Parameters[] | undefined {
  let choices: Parameters[] = [{}];
  for (const parameter of parameters) {
    const { name, to } = parameter;
    if (choices.reduce((count, earlier) => count + Math.max(0, to - startOf(parameter, earlier) + 1), 0) > most)
      return undefined;
    choices = choices.flatMap((earlier) =>
      range(startOf(parameter, earlier), to).map((value) => ({ ...earlier, [name]: value })),
    );
  }
  return choices;
}

/** At `step` 0 it is a choice of the table. Each step moves most parameters further beyond their ranges. */
export function drawChoice(parameters: readonly Parameter[], step: number, random: Random): Parameters {
  const choice: Record<string, number> = {};
  for (const parameter of parameters) {
    const { name, to } = parameter;
    const from = startOf(parameter, choice);
    const stride = Math.max(3, Math.min(to, 20));
    const end = Math.max(from, to);
    const isBeyond = step > 0 && varies(parameter) && (parameters.length === 1 || random.int(0, 3) > 0);
    choice[name] = isBeyond
      ? end + random.int((step - 1) * stride + 1, STRIDES[step]! * stride)
      : random.int(from, end);
  }
  return choice;
}

export const verticesOf = (tree: Tree): number => tree.reduce((sum, child) => sum + verticesOf(child), 1);
export const heightOf = (tree: Tree): number => Math.max(-1, ...tree.map(heightOf)) + 1;

/** Each shape once, from the smallest up. */
function allTrees(mostVertices: number): Tree[] {
  const trees: Tree[] = [];
  const sizes: number[] = [];
  function* forests(vertices: number, last: number): Generator<Tree> {
    if (vertices === 0) yield [];
    for (let place = 0; place <= last && sizes[place]! <= vertices; place++)
      for (const others of forests(vertices - sizes[place]!, place)) yield [...others, trees[place]!];
  }
  for (let vertices = 1; vertices <= mostVertices; vertices++) {
    for (const tree of [...forests(vertices - 1, trees.length - 1)]) {
      trees.push(tree);
      sizes.push(vertices);
    }
  }
  return trees;
}

/** From the smallest up, so that a table that is cut short is still of use. */
export function tablePositions({ form, heaps, upTo }: Extent): RowPosition[] {
  if (form === 'tree') return allTrees(upTo);
  const least = form === 'list' ? 1 : 0;
  const positions: number[][] = [];
  for (const largest of range(0, upTo - least)) {
    for (const length of range(form === 'list' ? 1 : heaps, heaps))
      eachWithLargest(new Array<number>(length).fill(largest), largest, (sizes) =>
        positions.push(sizes.map((size) => size + least)),
      );
  }
  return positions;
}

export const listsWithZeros = (heaps: number): RowPosition[] =>
  tablePositions({ form: 'list', heaps: Math.min(heaps, 4), upTo: 4, parameters: [] })
    .map((list) => (list as number[]).map((size) => size - 1))
    .filter((list) => list.includes(0));

function drawTree(vertices: number, random: Random): Tree {
  // A parent among the last few vertices makes a deep tree.
  const reach = random.int(2, vertices);
  const all: Tree[][] = [[]];
  while (all.length < vertices) {
    const child: Tree[] = [];
    all[random.int(Math.max(0, all.length - reach), all.length - 1)]!.push(child);
    all.push(child);
  }
  return all[0]!;
}

const leaves = (count: number): Tree => Array.from({ length: count }, () => []);
const above = (tree: Tree, edges: number): Tree => (edges === 0 ? tree : [above(tree, edges - 1)]);

/** Random trees are seldom very wide or very deep. */
function* thinTrees(from: number, random: Random): Generator<Tree> {
  for (const size of range(from, THIN.vertices)) {
    yield leaves(size);
    yield above([], size);
    yield [...leaves(size - 2), ...range(1, random.int(1, 3)).map(() => drawTree(random.int(2, 3), random))];
    yield above(leaves(size - 1), 1);
    yield above(drawTree(4, random), size - 3);
  }
}

function* thinLists(from: number, random: Random): Generator<number[]> {
  for (const length of range(from, THIN.length)) {
    const ones = new Array<number>(length).fill(1);
    yield ones;
    yield ones.with(random.int(0, length - 1), 2);
  }
}

/** The other long lists repeat their numbers, and many problems forbid that. */
export function* distinctLists({ heaps }: Extent, random: Random): Generator<number[]> {
  for (const length of range(heaps + 1, heaps + MORE_HEAPS))
    for (const turn of range(0, DISTINCT_OF_A_LENGTH - 1)) {
      const list = random.shuffled(range(1, length + (turn % 5))).slice(0, length);
      yield turn % 2 === 0 ? list.sort((one, other) => one - other) : list;
    }
}

export const farHeaps = (): RowPosition[] => range(0, THIN.heap).map((size) => [size]);

/** Families of positions beyond the table. Each grows, and is followed for as long as there is time. */
export function largerPositions(
  { form, heaps, upTo }: Extent,
  choice: Parameters,
  random: Random,
): Iterable<RowPosition>[] {
  if (form === 'tree') {
    const sizes = range(upTo + 1, upTo + MORE_VERTICES);
    const drawn = sizes.flatMap((vertices) =>
      Array.from({ length: TREES_OF_A_SIZE }, () => drawTree(vertices, random)),
    );
    return [drawn, thinTrees(Math.max(upTo, 4), random)];
  }
  const least = form === 'list' ? 1 : 0;
  const far = Math.max(
    LEAST_LARGE_HEAP,
    2 * upTo,
    ...Object.values(choice).map((value) => Math.min(16 * value, 50_000)),
  );
  const alone = range(least, far).map((size) => [size]);
  if (form === 'numbers' && heaps === 1) return [alone];
  // Few lists are lost. But if one heap takes every size, one of the lists often is.
  function* swept(length: number, largest: number, others: number, count: number): Generator<number[]> {
    for (let turn = 0; turn < count; turn++) {
      const list = Array.from({ length }, () => random.int(least, others));
      const place = random.int(0, length - 1);
      for (const size of range(least, largest)) yield list.with(place, size);
    }
  }
  function* growing(sizes: number[], lists: (size: number) => Iterable<number[]>): Generator<number[]> {
    for (const size of sizes) yield* lists(size);
  }
  const allLarge = (length: number, most: number): Iterable<number[]> =>
    growing(range(upTo + 1, upTo + most), (size) => swept(length, size, size, Math.ceil(60 / size)));
  const oneLarge = growing(range(upTo + 1, upTo + 24), (size) => swept(heaps, size, 2, 2));
  if (form === 'numbers') return [oneLarge, allLarge(heaps, 30)];
  const longer = growing(range(heaps + 1, heaps + MORE_HEAPS), (length) => swept(length, 3, 2, 24));
  const longerAndLarger = growing(range(3, upTo + 2), (size) => swept(heaps + 1, size, size, 20));
  return [
    alone,
    longer,
    oneLarge,
    allLarge(2, 36),
    allLarge(3, 14),
    allLarge(heaps, 6),
    longerAndLarger,
    thinLists(heaps + 1, random),
  ];
}
