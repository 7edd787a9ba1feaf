import type { Answer } from '../../../problem/answer.js';
import { STICK, type SticksTable, type Take } from '../../../problem/sticks/rules.js';

export function solve({ rows }: SticksTable): Answer<Take> {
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
}
