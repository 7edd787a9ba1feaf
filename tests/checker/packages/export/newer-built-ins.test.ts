import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { portableBundle } from '../../../../checker/packages/export/sources.js';
import { fileWith } from '../../../support/files.js';
import { AS_NODE_18 } from './older-node.js';

const bundled = (text: string) => portableBundle({ name: 'a', path: fileWith('a.js', text), isConfined: false });

function linesOf(code: string) {
  const lines: string[] = [];
  runInNewContext(code, { print: (line: string) => lines.push(line) });
  return lines;
}

const PROGRAM = `#!/usr/bin/env node
  'use strict';
  const places = [0, 2, 3, -1, -3, -4, 1.7, -0.5, NaN, Infinity];
  const calls = [
    ...places.map((place) => (items) => items.with(place, 7)),
    ...[[], [1], [1, 1], [-1, 0, 5, 6], [1, undefined]].map((change) => (items) => items.toSpliced(...change)),
    (items) => items.toSorted(),
    (items) => items.toSorted((a, b) => b - a),
    (items) => items.toReversed(),
  ];
  for (const items of [[], [9, 10, 1], [2, , 1], Int32Array.of(9, 10, 1)]) {
    for (const call of calls) {
      try {
        const copy = call(items);
        print([copy.constructor.name, copy === items, Object.entries(copy), Object.entries(items)].join(' '));
      } catch (error) {
        print(error.name);
      }
    }
  }
  for (const text of ['a\\u{1F600}', '\\uD83Da', '\\uDE00\\uD83D']) print(text.isWellFormed() + text.toWellFormed());
  for (const key in []) print(key);
  print(String((function () { return this; })()));
`;

test("without the newer methods, an exported program does what it does with Node's own", async () => {
  const code = await bundled(PROGRAM);
  const expected = linesOf(PROGRAM);
  expect(expected).toHaveLength(76);
  expect(linesOf(AS_NODE_18 + PROGRAM.replace(/^#!.*/, '').replace(/for \(const text.*/, ''))).toContain('TypeError');
  expect(linesOf(code.replace(/^#!.*\n"use strict";\n/, (top) => top + AS_NODE_18))).toEqual(expected);
});

test('a program that uses none of them is left as it is', async () => {
  expect(await bundled('print([2, 1].sort());')).not.toContain('prototype');
});
