import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';

/** Every run starts from a cold cache and a fresh bundle of the command line. */
export default async function setup() {
  const root = mkdtempSync(join(tmpdir(), 'grundy-tests-'));
  process.env.GRUNDY_TEST_ROOT = root;
  process.env.XDG_CACHE_HOME = join(root, 'cache');
  await execa('tsx', ['scripts/bundle.ts'], { preferLocal: true });
  return () => rmSync(root, { recursive: true, force: true });
}
