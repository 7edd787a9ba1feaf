import { dirname } from 'node:path';
import { build } from 'esbuild';
import { SHAPE_IMPORTS } from '../../checker/packages/shape/shape-imports.js';
import { LIBRARY_ALIAS } from '../../checker/programs/languages/bundle.js';
import { ownFile } from '../../checker/common/own-files.js';
import { entry, type GameFiles } from './entries.js';

/** A game's board as one script, safe to put between <script> tags: esbuild escapes what would end them. */
export async function boardScript({ problem, solutions }: GameFiles): Promise<string> {
  const imports = { problem, solutions, mountBoard: ownFile('scripts/views/html/board.tsx') };
  const { text, path } = entry('board', problem, imports, 'mountBoard({ problem, solutions });');
  const { outputFiles } = await build({
    stdin: { contents: text!, loader: 'ts', resolveDir: dirname(path) },
    alias: LIBRARY_ALIAS,
    plugins: [SHAPE_IMPORTS],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    tsconfigRaw: {},
    logLevel: 'silent',
  });
  return outputFiles[0]!.text;
}
