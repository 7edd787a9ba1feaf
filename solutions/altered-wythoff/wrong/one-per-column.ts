import type { AlteredWythoff } from '../../../problem/altered-wythoff/rules.js';
import type { Answer } from '../../../problem/answer.js';
import type { Heaps } from '../../../problem/heaps.js';
import { solve as solveRightly } from '../reference.js';

export function solve({ heaps, marks }: AlteredWythoff): Answer<Heaps> {
  const lost = new Map(marks.filter(({ label }) => label === 'P').map((mark) => [mark.cell[0], mark]));
  return solveRightly({ heaps, marks: [...lost.values(), ...marks.filter(({ label }) => label === 'N')] });
}
