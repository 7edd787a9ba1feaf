import { componentsOf } from '../../../problem/node-kayles/rules.js';
import { solveComponents, type solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (position) => {
  const components = componentsOf(position).filter(({ vertices }) => vertices.length > 1);
  return solveComponents(position.graph, components);
};
