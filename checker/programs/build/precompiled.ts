import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { cacheFolder, digest, fillOnce } from '../../common/cache.js';
import type { SealedFolder } from '../../common/cache/seal.js';
import { OnceEach } from '../../common/once-each.js';
import { compile, type CompileSite } from './compiler.js';
import { CompileError, type Sources } from '../program.js';
import { STANDARD_HEADER } from '../languages/standard-header.js';
import type { Toolchain } from '../languages/toolchains.js';

const INCLUDES_HEADER = /^[ \t]*#[ \t]*include[ \t]*[<"]bits\/stdc\+\+\.h[>"]/m;

/** Reading `bits/stdc++.h` is most of the time that a contest program takes to compile. */
export class PrecompiledHeaders {
  private readonly made = new OnceEach<string, SealedFolder | undefined>();

  constructor(private readonly signal: AbortSignal) {}

  /** Where this command, whose own flags end at `-o`, finds the header precompiled. None if it is of no use. */
  find(
    toolchain: Toolchain,
    command: readonly string[],
    { files }: Sources,
    start: CompileSite['start'],
  ): Promise<SealedFolder | undefined> {
    const isUsed = files.some(({ content }) => INCLUDES_HEADER.test(Buffer.from(content).toString()));
    if (!isUsed || !command.includes('c++')) return Promise.resolve(undefined);
    const compiler = command.slice(0, command.indexOf('-o'));
    const key = digest([toolchain.version, ...compiler]);
    return this.made.get(key, () => this.make(compiler, join(cacheFolder(), 'headers', key), start));
  }

  private async make(
    compiler: readonly string[],
    folder: string,
    start: CompileSite['start'],
  ): Promise<SealedFolder | undefined> {
    try {
      return await fillOnce(folder, async (draft) => {
        await mkdir(dirname(join(draft, STANDARD_HEADER)));
        await writeFile(join(draft, 'all.h'), `#include <${STANDARD_HEADER}>\n`);
        await compile(
          { attempts: [[...compiler, '-c', '-o', `${STANDARD_HEADER}.gch`, '-x', 'c++-header', 'all.h']] },
          { folder: draft, start, isConfined: false },
          this.signal,
        );
      });
    } catch (error) {
      // A library without this header: the program's own build has ours.
      if (error instanceof CompileError) return undefined;
      throw error;
    }
  }
}
