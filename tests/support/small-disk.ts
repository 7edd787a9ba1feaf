import { execa } from 'execa';
import { folderWith } from './files.js';

/** Runs a shell script that sees a disk of its own at $DISK, and has the command `grundy`. Requires: bwrap. */
export function onSmallDisk(kiB: number, script: string, cwd = folderWith()) {
  const disk = folderWith();
  const main = process.env.GRUNDY_TEST_MAIN!;
  const prelude = 'grundy() { "$NODE" "$MAIN" "$@"; }';
  const mounts = ['--dev-bind', '/', '/', '--size', String(kiB * 1024), '--tmpfs', disk];
  return execa('bwrap', [...mounts, 'sh', '-c', `${prelude}\n${script}`], {
    cwd,
    env: { DISK: disk, NODE: process.execPath, MAIN: main },
    stdin: 'ignore',
    all: true,
    reject: false,
  });
}
