// Multiplicative Nim in GF(8). A heap of 1 to 7 stands for the polynomial whose coefficients are its bits.
const SIZE = 8;
const MODULUS = 0b1011; // x^3 + x + 1

function times(one, other) {
  let product = 0;
  for (; other > 0; other >>= 1) {
    if (other & 1) product ^= one;
    one <<= 1;
    if (one >= SIZE) one ^= MODULUS;
  }
  return product;
}

// In a row, 0 means that there is no such heap.
export const start = (heaps) => heaps.filter((heap) => heap > 0);

// Lower one heap, or merge all into their product and lower that. No heap goes below 1.
export function* moves(heaps) {
  for (const [index, heap] of heaps.entries()) {
    for (let lower = 1; lower < heap; lower++) yield heaps.with(index, lower);
  }
  for (let lower = 1; lower < heaps.reduce(times, 1); lower++) yield [lower];
}
