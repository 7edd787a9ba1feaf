import { STICK } from '../../../problem/sticks/rules.js';
import type { solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = ({ rows }) => {
  for (const [index, sticks] of rows.entries()) {
    const unmatched = [...sticks].flatMap((stick, at) =>
      stick === STICK && sticks.at(-1 - at) !== STICK ? [at + 1] : [],
    );
    const [first] = unmatched;
    if (first === undefined) continue;
    const last = unmatched.findLast((stick, place) => place < 3 && stick === first + place)!;
    return { outcome: 'win', moves: [{ row: index + 1, first, last }] };
  }
  const index = rows.findIndex((sticks) => sticks[sticks.length >> 1] === STICK);
  if (index < 0) return { outcome: 'loss', moves: [] };
  const { length } = rows[index]!;
  return { outcome: 'win', moves: [{ row: index + 1, first: (length + 1) >> 1, last: (length >> 1) + 1 }] };
};
