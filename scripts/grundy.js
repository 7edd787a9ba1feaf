#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { URL } from 'node:url';

const has = (path) => existsSync(new URL(path, import.meta.url));

// Only a checkout has tests, and there the bundle may be older than the sources.
if (has('../dist/main.js') && !has('../tests')) {
  await import('../dist/main.js');
} else {
  const { register } = await import('tsx/esm/api');
  // The user's own tsconfig.json has no say in how the judge is loaded.
  register({ tsconfig: false });
  await import('./cli/main.ts');
}
