/** The structures of trees and graphs. Vertices are numbered from 0. `../graph-edges.ts` builds them under the rules of a shape. */
import type { Random } from '../../../problem/random.js';
import type { Graph } from '../../../problem/shape/layout.js';
import type { Edge } from '../../../problem/shape/rule.js';
import { shuffledRange } from './shuffled-range.js';
import { forBugs, forSpeed, type Structure } from './structure.js';

/** Gives an earlier vertex. */
export type ParentOf = (vertex: number, count: number, random: Random) => number;
/** It may offer too many edges, too few, or one twice. */
type Offers = (vertices: number, edges: number, random: Random) => Iterable<Edge>;

export interface BuildGraph {
  /** The tree that holds the graph together. */
  readonly parentOf: ParentOf;
  /** The graph starts with that tree even if no rule asks for one. */
  readonly needsTree?: boolean;
  readonly otherEdges?: Offers;
}

const STRIP_WIDTH = 10;
const LONGEST_JUMP = 19;
const MOST_MATCHINGS = 50;

const squareSide = (vertices: number): number => Math.ceil(Math.sqrt(vertices));

const anyEarlier: ParentOf = (vertex, _, random) => random.below(vertex);
const path: ParentOf = (vertex) => vertex - 1;
const star: ParentOf = () => 0;
const caterpillar: ParentOf = (vertex, count, random) =>
  2 * vertex < count ? vertex - 1 : random.below((count + 1) >> 1);
const binary: ParentOf = (vertex) => (vertex - 1) >> 1;
const broom: ParentOf = (vertex, count) => Math.min(vertex - 1, (count - 1) >> 1);
const deep: ParentOf = (vertex, _, random) => vertex - 1 - random.below(Math.min(3, vertex));
const spider: ParentOf = (vertex, count) => Math.max(0, vertex - squareSide(count));

export const TREES: readonly Structure<BuildGraph>[] = [
  forBugs('random', 'random', { parentOf: anyEarlier }),
  forBugs('path', 'a path', { parentOf: path }),
  forBugs('star', 'a star', { parentOf: star }),
  forBugs('caterpillar', 'a caterpillar (a path with leaves)', { parentOf: caterpillar }),
  forBugs('binary', 'a full binary tree', { parentOf: binary }),
  forBugs('broom', 'a broom (a path that ends in a star)', { parentOf: broom }),
  forBugs('deep', 'deep, with short branches', { parentOf: deep }),
  forSpeed('spider', 'a spider (many long paths from one vertex)', { parentOf: spider }),
];

export function* allPairs(vertices: number): Generator<Edge> {
  for (let to = 1; to < vertices; to++) for (let from = 0; from < to; from++) yield [from, to];
}

/** A grid is held together by its rows and its first column. */
const gridParent = (vertex: number, width: number): number => (vertex % width > 0 ? vertex - 1 : vertex - width);
const square: ParentOf = (vertex, count) => gridParent(vertex, squareSide(count));
const strip: ParentOf = (vertex) => gridParent(vertex, STRIP_WIDTH);

function* squareGrid(vertices: number): Generator<Edge> {
  const width = squareSide(vertices);
  for (let vertex = 1; vertex < vertices; vertex++) {
    if (vertex % width > 0) yield [vertex - 1, vertex];
    if (vertex >= width) yield [vertex - width, vertex];
  }
}

function* otherColumns(vertices: number): Generator<Edge> {
  for (let vertex = STRIP_WIDTH; vertex < vertices; vertex++)
    if (vertex % STRIP_WIDTH > 0) yield [vertex - STRIP_WIDTH, vertex];
}

function* shortJumps(vertices: number): Generator<Edge> {
  for (let step = 1; step < vertices && step <= LONGEST_JUMP; step++)
    for (let to = step; to < vertices; to++) yield [to - step, to];
}

function* spokes(vertices: number): Generator<Edge> {
  for (let vertex = 2; vertex < vertices; vertex++) yield [0, vertex];
}

function* chords(vertices: number, _: number, random: Random): Generator<Edge> {
  if (vertices > 2) yield [vertices - 1, 0];
  for (let round = 0; round < MOST_MATCHINGS; round++) {
    const order = shuffledRange(vertices, 0, random);
    for (let place = 1; place < vertices; place += 2) yield [order[place - 1]!, order[place]!];
  }
}

function* clusters(vertices: number, edges: number, random: Random): Generator<Edge> {
  const size = Math.ceil(vertices / random.int(2, 5));
  for (let offered = 0; offered < 2 * edges; offered++) {
    const from = random.int(0, vertices - 1);
    const first = from - (from % size);
    yield [from, random.int(first, Math.min(vertices, first + size) - 1)];
  }
}

const around = (parentOf: ParentOf, otherEdges?: Offers): BuildGraph => ({ parentOf, otherEdges, needsTree: true });

export const GRAPHS: readonly Structure<BuildGraph>[] = [
  forBugs('sparse', 'random', { parentOf: anyEarlier }),
  forSpeed('hub', 'a star, and random edges', around(star)),
  forSpeed('fan', 'a fan (a path whose first vertex is joined to all)', around(path, spokes)),
  forSpeed('narrow-grid', 'a long, narrow grid', around(strip, otherColumns)),
  forBugs('dense', 'as dense as its edges allow', { parentOf: star, otherEdges: allPairs }),
  forBugs('grid', 'a square grid', { parentOf: square, otherEdges: squareGrid }),
  forBugs('chain', 'a path with short jumps', { parentOf: path, otherEdges: shortJumps }),
  forSpeed('regular', 'a cycle with random chords, all degrees nearly equal', around(path, chords)),
  forBugs('components', 'a few large clusters', { parentOf: anyEarlier, otherEdges: clusters }),
];

export const structuresOfGraph = ({ isForest }: Graph): readonly Structure<BuildGraph>[] => (isForest ? TREES : GRAPHS);
