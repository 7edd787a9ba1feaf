import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cacheFolder } from '../../../../checker/common/cache.js';
import { DEFAULT_LIMITS } from '../../../../checker/packages/separate-files/files-package.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';

const { runner } = sharedWorkspace();

testWith('g++')('one of many builds shares a precompiled header and stays out of the cache', async () => {
  const text = '#include <bits/stdc++.h>\nint main() { puts("built"); }';
  const build = await runner.build(
    { name: 'mutant', path: 'mutant.cpp', text },
    { sharesHeaders: true, isThrowaway: true },
  );
  expect(String((await runner.run(build, DEFAULT_LIMITS, new Uint8Array())).output)).toBe('built\n');
  expect(build.folder).not.toContain(cacheFolder());
  expect(readdirSync(join(cacheFolder(), 'headers'), { recursive: true }).join()).toContain('stdc++.h.gch');
});
