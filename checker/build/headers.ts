import { statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { isInside } from '../files.js';
import type { Program, Sources } from './program.js';
import { mayRead } from './reach.js';
import { readSourceText, textOf } from './source-text.js';

const LOCAL_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A C or C++ file with the local headers that it reaches, laid out as they lie on disk. */
export function withLocalHeaders(program: Program): Sources {
  const main = resolve(program.path);
  const texts = new Map([[main, textOf(program)]]);
  for (const [path, text] of texts) {
    for (const [, name] of text.matchAll(LOCAL_INCLUDE)) {
      const header = resolve(dirname(path), name!);
      if (!texts.has(header) && isFile(header) && mayRead(program, header)) texts.set(header, readSourceText(header));
    }
  }
  let top = dirname(main);
  while ([...texts.keys()].some((path) => !isInside(top, path))) top = dirname(top);
  return {
    // A compiler reads a leading "-" or "@" as an option.
    main: relative(top, main).replace(/^(?=[-@])/, './'),
    files: [...texts].map(([path, content]) => ({ path: relative(top, path), content })),
  };
}
