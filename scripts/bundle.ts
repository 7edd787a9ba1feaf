/**
 * Builds the command line as plain JavaScript, which starts several times quicker than through tsx.
 * `bundle.ts` writes dist/, with the library, for the package. `bundle.ts ID` writes .builds/ID, for current-build.js.
 */
import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { REQUIRE_IN_A_MODULE } from '../checker/programs/languages/bundle.js';
import { fillOnce } from '../checker/common/cache.js';
import { ownFile, type OwnBuild } from '../checker/common/own-files.js';

/** A command that is still running may yet load a part of an earlier build. */
const BUILDS_KEPT = 10;
const COMMON = { bundle: true, format: 'esm', target: 'node20' } as const;

async function buildCommandLine(outdir: string, id: string): Promise<void> {
  const ownBuild: OwnBuild = { id, top: relative(outdir, ownFile('.')) };
  await build({
    ...COMMON,
    outdir,
    entryPoints: [ownFile('scripts/cli/main.ts')],
    splitting: true,
    platform: 'node',
    // The first three need to know where their own files are; the others are large, and needed only for charts and booklets.
    external: ['esbuild', 'piscina', 'fs-native-extensions', '@observablehq/plot', 'linkedom', '@pdfme/pdf-lib'],
    // yargs lays out its help before every command. Its own, newer copies take longer to set up than the rest of it.
    alias: { 'string-width': 'string-width' },
    absWorkingDir: ownFile('.'),
    minifyWhitespace: true,
    banner: { js: REQUIRE_IN_A_MODULE },
    define: { OWN_BUILD: JSON.stringify(ownBuild) },
  });
}

async function buildPackage(outdir: string): Promise<void> {
  rmSync(outdir, { recursive: true, force: true });
  await Promise.all([
    buildCommandLine(outdir, randomUUID()),
    build({ ...COMMON, outdir, entryPoints: [ownFile('scripts/library.ts')], platform: 'browser' }),
  ]);
}

async function buildCheckout(builds: string, id: string): Promise<void> {
  await fillOnce(join(builds, id), (draft) => buildCommandLine(draft, id));
  const newestFirst = readdirSync(builds)
    .map((name) => join(builds, name))
    .sort((one, other) => statSync(other).mtimeMs - statSync(one).mtimeMs);
  for (const old of newestFirst.slice(BUILDS_KEPT)) rmSync(old, { recursive: true, force: true });
}

const id = process.argv[2];
await (id === undefined ? buildPackage(ownFile('dist')) : buildCheckout(ownFile('.builds'), id));
