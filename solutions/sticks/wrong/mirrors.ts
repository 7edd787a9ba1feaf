import type { Answer } from '../../../problem/answer.js';
import { rules, STICK, type Table, type Take } from '../../../problem/sticks/rules.js';

const isSymmetric = (sticks: string): boolean => sticks === [...sticks].reverse().join('');

export function solve(table: Table): Answer<Take> {
  const uneven = table.rows.findIndex((sticks) => !isSymmetric(sticks));
  const index = uneven >= 0 ? uneven : table.rows.findIndex((sticks) => sticks.includes(STICK));
  const oneRow = { ...table, rows: [table.rows[index]!] };
  const move = [...rules.moves(oneRow)].find((take) => isSymmetric(rules.play(oneRow, take).rows[0]!));
  return move ? { outcome: 'win', moves: [{ ...move, row: index + 1 }] } : { outcome: 'loss', moves: [] };
}
