import { strongComponents } from '../../../problem/directed-geography/components.js';
import { endOf, stepsFrom, type Trail } from '../../../problem/trails.js';
import { mex } from '../../sums.js';
import { solveByValues, type solve as solveRightly } from '../grundy.js';

export const solve: typeof solveRightly = (position) => {
  const known = new Map<number, number>();
  function valueOf(trail: Trail): number {
    if (!known.has(endOf(trail)))
      known.set(endOf(trail), mex(stepsFrom(position.graph, trail).map((step) => valueOf([...trail, step]))));
    return known.get(endOf(trail))!;
  }
  // In this order the recursion stays shallow.
  for (const vertex of strongComponents(position.graph).flat()) valueOf([vertex]);
  return solveByValues(position, valueOf);
};
