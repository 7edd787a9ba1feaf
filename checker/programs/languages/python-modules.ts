/** The modules that a Python program imports. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { oneFile, type Program, type SourceFile, type Sources } from '../program.js';
import { mayRead } from '../sources/may-read.js';
import { asPython, readSource, savedBytesOf } from '../sources/source-text.js';

/** Importing these prints nothing, and keeps nothing that differs between runs, except random seeds, which each fork renews. */
export const SAFE_TO_IMPORT_AHEAD = new Set(
  `__future__ abc argparse array ast base64 bisect cmath collections contextlib copy csv dataclasses datetime decimal enum
  fileinput fractions functools graphlib hashlib heapq itertools json math mmap numbers numpy operator pathlib pprint queue random
  re resource secrets statistics string struct textwrap threading time traceback types typing unicodedata`.split(/\s+/),
);

const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import\b|import[ \t]+([\w., \t]+))/gm;

/** A fixed name, since a file called random.py would hide the module. */
const MAIN = 'main.py';

/** The first part of each name. Text that only looks like an import counts too. */
export const importsIn = (code: SourceFile['content']): string[] =>
  [...Buffer.from(code).toString().matchAll(IMPORT)]
    .flatMap(([, from, list]) => (from ?? list!).split(','))
    .map((name) => name.trim().split(/[\s.]/)[0]!);

/** A solution is one file, as on a contest's judge. A helper also gets the modules that it imports from its own folder. */
export function pythonSources(program: Program): Sources {
  const sources = oneFile(MAIN, asPython(savedBytesOf(program)));
  if (!program.isHelper) return sources;
  const files = [...sources.files];
  for (const { content } of files) {
    // A solution that is called queue.py may lie beside the helper.
    for (const module of importsIn(content).filter((name) => !SAFE_TO_IMPORT_AHEAD.has(name))) {
      const name = `${module}.py`;
      const path = join(dirname(program.path), name);
      const isNew = name !== basename(program.path) && files.every((file) => file.path !== name);
      if (isNew && existsSync(path) && mayRead(program, path))
        files.push({ path: name, content: asPython(readSource(path)) });
    }
  }
  return { ...sources, files };
}
