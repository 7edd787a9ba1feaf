import { componentsOf } from '../../../problem/node-kayles/rules.js';
import { octalGame } from '../../octal.js';
import { solveComponents, type solve as solveRightly } from '../grundy.js';

const kayles = octalGame('0.77');
const pathValue = (length: number): number => kayles.value(length < 72 ? Math.max(0, length) : 72 + (length % 12));

export const solve: typeof solveRightly = (position) =>
  solveComponents(position.graph, componentsOf(position), pathValue);
