import { wonBy, type Answer } from '../../problem/answer.js';
import type { Graph } from '../../problem/graphs.js';
import { componentsOf, type Component, type Kayles } from '../../problem/node-kayles/rules.js';
import { mex, sumRule } from '../sums.js';
import { optionValues } from './branched.js';
import { pathValue } from './values.js';

function optionsOf(graph: Graph, { shape, vertices }: Component, onPath: typeof pathValue): number[] {
  switch (shape) {
    case 'path':
      return vertices.map((_, place) => onPath(place - 1) ^ onPath(vertices.length - place - 2));
    case 'cycle':
      return [onPath(vertices.length - 3)];
    case 'other':
      return optionValues(graph, vertices);
  }
}

export function componentValues(position: Kayles): number[] {
  return componentsOf(position).map((component) => mex(optionsOf(position.graph, component, pathValue)));
}

export function solveComponents(graph: Graph, components: readonly Component[], onPath = pathValue): Answer<number> {
  const options = components.map((component) => optionsOf(graph, component, onPath));
  const choice = sumRule(options.map(mex));
  return wonBy(choice && components[choice.index]!.vertices[options[choice.index]!.indexOf(choice.target)]);
}

/**
 * Cost: O(n + m), and `optionValues` for each branched component.
 * Checked against the rules' oracle in tests/catalogue/games.test.ts, and tests/solutions/node-kayles.test.ts.
 */
export function solve(position: Kayles): Answer<number> {
  return solveComponents(position.graph, componentsOf(position));
}
