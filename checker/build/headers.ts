import { statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { isInside } from '../files.js';
import type { Program, Sources } from './program.js';
import { mayRead } from './reach.js';
import { asOwnBytes, asText, readSource, savedBytesOf } from './source-text.js';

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
  const files = new Map([[main, savedBytesOf(program)]]);
  for (const [path, saved] of files) {
    for (const [, name] of asText(saved).matchAll(LOCAL_INCLUDE)) {
      const header = resolve(dirname(path), name!);
      if (!files.has(header) && isFile(header) && mayRead(program, header)) files.set(header, readSource(header));
    }
  }
  let top = dirname(main);
  while ([...files.keys()].some((path) => !isInside(top, path))) top = dirname(top);
  return {
    // A compiler reads a leading "-" or "@" as an option.
    main: relative(top, main).replace(/^(?=[-@])/, './'),
    files: [...files].map(([path, saved]) => ({ path: relative(top, path), content: asOwnBytes(saved) })),
  };
}
