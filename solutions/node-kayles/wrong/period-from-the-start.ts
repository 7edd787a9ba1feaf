import type { Answer } from '../../../problem/answer.js';
import { componentsOf, type Kayles } from '../../../problem/node-kayles/rules.js';
import { solveComponents } from '../grundy.js';
import { pathValue } from '../values.js';

export function solve(position: Kayles): Answer<number> {
  return solveComponents(position.graph, componentsOf(position), (length) => pathValue(length % 34));
}
