import { expect } from 'vitest';
import { testWith } from '../support/programs.js';
import { onSmallDisk } from '../support/small-disk.js';

for (const command of ['new $DISK/a/b --problem', 'new $DISK/a/b', 'generate nim --subtask tiny --out $DISK/a/b'])
  testWith('bwrap')(`on a full disk, ${command} leaves nothing, and can be tried again`, async () => {
    const script = [
      'head -c $((4084 * 1024)) /dev/zero > $DISK/filler',
      `grundy ${command}; echo "status $?"; ls -A $DISK; rm $DISK/filler`,
      `grundy ${command} > /dev/null; echo "status $?"`,
    ];
    const { stdout, stderr } = await onSmallDisk(4096, script.join('\n'));
    expect(stderr).toMatch(/cannot write .*: no space left on device/);
    expect(stdout).toBe('status 2\nfiller\nstatus 0');
  });
