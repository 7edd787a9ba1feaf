import type { Heaps } from '../../problem/grundys-game/index.js';

const values = [0];

export function valueOf(heap: number): number {
  for (let next = values.length; next <= heap; next++) {
    // A heap has fewer than next / 2 moves, so its value is smaller than that.
    const isOption = new Uint8Array(2 * next);
    for (let part = 1; 2 * part < next; part++) isOption[values[part]! ^ values[next - part]!] = 1;
    values.push(isOption.indexOf(0));
  }
  return values[heap]!;
}

/** Cost: O(H^2) for the table, and O(H) a heap. Checked against the rules' search in tests/catalogue/games.test.ts. */
export function solve({ h }: Heaps): number {
  const total = h.reduce((xor, heap) => xor ^ valueOf(heap), 0);
  let count = 0;
  for (const heap of h) {
    const target = total ^ values[heap]!;
    for (let part = 1; 2 * part < heap; part++) if ((values[part]! ^ values[heap - part]!) === target) count++;
  }
  return count;
}
