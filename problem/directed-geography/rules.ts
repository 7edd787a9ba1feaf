import type { Graph } from '../graphs.js';
import type { Rules } from '../rules.js';
import { stepsFrom, trailsKey, whyNotStep, type Trail } from '../trails.js';

export interface Tokens {
  readonly graph: Graph;
  readonly trails: readonly Trail[];
}

/** Tokens count from 1. */
export type Slide = readonly [token: number, vertex: number];

export function tokensOn(graph: Graph, starts: readonly number[]): Tokens {
  return { graph, trails: starts.map((start) => [start]) };
}

export const rules: Rules<Tokens, Slide> = {
  *moves({ graph, trails }) {
    for (const [place, trail] of trails.entries()) {
      for (const vertex of stepsFrom(graph, trail)) yield [place + 1, vertex];
    }
  },
  whyIllegal({ graph, trails }, [token, vertex]) {
    const trail = trails[token - 1];
    return trail ? whyNotStep(graph, trail, vertex) : `the tokens are numbered 1 to ${trails.length}`;
  },
  play: ({ graph, trails }, [token, vertex]) => ({
    graph,
    trails: trails.with(token - 1, [...trails[token - 1]!, vertex]),
  }),
  key: ({ graph, trails }) => trailsKey(graph, trails),
};
