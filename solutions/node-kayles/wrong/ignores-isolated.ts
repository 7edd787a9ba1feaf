import type { Answer } from '../../../problem/answer.js';
import { componentsOf, type Kayles } from '../../../problem/node-kayles/rules.js';
import { solveComponents } from '../grundy.js';

export function solve(position: Kayles): Answer<number> {
  return solveComponents(
    position.graph,
    componentsOf(position).filter(({ vertices }) => vertices.length > 1),
  );
}
