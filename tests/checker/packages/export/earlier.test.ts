import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { withMark, ZIP_DATE } from '../../../../checker/packages/export/record.js';
import { writeExport } from '../../../../checker/packages/export/write.js';
import { writeInto, yamlFile } from '../../../../checker/packages/description/files.js';
import { folderWith } from '../../../support/files.js';

const problemYaml = (keys: object) => withMark(yamlFile('problem.yaml', keys));

type Texts = Record<string, string>;

const YAML = problemYaml({ name: 'A' }).content as string;
const OLD = { 'problem.yaml': YAML, 'data/secret/1.in': '1\n', 'data/secret/2.in': '2\n' };
const NEW = { 'problem.yaml': `${YAML}license: cc0\n`, 'data/secret/1.in': '10\n', 'data/secret/2.in': '20\n' };
const write = (out: string, texts: Texts) =>
  writeExport(
    out,
    Object.entries(texts).map(([path, content]) => ({ path, content })),
    { force: true, isNamedFolder: true },
  );

/** Saves files as a user would, in a folder or in a zip. */
function save(out: string, texts: Texts, mtime = new Date(2020, 0), kept = () => unzipSync(readFileSync(out))) {
  const entries = Object.entries(texts);
  if (out.endsWith('.zip')) {
    const added = entries.map(([path, text]) => [`a/${path}`, [Buffer.from(text), { mtime }]]);
    return writeFileSync(out, zipSync({ ...kept(), ...Object.fromEntries(added) }, { mtime: ZIP_DATE }));
  }
  for (const [path, text] of entries) {
    writeInto(out, path, text);
    utimesSync(join(out, path), mtime, mtime);
  }
}

function textAt(out: string, path: string) {
  return Buffer.from(
    out.endsWith('.zip') ? unzipSync(readFileSync(out))[`a/${path}`]! : readFileSync(join(out, path)),
  ).toString();
}

const PLACES = ['a', 'a.zip'];

test.each(PLACES)('--force names what the user added to %s or changed there, and keeps it', async (name) => {
  const out = join(folderWith(), name);
  await write(out, OLD);
  save(out, {
    'problem.yaml': `${textAt(out, 'problem.yaml')}author: Me\n`,
    'data/secret/2.in': '3\n',
    'data/secret/mine.in': '1\n',
    'submissions/accepted/mine.py': '',
    ...{ '.git/HEAD': '', '.git/config': '', '.DS_Store': '' },
  });
  await expect(write(out, NEW)).rejects.toThrow(
    'you added or changed: .git, data/secret/2.in, data/secret/mine.in, problem.yaml and submissions/accepted/mine.py.',
  );
  expect(textAt(out, 'data/secret/2.in')).toBe('3\n');
});

test.each(PLACES)('--force replaces its own files in %s, and an edit that the new export has too', async (name) => {
  const out = join(folderWith(), name);
  await write(out, { ...OLD, 'data/secret/3.in': '3\n' });
  save(out, { 'data/secret/2.in': NEW['data/secret/2.in'] });
  await write(out, NEW);
  expect(textAt(out, 'data/secret/1.in')).toBe('10\n');
  expect(() => textAt(out, 'data/secret/3.in')).toThrow();
});

test.each(PLACES)(
  '%s with no record is replaced only if its files still have the date of an exported zip',
  async (name) => {
    const unrecorded = (changes: Texts) => {
      const out = join(folderWith(), name);
      save(out, OLD, ZIP_DATE, () => ({}));
      save(out, changes);
      return out;
    };
    const untouched = unrecorded({});
    await write(untouched, NEW);
    expect(textAt(untouched, 'data/secret/1.in')).toBe('10\n');
    for (const path of ['data/secret/2.in', 'data/secret/mine.in'])
      await expect(write(unrecorded({ [path]: '7\n' }), NEW)).rejects.toThrow(`changed these files: ${path}.`);
  },
);

test('a folder with no record is replaced only if the new export has the same files', async () => {
  const out = folderWith(OLD);
  await expect(write(out, { ...OLD, 'data/secret/2.in': '' })).rejects.toThrow('these files: data/secret/2.in.');
  await write(out, { ...OLD, 'data/secret/3.in': '3\n' });
  expect(textAt(out, 'data/secret/3.in')).toBe('3\n');
});

test('an export has no file but those that it was given, since other tools refuse hidden ones', async () => {
  const out = folderWith();
  await write(out, OLD);
  expect(readdirSync(out).toSorted()).toEqual(['data', 'problem.yaml']);
});
