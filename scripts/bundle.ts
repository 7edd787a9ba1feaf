/** Builds dist/, the command line as plain JavaScript, which starts several times quicker than through tsx. */
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { REQUIRE_IN_A_MODULE } from '../checker/build/bundle.js';
import { ownFile } from '../checker/own-files.js';

const outdir = ownFile(/^dist-test-\d+$/.test(process.argv[2] ?? '') ? process.argv[2]! : 'dist');
await rm(outdir, { recursive: true, force: true });
await build({
  entryPoints: [ownFile('scripts/cli/main.ts')],
  // One folder below the top, like own-files.ts, which finds the package's files from where it lies.
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // The first three need to know where their own files are; the others are large, and needed only for charts.
  external: ['esbuild', 'piscina', 'write-file-atomic', '@observablehq/plot', 'linkedom'],
  banner: { js: REQUIRE_IN_A_MODULE },
});
