import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ownFile } from '../own-files.js';
import type { ForkServer } from './languages.js';
import type { Sources } from './program.js';

const SERVER = 'fork-server.py';

/** Importing these prints nothing, and keeps nothing that differs between runs, except random seeds, which each fork renews. */
const SAFE_TO_IMPORT_AHEAD = new Set(
  `__future__ abc argparse array ast base64 bisect cmath collections contextlib copy csv dataclasses datetime decimal enum
  fileinput fractions functools graphlib hashlib heapq itertools json math mmap numbers numpy operator pathlib pprint queue random
  re resource secrets statistics string struct textwrap threading time traceback types typing unicodedata`.split(/\s+/),
);

const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import\b|import[ \t]+([\w., \t]+))/gm;

/** A rough list is enough: a missing or extra name changes only the speed. */
function modulesToImportAhead({ files }: Sources): string[] {
  const code = files
    .filter(({ path }) => /\.py3?$/i.test(path))
    .map(({ content }) => Buffer.from(content).toString())
    .join('\n');
  const names = [...code.matchAll(IMPORT)]
    .flatMap(([, from, list]) => (from ?? list!).split(','))
    .map((name) => name.trim().split(/[\s.]/)[0]!);
  const modules = new Set(names.filter((name) => SAFE_TO_IMPORT_AHEAD.has(name)));
  // numpy 2 loads this part only when it is used.
  if (modules.has('numpy') && /\brandom\b/.test(code)) modules.add('numpy.random');
  return [...modules];
}

export const pythonForkServer: ForkServer = {
  files: () => [{ path: SERVER, content: readFileSync(ownFile(`checker/run/${SERVER}`)) }],
  command: ({ path }, serverFolder, folder, sources) => [
    ...[path, '-B', join(serverFolder, SERVER)],
    ...[join(folder, sources.main), modulesToImportAhead(sources).join()],
  ],
};
