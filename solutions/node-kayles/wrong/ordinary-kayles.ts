import type { Answer } from '../../../problem/answer.js';
import { componentsOf, type Kayles } from '../../../problem/node-kayles/rules.js';
import { octalGame } from '../../octal.js';
import { solveComponents } from '../grundy.js';

const kayles = octalGame('0.77');
const pathValue = (length: number): number => kayles.value(length < 72 ? Math.max(0, length) : 72 + (length % 12));

export function solve(position: Kayles): Answer<number> {
  return solveComponents(position.graph, componentsOf(position), pathValue);
}
