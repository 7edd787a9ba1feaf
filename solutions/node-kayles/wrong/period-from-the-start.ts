import { componentsOf } from '../../../problem/node-kayles/rules.js';
import { solveComponents, type solve as solveRightly } from '../grundy.js';
import { pathValue } from '../values.js';

export const solve: typeof solveRightly = (position) =>
  solveComponents(position.graph, componentsOf(position), (length) => pathValue(length % 34));
