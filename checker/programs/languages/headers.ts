import { dirname, join, relative, resolve } from 'node:path';
import { isFile, isInside } from '../../common/files.js';
import { filledFor } from '../sources/constants.js';
import type { OwnTools } from './own-tools.js';
import type { Program, SourceFile, Sources } from '../program.js';
import { mayRead } from '../sources/may-read.js';
import { asOwnBytes, asText, readSource, savedBytesOf } from '../sources/source-text.js';
import { STANDARD_HEADER, standardHeader } from './standard-header.js';

const LOCAL_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm;
const ANY_INCLUDE = /(?:^[ \t]*#[ \t]*include(?:_next)?|\b__has_include[ \t]*\()[ \t]*["<]([^">\n]+)/gm;
/** Within a build: what it uses of each of the user's include folders. */
const INCLUDE_COPIES = '.include';

/** A C or C++ file with the local headers that it reaches, laid out as they lie on disk. */
export function withLocalHeaders(program: Program): Sources {
  const main = resolve(program.path);
  const files = new Map([[main, savedBytesOf(program)]]);
  for (const [path, saved] of files) {
    for (const [, name] of asText(saved).matchAll(LOCAL_INCLUDE)) {
      const header = resolve(dirname(path), name!);
      if (!files.has(header) && isFile(header) && mayRead(program, header))
        files.set(header, filledFor(program, header, readSource(header)));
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

const namesIn = (content: SourceFile['content']): string[] =>
  [...Buffer.from(content).toString().matchAll(ANY_INCLUDE)].map(([, name]) => name!);

/**
 * Adds the headers that the sources reach in the user's include folders. They are copied into the build, so they are part of its
 * key, and a sandbox need not show the folders. Nothing outside those folders is reached, and no hidden file in them.
 */
function withUsersHeaders(sources: Sources, { includeFolders, compilerFlags }: OwnTools): Sources {
  if (includeFolders.length === 0) return sources;
  const copies = includeFolders.map((_, index) => join(INCLUDE_COPIES, String(index)));
  const reached = new Map<string, { index: number; name: string; content: SourceFile['content'] }>();
  const lookIn = (index: number, wanted: string): void => {
    const path = resolve(includeFolders[index]!, wanted);
    const name = relative(includeFolders[index]!, path);
    const copy = join(copies[index]!, name);
    if (reached.has(copy) || name.split('/').some((part) => part.startsWith('.')) || !isFile(path)) return;
    reached.set(copy, { index, name, content: asOwnBytes(readSource(path)) });
  };
  const lookEverywhere = (wanted: string): void => includeFolders.forEach((_, index) => lookIn(index, wanted));

  compilerFlags.filter((_, place) => compilerFlags[place - 1] === '-include').forEach(lookEverywhere);
  sources.files.flatMap(({ content }) => namesIn(content)).forEach(lookEverywhere);
  for (const { index, name, content } of reached.values()) {
    for (const wanted of namesIn(content)) {
      lookIn(index, join(dirname(name), wanted));
      lookEverywhere(wanted);
    }
  }
  // A program that uses none of them is not built again when they are given.
  if (reached.size === 0) return sources;
  const headers = [...reached].map(([path, { content }]) => ({ path, content }));
  return { ...sources, files: [...sources.files, ...headers], headerFolders: copies };
}

/** Adds the headers that are neither beside the sources nor sure to come with the compiler. */
export function withIncludedHeaders(own: Sources, tools: OwnTools): Sources {
  const sources = withUsersHeaders(own, tools);
  const wantsAll = sources.files.some(({ content }) => namesIn(content).includes(STANDARD_HEADER));
  return wantsAll ? { ...sources, files: [...sources.files, standardHeader()] } : sources;
}
