/** The arrows out of each vertex. Two flat arrays are several times quicker to make than a list for each vertex. */
export class Arrows {
  private readonly first: Int32Array;
  private readonly next: Int32Array;

  /** Arrow i leads from `from[i]` to `to[i]`. Vertices count from 1. */
  constructor(
    vertexCount: number,
    from: readonly number[],
    private readonly to: readonly number[],
  ) {
    this.first = new Int32Array(vertexCount + 1).fill(-1);
    this.next = new Int32Array(from.length);
    for (let arrow = from.length - 1; arrow >= 0; arrow--) {
      this.next[arrow] = this.first[from[arrow]!]!;
      this.first[from[arrow]!] = arrow;
    }
  }

  endsFrom(vertex: number): number[] {
    const ends: number[] = [];
    for (let arrow = this.first[vertex]!; arrow >= 0; arrow = this.next[arrow]!) ends.push(this.to[arrow]!);
    return ends;
  }
}
