/** Builds dist/: the command line as plain JavaScript, which starts several times quicker than through tsx, and the library. */
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { REQUIRE_IN_A_MODULE } from '../checker/build/bundle.js';
import { ownFile } from '../checker/own-files.js';

// One folder below the top, like own-files.ts, which finds the package's files from where it lies. Tests name their own.
const outdir = ownFile(/^dist-test-\d+$/.test(process.argv[2] ?? '') ? process.argv[2]! : 'dist');
const common = { outdir, bundle: true, format: 'esm', target: 'node20' } as const;

await rm(outdir, { recursive: true, force: true });
await Promise.all([
  build({
    ...common,
    entryPoints: [ownFile('scripts/cli/main.ts')],
    splitting: true,
    platform: 'node',
    // The first two need to know where their own files are; the others are large, and needed only for charts and booklets.
    external: ['esbuild', 'piscina', '@observablehq/plot', 'linkedom', '@cantoo/pdf-lib'],
    banner: { js: REQUIRE_IN_A_MODULE },
  }),
  build({ ...common, entryPoints: [ownFile('scripts/library.ts')], platform: 'browser' }),
]);
