import { createHash } from 'node:crypto';

const HASH_BYTES = 6;

/**
 * Counts different inputs in bounded memory. The count is exact up to `capacity`. Beyond it only the hashes that are multiples
 * of a growing power of two are kept, which gives an estimate within about 1% for the default capacity.
 */
export class DistinctCounter {
  private readonly hashes = new Set<number>();
  private oneIn = 1;

  constructor(private readonly capacity = 100_000) {}

  get count(): number {
    return this.hashes.size * this.oneIn;
  }

  get isEstimate(): boolean {
    return this.oneIn > 1;
  }

  add(input: Uint8Array): void {
    const hash = createHash('sha256').update(input).digest().readUIntBE(0, HASH_BYTES);
    if (hash % this.oneIn === 0) this.hashes.add(hash);
    while (this.hashes.size > this.capacity) {
      this.oneIn *= 2;
      for (const kept of this.hashes) if (kept % this.oneIn !== 0) this.hashes.delete(kept);
    }
  }
}
