import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildData } from '../../../checker/generate/build-data.js';
import { LEDGER } from '../../../checker/generate/ledger.js';
import { grundy } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { sharedWorkspace } from '../../support/workspace.js';
import { sh } from '../icpc/packages.js';
import { settersFolder } from './packages.js';

const workspace = sharedWorkspace();
const build = ({ place }: { place: string }) => buildData(workspace.runner, place, 1);
const NEARLY_NEVER = sh('read n; [ $n = 123456789 ] && echo yes || echo no');

test('names differ in more than case, and twins that an earlier run left are replaced', async () => {
  const folder = settersFolder({
    'generators/input.shape': 'r:1..1000 R:1..1000\n',
    'submissions/accepted/a.sh': sh('read a b; echo $((a + b))'),
  });
  await build(folder);
  const clean = folder.contents();
  const paths = Object.keys(clean);
  expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(paths.length);
  expect([clean['data/secret/1-edge-r-max.in'], clean['data/secret/1-edge-R-max-2.in']]).toEqual([
    expect.stringMatching(/^1000 /),
    expect.stringMatching(/ 1000\n/),
  ]);

  const asTwin = (text: string) => text.replace(/(R-m..)-2/g, '$1');
  for (const path of paths) renameSync(join(folder.place, path), join(folder.place, asTwin(path)));
  folder.write(LEDGER, asTwin(folder.read(LEDGER)));
  expect(await build(folder)).toMatchObject({ faults: [], notes: [] });
  expect(folder.contents()).toEqual(clean);
});

test.each([
  ['123456789', 'faults'],
  ['5', 'notes'],
] as const)('with the sample %s, tests that all say "no" are among the %s', async (sample, where) => {
  const folder = settersFolder({
    'generators/input.shape': 'n:1..10^9\n',
    'data/sample/1.in': `${sample}\n`,
    'submissions/accepted/a.sh': NEARLY_NEVER,
  });
  expect(await build(folder)).toMatchObject({
    faults: [],
    notes: [],
    [where]: [expect.stringContaining('Every secret test has the answer "no"')],
  });
});

test('so are tests that are made from a shape alone', async () => {
  const cwd = folderWith({ 'n.shape': 'n:1..10^9\n', 'a.sh': NEARLY_NEVER });
  const { stderr } = await grundy(['generate', 'n.shape', '--reference', 'a.sh', '--out', 'tests'], { cwd });
  expect(stderr).toContain('every test has the answer "no"');
});
