import type { Answer } from '../../../problem/answer.js';
import type { Circle } from '../../../problem/circles.js';
import type { Heaps } from '../../../problem/heaps.js';
import { solve as solveRightly } from '../reference.js';

export function solve({ game, heaps }: Circle): Answer<Heaps> {
  const windows = heaps.map((_, start) => game.windows.filter((window) => window[0] === start).flat());
  return solveRightly({ game: { ...game, windows }, heaps });
}
