import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { currentBuild } from '../../scripts/current-build.js';

/** Every run starts from a cold cache, and a build of the present sources. */
export default async function setup() {
  const root = mkdtempSync(join(tmpdir(), 'grundy-tests-'));
  process.env.GRUNDY_TEST_ROOT = root;
  // No test uses TLS, and extra certificates add 0.1 s to every start of Node.
  delete process.env.NODE_EXTRA_CA_CERTS;
  process.env.XDG_CACHE_HOME = join(root, 'cache');
  process.env.GRUNDY_TEST_MAIN = fileURLToPath(await currentBuild());
  return () => rmSync(root, { recursive: true, force: true });
}
