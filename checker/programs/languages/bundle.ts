import { rm } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import type { BuildFailure, Format, OnLoadResult, Plugin } from 'esbuild';
import { makeTemporaryFolder } from '../../common/leftovers.js';
import { ownFile } from '../../common/own-files.js';
import { filledFor } from '../sources/constants.js';
import { CompileError, oneFile, type Program, type Sources } from '../program.js';
import { mayRead, OUT_OF_REACH } from '../sources/may-read.js';
import { readSource, textOf } from '../sources/source-text.js';
import { mainOf, writeFiles, type SourceTree } from '../sources/tree.js';

export const REQUIRE_IN_A_MODULE =
  "import { createRequire as makeRequire_ } from 'node:module'; const require = makeRequire_(import.meta.url);";

/** A setter's own game imports the library without having installed it. */
export const LIBRARY_ALIAS = { 'grundy-judge': ownFile('scripts/library.ts') };

const IMPORT = /\b(?:require|import|from)\s*\(?\s*['"`]([^'"`\n]+)/g;

function confinedTo(program: Program): Plugin {
  const refuse = ({ path }: { path: string }): { errors: { text: string }[] } | undefined =>
    mayRead(program, path)
      ? undefined
      : { errors: [{ text: `${basename(path)} cannot be imported: ${OUT_OF_REACH}` }] };
  return { name: 'sandbox', setup: (build) => build.onLoad({ filter: /./, namespace: 'file' }, refuse) };
}

function filledImports(program: Program): Plugin {
  const load = ({ path }: { path: string }): OnLoadResult => ({
    contents: filledFor(program, path, readSource(path)),
    loader: 'default',
  });
  return { name: 'constants', setup: (build) => build.onLoad({ filter: /./, namespace: 'file' }, load) };
}

/** Node looks for a module only when `require` or `import()` is reached, so one that is missing is no fault until then. */
const MISSING_UNTIL_NEEDED: Plugin = {
  name: 'missing-until-needed',
  setup(build) {
    build.onResolve({ filter: /./ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
      if (pluginData === MISSING_UNTIL_NEEDED.name || (kind !== 'require-call' && kind !== 'dynamic-import'))
        return undefined;
      const { errors } = await build.resolve(path, {
        kind,
        importer,
        resolveDir,
        pluginData: MISSING_UNTIL_NEEDED.name,
      });
      return errors.length > 0 ? { path, external: true } : undefined;
    });
  },
};

/** One JavaScript file that plain `node` runs, ten times quicker to start than through a TypeScript loader. */
export async function bundle(
  program: Program,
  loader: 'js' | 'ts',
  format: Format,
  plugins: readonly Plugin[],
): Promise<string> {
  const esbuild = await import('esbuild');
  const folder = dirname(resolve(program.path));
  const contents = textOf(program);
  // Bundling refuses some code that Node runs, such as an assignment to a `const`, so it is done only where it is needed.
  const importsFiles = [...contents.matchAll(IMPORT)].some(([, name]) => !isBuiltin(name!));
  try {
    const { outputFiles } = await esbuild.build({
      stdin: { contents, loader, resolveDir: folder, sourcefile: basename(program.path) },
      absWorkingDir: folder,
      ...(importsFiles && { bundle: true, alias: LIBRARY_ALIAS }),
      write: false,
      platform: 'node',
      target: 'node20',
      format,
      banner: { js: format === 'esm' ? REQUIRE_IN_A_MODULE : '' },
      // A tsconfig.json that happens to lie nearby must not change a verdict.
      tsconfigRaw: {},
      plugins: [
        MISSING_UNTIL_NEEDED,
        ...(program.isConfined ? [confinedTo(program)] : []),
        ...plugins,
        ...(program.constants ? [filledImports(program)] : []),
      ],
      logLevel: 'silent',
      logOverride: { 'empty-import-meta': 'error' },
    });
    return outputFiles[0]!.text;
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    throw new CompileError((await esbuild.formatMessages(errors, { kind: 'error', color: false })).join(''));
  }
}

/** CommonJS where it will do, since contest code often relies on sloppy mode; top-level `await` needs a module. */
export async function bundledSources(
  program: Program,
  loader: 'js' | 'ts',
  plugins: readonly Plugin[],
): Promise<Sources> {
  try {
    return oneFile('main.cjs', await bundle(program, loader, 'cjs', plugins));
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return oneFile('main.mjs', await bundle(program, loader, 'esm', plugins));
  }
}

export async function bundledTree(tree: SourceTree, loader: 'js' | 'ts', plugins: readonly Plugin[]): Promise<Sources> {
  const folder = makeTemporaryFolder();
  try {
    await writeFiles(folder, tree.files);
    const { name, isConfined, isHelper } = tree;
    return await bundledSources(
      { name, path: join(folder, mainOf(tree, /\bstdin\b/).path), isConfined, isHelper },
      loader,
      plugins,
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
