import { defineConfig } from 'vitest/config';
import { shapeModule } from './checker/packages/shape/shape-module.js';

export default defineConfig({
  plugins: [{ name: 'shapes', load: (path) => (path.endsWith('.shape') ? shapeModule(path) : undefined) }],
  test: {
    include: ['tests/**/*.test.ts'],
    // These would make `npm test` slow. `.ci/run` runs them.
    exclude: process.env.GRUNDY_SWEEP ? [] : ['**/*.slow.test.ts'],
    globalSetup: 'tests/support/setup.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // Test files share their modules, and so the games' tables, which saves loading and computing them again.
    isolate: false,
  },
});
