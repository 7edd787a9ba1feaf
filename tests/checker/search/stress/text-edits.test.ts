import { expect, test } from 'vitest';
import { EDIT_KINDS, parseText, printText } from '../../../../checker/search/stress/text-edits.js';

test.each([
  ['an array', '4\n5 6 7 8\n', '2\n7 8\n'],
  ['an array on the line of its count', '3 5 6 7\n', '2 5 7\n'],
  ['parallel arrays', '3 9\n5 6 7\n1 2 3\n', '2 9\n5 7\n1 3\n'],
  ['a list of edges', '5 3\n1 2\n2 3\n4 5\n', '5 2\n1 2\n4 5\n'],
  ['a tree', '4\n1 2\n2 3\n3 4\n', '3\n1 2\n2 3\n'],
  ['queries after an array', '3 2\n7 8 9\n1 2\n2 3\n', '3 1\n7 8 9\n1 2\n'],
  ['a string', '5\nabcde\n', '3\nabc\n'],
  ['a grid', '2 3\n.#.\n##.\n', '2 2\n..\n#.\n'],
  ['a square matrix', '3\n1 2 3\n4 5 6\n7 8 9\n', '2\n1 3\n7 9\n'],
  ['cases of equal length', '2\n2\n5 6\n1\n7\n', '1\n1\n7\n'],
  ['cases of unequal length', '2\n2\n5\n6\n1\n7\n', '1\n1\n7\n'],
  ['a negative number', '-1000000000000000001\n', '-1\n'],
])('one edit shrinks %s and keeps its counts right', (_, before, after) => {
  const results = EDIT_KINDS.flatMap((edits) => [...edits(parseText(before))].map((edit) => printText(edit())));
  expect(results).toContain(after);
});
