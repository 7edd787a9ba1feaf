import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import which from 'which';
import { currentBuild } from '../../scripts/current-build.js';

/** Puts a gcc on PATH that builds the launcher as it is built on other systems. */
function hideLinuxFromLauncher(folder: string) {
  mkdirSync(folder);
  const script = `case "$*" in *launcher.c*) set -- -U__linux__ -Wall -Wextra -Werror "$@";; esac`;
  writeFileSync(join(folder, 'gcc'), `#!/bin/sh\n${script}\nexec '${which.sync('gcc')}' "$@"\n`, { mode: 0o755 });
  process.env.PATH = `${folder}:${process.env.PATH}`;
}

/** Every run starts from a cold cache, and a build of the present sources. */
export default async function setup() {
  const root = mkdtempSync(join(tmpdir(), 'grundy-tests-'));
  process.env.GRUNDY_TEST_ROOT = root;
  // No test uses TLS, and extra certificates add 0.1 s to every start of Node.
  delete process.env.NODE_EXTRA_CA_CERTS;
  process.env.XDG_CACHE_HOME = join(root, 'cache');
  if (process.env.GRUNDY_WITHOUT_LINUX) hideLinuxFromLauncher(join(root, 'bin'));
  process.env.GRUNDY_TEST_MAIN = fileURLToPath(await currentBuild());
  return () => rmSync(root, { recursive: true, force: true });
}
