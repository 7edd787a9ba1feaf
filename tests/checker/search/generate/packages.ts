import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '../../../../checker/common/files.js';
import { folderWith } from '../../../support/files.js';
import { doubling, MODERN, type Files } from '../../packages/icpc/packages.js';

/** A setter's folder for "print twice the number", with ways to look at it and to edit it. */
export function settersFolder(files: Files = {}) {
  const place = folderWith({
    'problem.yaml': `${MODERN}limits: { time_limit: 2 }\n`,
    'generators/input.shape': 'n:1..1000\n',
    'submissions/accepted/a.sh': doubling(),
    ...files,
  });
  const read = (path: string) => readFileSync(join(place, path), 'utf8');
  const all = () => listFiles(join(place, 'data')).map((path) => `data/${path}`);
  return {
    place,
    read,
    write: (path: string, text: string) => writeFileSync(join(place, path), text),
    append: (path: string, text: string) => appendFileSync(join(place, path), text),
    contents: () => Object.fromEntries(all().map((path) => [path, read(path)])),
    inputs: (folder = 'data/') =>
      all()
        .filter((path) => path.startsWith(folder) && path.endsWith('.in'))
        .map(read),
    stamps: () => all().map((path) => statSync(join(place, path)).mtimeMs),
  };
}
