import { chmodSync } from 'node:fs';
import { dirname } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { obstacleInSystem } from '../../../../checker/programs/sandbox/obstacles.js';
import { Sandbox } from '../../../../checker/programs/sandbox/sandbox.js';
import { fileWith, folderWith } from '../../../support/files.js';

afterEach(() => void vi.unstubAllEnvs());

test.each([
  [
    'setting up uid map: Permission denied',
    /AppArmor.*\n.*profile bwrap "MOCK".*userns.*\n {2}sudo apparmor_parser -r/,
  ],
  ['loopback: Failed RTM_NEWADDR: Operation not permitted', /AppArmor/],
  ['The --size option is not permitted in setuid mode', /setuid root.*\n {2}sudo chmod u-s MOCK$/],
  ['Unknown option --size', /too old.*0\.7/],
  ['No permissions to create new namespace', /container.*\n.*unprivileged_userns_clone=1/],
  ['Creating new namespace failed: nesting depth or /proc/sys/user/max_*_namespaces exceeded', /max_user_namespaces=/],
  ['something new', /^bubblewrap does not work here \(bwrap: something new\)$/],
])('a bubblewrap that says "%s" is explained', async (said, advice) => {
  const mock = fileWith('bwrap', `#!/bin/sh\necho 'bwrap: ${said}' >&2; exit 1`);
  chmodSync(mock, 0o755);
  vi.stubEnv('PATH', dirname(mock));
  expect(((await Sandbox.open('launcher')) as string).replaceAll(mock, 'MOCK')).toMatch(advice);
});

test('only Linux is told to install bubblewrap', async () => {
  vi.stubEnv('PATH', folderWith());
  expect(await Sandbox.open('launcher')).toContain('apt install bubblewrap');
  expect(obstacleInSystem('linux', 'arm64')).toBeUndefined();
  expect(obstacleInSystem('linux', 'riscv64')).toContain('not riscv64');
  expect(obstacleInSystem('darwin', 'arm64')).toMatch(/this is macOS.*virtual machine/);
  for (const platform of ['darwin', 'freebsd']) expect(obstacleInSystem(platform)).not.toMatch(/bubblewrap|install/);
});
