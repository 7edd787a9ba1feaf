import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

const bitLength = (value: number): number =>
  value < 2 ** 32 ? Math.max(1, 32 - Math.clz32(value)) : 32 + bitLength(Math.floor(value / 2 ** 32));

/** Seeded draws. They use only arithmetic that is the same on every machine, so a seed always gives the same bytes. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  /** Each `stream` and `index` has a sequence of its own, so adding a test changes no other. */
  constructor(seed: number, stream = '', index = 0) {
    const streamHash = [...stream].reduce((hash, character) => (Math.imul(hash, 31) + character.charCodeAt(0)) | 0, 0);
    this.generator = xoroshiro128plusFromState([seed | 0, streamHash, index | 0, 0x2545f491]);
    // Without a jump, neighbouring seeds begin with neighbouring draws.
    this.generator.jump();
  }

  /** A sequence that branches off here, and leaves this one as it is. A rare choice made with it changes no other input. */
  aside(stream: string): Random {
    const [first, second, third, fourth] = this.generator.getState();
    return new Random(first! ^ third!, stream, second! ^ fourth!);
  }

  /** Both ends included. */
  int(min: number, max: number): number {
    if (min > max) throw new RangeError(`min must not exceed max, got ${min} and ${max}`);
    return max <= Number.MAX_SAFE_INTEGER ? uniformInt(this.generator, min, max) : Number(this.bigint(min, max));
  }

  /** Both ends included. */
  bigint(min: number | bigint, max: number | bigint): bigint {
    if (min > max) throw new RangeError(`min must not exceed max, got ${min} and ${max}`);
    return uniformBigInt(this.generator, BigInt(min), BigInt(max));
  }

  /** Like `int`, but every order of magnitude is as likely as any other. Requires: min >= 0. */
  anyScale(min: number, max: number): number {
    const bits = this.int(bitLength(min), bitLength(max));
    const top = 2 ** bits;
    return this.int(Math.max(min, bits > 1 ? top / 2 : 0), Math.min(max, top - 1));
  }

  /** From 0 to `count` - 1, several times quicker than `int`, and uneven by at most `count` in 2^32. Requires: count <= 2^32. */
  below(count: number): number {
    return Math.floor(((this.generator.next() >>> 0) / 2 ** 32) * count);
  }

  chance(probability: number): boolean {
    return this.int(0, 0xffff) < probability * 0x10000;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [result[last], result[other]] = [result[other]!, result[last]!];
    }
    return result;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)]!;
  }
}
