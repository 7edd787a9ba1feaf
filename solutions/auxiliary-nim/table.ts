import { MAX_ORDINARY } from '../../problem/auxiliary-nim/index.js';

const SIDE = MAX_ORDINARY + 1;

/**
 * Tabulates the boards with a < layers, and gives for b and c their values by rising a.
 * Cost: layers * 128^2 cells, each a union of three bitsets.
 * Checked against plain mex in tests/solutions/auxiliary-nim.test.ts.
 */
export function tabulate(layers: number): (b: number, c: number) => Uint16Array {
  const words = Math.ceil((layers + 2 * MAX_ORDINARY) / 32);
  const values = new Uint16Array(SIDE * SIDE * layers);
  // For each b and c: the values of that board in the layers so far, and of all its options.
  const below = new Int32Array(SIDE * SIDE * words);
  for (let a = 0; a < layers; a++) {
    const sameB = new Int32Array(SIDE * words);
    const sameC = new Int32Array(SIDE * words);
    for (let pair = 0; pair < SIDE * SIDE; pair++) {
      const atPair = pair * words;
      const atB = Math.floor(pair / SIDE) * words;
      const atC = (pair % SIDE) * words;
      let isValued = false;
      for (let word = 0; word < words; word++) {
        let seen = below[atPair + word]! | sameB[atB + word]! | sameC[atC + word]!;
        if (!isValued && seen !== -1) {
          const missing = ~seen & (seen + 1);
          values[pair * layers + a] = 32 * word + 31 - Math.clz32(missing);
          isValued = true;
          seen |= missing;
          sameB[atB + word]! |= missing;
          sameC[atC + word]! |= missing;
        }
        below[atPair + word] = seen;
      }
    }
  }
  return (b, c) => values.subarray((b * SIDE + c) * layers, (b * SIDE + c + 1) * layers);
}
