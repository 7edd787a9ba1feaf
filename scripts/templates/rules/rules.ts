// Grundy's game: split a heap into two unequal ones.
export function* moves(n: number): Generator<{ sum: number[] }> {
  for (let a = 1; 2 * a < n; a++) yield { sum: [a, n - a] };
}
