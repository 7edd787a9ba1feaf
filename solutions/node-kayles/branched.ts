/** The search in a component that is neither a path nor a cycle. A set of its vertices is a bit mask. */
import { neighboursIn, type Graph } from '../../problem/graphs.js';

const MAX_VERTICES = 30;
const UNKNOWN = -1;

const lowestOf = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** The values of sets that are not empty. A `Map` would take most of the search's time. */
class KnownValues {
  /** Pairs of a set and its value, by open addressing. The set 0 marks a free pair. */
  private slots = new Int32Array(64);
  private count = 0;

  private slotOf(set: number): number {
    const last = this.slots.length - 2;
    let slot = (Math.imul(set, 0x9e3779b1) >>> Math.clz32(last)) & last;
    while (this.slots[slot] !== set && this.slots[slot] !== 0) slot = (slot + 2) & last;
    return slot;
  }

  get(set: number): number {
    const slot = this.slotOf(set);
    return this.slots[slot] === 0 ? UNKNOWN : this.slots[slot + 1]!;
  }

  add(set: number, value: number): void {
    if (4 * ++this.count > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(4 * old.length);
      for (let slot = 0; slot < old.length; slot += 2) if (old[slot] !== 0) this.put(old[slot]!, old[slot + 1]!);
    }
    this.put(set, value);
  }

  private put(set: number, value: number): void {
    const slot = this.slotOf(set);
    this.slots[slot] = set;
    this.slots[slot + 1] = value;
  }
}

class Search {
  private readonly known = new KnownValues();
  /** The neighbours of every set within vertices 0 to 9, then 10 to 19, then 20 to 29. */
  private readonly neighbourTable = new Int32Array(3 << 10);

  constructor(neighbourMasks: readonly number[]) {
    for (const [vertex, neighbours] of neighbourMasks.entries()) {
      const [start, bit] = [Math.floor(vertex / 10) << 10, 1 << (vertex % 10)];
      for (let lower = start; lower < start + bit; lower++)
        this.neighbourTable[lower + bit] = this.neighbourTable[lower]! | neighbours;
    }
  }

  private neighboursOf(set: number): number {
    const table = this.neighbourTable;
    return table[set & 1023]! | table[1024 + ((set >> 10) & 1023)]! | table[2048 + (set >> 20)]!;
  }

  valueAfter(set: number, picked: number): number {
    return this.valueOf(set & ~(picked | this.neighboursOf(picked)));
  }

  private valueOf(set: number): number {
    // A vertex with no neighbour has the value 1. Without those, far fewer sets differ.
    const joined = set & this.neighboursOf(set);
    let parity = 0;
    for (let alone = set ^ joined; alone !== 0; alone &= alone - 1) parity ^= 1;
    if (joined === 0) return parity;
    const value = this.known.get(joined);
    return parity ^ (value === UNKNOWN ? this.learn(joined) : value);
  }

  private learn(set: number): number {
    let part = 0;
    for (let grown = set & -set; grown !== part; grown |= this.neighboursOf(part) & set) part = grown;
    const value = part === set ? this.mexOfOptions(set) : this.valueOf(part) ^ this.valueOf(set ^ part);
    this.known.add(set, value);
    return value;
  }

  private mexOfOptions(set: number): number {
    let seen = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1) seen |= 1 << this.valueAfter(set, rest & -rest);
    return lowestOf(~seen);
  }
}

/**
 * For each vertex of a component, the value of what is left of it after that move.
 * Requires: at most 30 vertices. Cost: exponential; the hardest graphs that we know have about 3^(n/3) connected sets.
 * Checked against the rules in tests/solutions/node-kayles.test.ts.
 */
export function optionValues(graph: Graph, vertices: readonly number[]): number[] {
  if (vertices.length > MAX_VERTICES)
    throw new RangeError(`a branched component may have at most ${MAX_VERTICES} vertices, got ${vertices.length}`);
  const bitOf = (vertex: number): number => (vertices.includes(vertex) ? 1 << vertices.indexOf(vertex) : 0);
  const search = new Search(
    vertices.map((vertex) => neighboursIn(graph)[vertex]!.reduce((mask, other) => mask | bitOf(other), 0)),
  );
  return vertices.map((_, place) => search.valueAfter(2 ** vertices.length - 1, 1 << place));
}
