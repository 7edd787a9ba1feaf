import { describe, expect, test } from 'vitest';
import { generators as undirectedGenerators } from '../../generators/undirected-geography/index.js';
import { bandGraph, everyGraph, withRandomEdges } from '../../generators/graphs.js';
import { Random } from '../../problem/random.js';
import { strongComponents } from '../../problem/directed-geography/components.js';
import { problem as directed } from '../../problem/directed-geography/index.js';
import { tokensOn } from '../../problem/directed-geography/rules.js';
import type { Edge, Graph } from '../../problem/graphs.js';
import { readCase } from '../../problem/input.js';
import { stepsFrom, type Trail } from '../../problem/trails.js';
import { problem as undirected, tokenOn } from '../../problem/undirected-geography/index.js';
import { solve as solveDirected } from '../../solutions/directed-geography/grundy.js';
import { trailValues } from '../../solutions/directed-geography/values.js';
import { grundyValues } from '../../solutions/grundy-values.js';
import { solve as solveUndirected } from '../../solutions/undirected-geography/reference.js';
import { misjudged } from '../support/small-positions.js';

const randomDigraph = (random: Random, size: number) =>
  withRandomEdges(random, bandGraph(size, 0, true), random.int(size, 3 * size));

describe('directed geography', () => {
  test('a token on a cycle with two ways out has the value 2, and wins by leaving', () => {
    const position = readCase(directed, '3 4 1\n1 2\n2 1\n2 3\n1 3\n1');
    expect(trailValues(position.graph)([1])).toBe(2);
    expect(solveDirected(position).moves).toEqual([[1, 3]]);
  });

  test('the reference agrees with the oracle on every graph of up to 3 vertices, with one token or two', () => {
    const starts = [[1], [1, 1], [1, 2]];
    const positions = [1, 2, 3].flatMap((size) =>
      [...everyGraph(size, true)].flatMap((graph) =>
        starts.filter((list) => list.at(-1)! <= size).map((list) => tokensOn(graph, list)),
      ),
    );
    expect(misjudged(directed.rules, solveDirected, positions)).toEqual([]);
  });

  test('on random graphs of up to 10 vertices, every trail has the mex of its continuations', () => {
    const random = new Random(1);
    const wrong: Trail[] = [];
    const searched = grundyValues(directed.rules);
    function visit(graph: Graph, trail: Trail) {
      if (trailValues(graph)(trail) !== searched({ graph, trails: [trail] })) wrong.push(trail);
      for (const step of stepsFrom(graph, trail)) visit(graph, [...trail, step]);
    }
    for (let round = 0; round < 300; round++) visit(randomDigraph(random, random.int(4, 10)), [1]);
    expect(wrong).toEqual([]);
  });

  test('with an edge to every later vertex, a token is a Nim heap', () => {
    const valueOf = trailValues(bandGraph(100, 100, true));
    expect([1, 36, 68, 100].map((vertex) => valueOf([vertex]))).toEqual([99, 64, 32, 0]);
  });

  test('a cycle of 50,000 vertices is one component, found without recursion', () => {
    const path = bandGraph(50_000, 1, true);
    const cycle = { ...path, edges: [...path.edges, [50_000, 1] as Edge] };
    expect(strongComponents(cycle).map((component) => component.length)).toEqual([50_000]);
  });

  test('an illegal move is refused with its cause', () => {
    const position = readCase(directed, '3 2 1\n1 2\n3 1\n1');
    expect(directed.rules.whyIllegal(position, [2, 2])).toBe('the tokens are numbered 1 to 1');
    expect(directed.rules.whyIllegal(position, [1, 3])).toBe('no edge leads from 1 to 3');
    expect(directed.rules.whyIllegal(position, [1, 1])).toBe('the token has visited vertex 1 already');
  });
});

describe('undirected geography', () => {
  test('from the second vertex of a path of four, the near end wins', () => {
    expect(solveUndirected(readCase(undirected, '4 3 2\n1 2\n2 3\n3 4')).moves).toEqual([1]);
  });

  test('the reference agrees with the oracle on every graph of up to 5 vertices', () => {
    const positions = [1, 2, 3, 4, 5].flatMap((size) => [...everyGraph(size)].map((graph) => tokenOn(graph, 1)));
    expect(misjudged(undirected.rules, solveUndirected, positions)).toEqual([]);
  });

  test('the reference agrees with the oracle on random graphs of up to 16 vertices, with blossoms inside blossoms', () => {
    const random = new Random(2);
    const positions = Array.from({ length: 300 }, () => {
      const { graph, trail } = undirectedGenerators.families.ears!(random, random.int(6, 16), undirected.subtasks[1]!);
      const thinned = { ...graph, edges: graph.edges.slice(random.int(0, 2)) };
      return { graph: withRandomEdges(random, thinned, random.int(0, 3)), trail };
    });
    expect(misjudged(undirected.rules, solveUndirected, positions)).toEqual([]);
  });
});
