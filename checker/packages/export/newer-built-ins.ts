/**
 * The methods of arrays and strings that Node 20 has and Node 18 lacks. An exported program that uses one starts with this.
 * Checked against Node's own in tests/checker/packages/export/newer-built-ins.test.ts.
 */
type Order = (one: unknown, other: unknown) => number;

function provide(prototype: object, methods: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in prototype)) Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  }
}

function changesByCopy(copyOf: (items: unknown[]) => unknown[]): Record<string, unknown> {
  return {
    toSorted(this: unknown[], order?: Order) {
      return copyOf(this).sort(order);
    },
    toReversed(this: unknown[]) {
      return copyOf(this).reverse();
    },
    with(this: unknown[], index: number, value: unknown) {
      const whole = Math.trunc(index) || 0;
      const place = whole < 0 ? this.length + whole : whole;
      if (place < 0 || place >= this.length) throw new RangeError(`Invalid index : ${index}`);
      const copy = copyOf(this);
      copy[place] = value;
      return copy;
    },
  };
}

provide(Array.prototype, {
  ...changesByCopy((items) => [...items]),
  toSpliced(this: unknown[], ...change: [number, number]) {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
});

// A Buffer's own `slice` makes no copy.
const typedArrays = Object.getPrototypeOf(Uint8Array.prototype) as unknown[];
provide(
  typedArrays,
  changesByCopy((items) => typedArrays.slice.call(items)),
);

provide(String.prototype, {
  isWellFormed(this: string) {
    return !/\p{Surrogate}/u.test(this);
  },
  toWellFormed(this: string) {
    return this.replace(/\p{Surrogate}/gu, '\uFFFD');
  },
});
