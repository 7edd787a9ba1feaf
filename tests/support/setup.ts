import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';

/** Every run starts from a cold cache and a fresh bundle of the command line. */
export default async function setup() {
  const root = mkdtempSync(join(tmpdir(), 'grundy-tests-'));
  process.env.GRUNDY_TEST_ROOT = root;
  // No test uses TLS, and extra certificates add 0.1 s to every start of Node.
  delete process.env.NODE_EXTRA_CA_CERTS;
  process.env.XDG_CACHE_HOME = join(root, 'cache');
  // Beside dist/, since a bundle finds the package's files from where it lies; its own, so that two runs can overlap.
  const bundle = `dist-test-${process.pid}`;
  process.env.GRUNDY_TEST_BUNDLE = bundle;
  await execa('tsx', ['scripts/bundle.ts', bundle], { preferLocal: true });
  return () => {
    for (const folder of [root, bundle]) rmSync(folder, { recursive: true, force: true });
  };
}
