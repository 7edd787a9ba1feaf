#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { URL } from 'node:url';

const packed = new URL('../dist/main.js', import.meta.url);
// Only a checkout has tests, and there dist/ may be older than the sources.
const isInstalled = existsSync(packed) && !existsSync(new URL('../tests', import.meta.url));
const main = isInstalled ? packed : await (await import('./current-build.js')).currentBuild();

if (main) {
  await import(main);
} else {
  // Slower, but it needs no folder to write in, and it shows what is wrong with the sources.
  const { register } = await import('tsx/esm/api');
  // The user's own tsconfig.json has no say in how the judge is loaded.
  register({ tsconfig: false });
  await import('./cli/main.ts');
}
