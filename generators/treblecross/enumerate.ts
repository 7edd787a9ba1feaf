import type { Board } from '../../problem/treblecross/rules.js';

/** Every legal board of this length, the empty one first. */
export function* everyBoard(length: number): Generator<Board> {
  const unfinished = [''];
  for (let start = unfinished.pop(); start !== undefined; start = unfinished.pop()) {
    if (start.length === length) yield start;
    else if (start.endsWith('XX')) unfinished.push(`${start}.`);
    else unfinished.push(`${start}X`, `${start}.`);
  }
}
