import { neighboursIn, type Graph } from '../../problem/graphs.js';
import { octalGame } from '../octal.js';
import { mex } from '../sums.js';

const PERIOD = 34;
const PERIODIC_FROM = 52;

/** On a path, a move deletes one vertex that stands alone, two at an end, or three anywhere: the octal game 0.137. */
const paths = octalGame('0.137');

export function pathValue(length: number): number {
  if (length <= 0) return 0;
  return paths.value(length < PERIODIC_FROM ? length : PERIODIC_FROM + ((length - PERIODIC_FROM) % PERIOD));
}

/**
 * For each vertex of a component, the value of what is left of it after that move.
 * Requires: at most 30 vertices. Cost: exponential; some thousands of connected subsets at 30.
 */
export function optionValues(graph: Graph, vertices: readonly number[]): number[] {
  const bitOf = (vertex: number): number => (vertices.includes(vertex) ? 1 << vertices.indexOf(vertex) : 0);
  const reach = vertices.map((vertex) =>
    neighboursIn(graph)[vertex]!.reduce((mask, other) => mask | bitOf(other), bitOf(vertex)),
  );
  const lowestOf = (mask: number): number => 31 - Math.clz32(mask & -mask);
  const known = new Map<number, number>();

  function optionsOf(part: number): number[] {
    const options: number[] = [];
    for (let rest = part; rest !== 0; rest &= rest - 1) options.push(valueOf(part & ~reach[lowestOf(rest)]!));
    return options;
  }

  function valueOf(mask: number): number {
    let total = 0;
    for (let part = 0; mask !== 0; mask &= ~part) {
      part = 0;
      for (let frontier = mask & -mask; frontier !== 0; frontier &= ~part) {
        part |= frontier & -frontier;
        frontier |= reach[lowestOf(frontier)]! & mask;
      }
      if (!known.has(part)) known.set(part, mex(optionsOf(part)));
      total ^= known.get(part)!;
    }
    return total;
  }

  return optionsOf(2 ** vertices.length - 1);
}
