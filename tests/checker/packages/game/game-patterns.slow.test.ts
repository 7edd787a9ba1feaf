import { expect, test } from 'vitest';
import { Random } from '../../../../problem/random.js';
import { sharedWorkspace } from '../../../support/workspace.js';

const workspace = sharedWorkspace();

test.each(['nim', 'treblecross', 'sticks', 'node-kayles'])('the patterns and edits of %s are valid', async (id) => {
  const { inputs } = await workspace.presented(id);
  const patterns = await inputs.patterns!('tiny', 1);
  const random = new Random(1);
  const tried = [patterns.usual(0), patterns.usual(1), patterns.usual(2), ...patterns.starts.slice(0, 8)];
  // As in the search, only a pattern that fits the limits is varied.
  const firstInputs = await Promise.all(tried.map((pattern) => pattern.make(1)));
  const some = tried.filter((_, place) => firstInputs[place]);
  const made = await Promise.all(
    [...some, ...some.map((pattern) => pattern.vary(random))].map((pattern) => pattern.make(1)),
  );
  const edited = await Promise.all(made.map(async (input) => input && patterns.edit(input, random)));
  const all = [...made, ...edited].filter((input) => input !== undefined);
  expect(new Set(all.map(String)).size).toBeGreaterThan(10);
  for (const input of all)
    expect(await inputs.validate(input)).toMatchObject({ kind: 'valid', subtasks: expect.arrayContaining(['tiny']) });
});

test('node-kayles is offered a file of as many branched graphs as it may hold, each as large as it may be', async () => {
  const { inputs } = await workspace.presented('node-kayles');
  const { starts } = await inputs.patterns!('full', 1);
  const pattern = starts
    .flatMap(({ refinements = [] }) => refinements)
    .find(({ structure }) => /26 vertices and 39 edges.*degrees nearly equal/.test(structure.join()));
  expect(Buffer.from((await pattern!.make(1))!).toString()).toMatch(/^20\n(26 39\n(\d+ \d+\n){39}){20}$/);
});
