import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeBesideEarlier } from '../../scripts/commands/common/write-files.js';
import { folderWith } from '../support/files.js';

/** A name may have 255 bytes, so there is room for ".in" and not for ".ans". */
const STEM = 'x'.repeat(252);

test.each([
  ['a new input is taken back', {}],
  ['an input that was there stays', { [`${STEM}.in`]: '1\n' }],
])('when the answer cannot be written, %s', (_, files) => {
  const folder = folderWith(files);
  expect(() => writeBesideEarlier(join(folder, STEM), { '.in': '1\n', '.ans': '2\n' })).toThrow(/cannot write .*\.ans/);
  expect(readdirSync(folder)).toEqual(Object.keys(files));
});
