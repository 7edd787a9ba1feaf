import { expect, test } from 'vitest';
import { bandGraph, pathGraph, scrambled, withRandomEdges } from '../../generators/graphs.js';
import { rules, wholeGraph } from '../../problem/node-kayles/rules.js';
import { Random } from '../../problem/random.js';
import { grundyValues } from '../../solutions/grundy-values.js';
import { optionValues } from '../../solutions/node-kayles/branched.js';
import { pathValue } from '../../solutions/node-kayles/values.js';
import { mex } from '../../solutions/sums.js';

test('the value of a path of 40 vertices, and of each shorter one, follows from the rules', () => {
  const { graph, present } = wholeGraph(bandGraph(40, 1, false));
  const searched = grundyValues(rules);
  const lengths = [...Array(41).keys()];
  const paths = lengths.map((length) => ({ graph, present: present.slice().fill(0, length + 1) }));
  expect(lengths.map((length) => pathValue(length))).toEqual(paths.map(searched));
});

test('the periodic values of paths equal the recurrence up to 3,000 vertices', () => {
  const values = [0];
  for (let length = 1; length <= 3000; length++) {
    values.push(
      mex(Array.from({ length }, (_, place) => (values[place - 1] ?? 0) ^ (values[length - place - 2] ?? 0))),
    );
  }
  expect(values.map((_, length) => pathValue(length))).toEqual(values);
});

test.each([
  [12, 4],
  [21, 30],
  [30, 150],
])('the search in a graph of %i vertices values every move as the rules do', (size, extraEdges) => {
  const random = new Random(size);
  const position = wholeGraph(scrambled(random, withRandomEdges(random, pathGraph(size), extraEdges)));
  const searched = grundyValues(rules);
  const moves = [...rules.moves(position)];
  expect(optionValues(position.graph, moves)).toEqual(moves.map((vertex) => searched(rules.play(position, vertex))));
});

test('the search refuses a component that does not fit in a mask', () => {
  const position = wholeGraph(bandGraph(31, 2));
  expect(() => optionValues(position.graph, [...rules.moves(position)])).toThrow('at most 30 vertices, got 31');
});
