import { randomInt } from 'node:crypto';
import { dirname, join, relative } from 'node:path';
import which from 'which';
import { isInside, MIB } from '../files.js';
import { Launcher } from '../run/launcher.js';
import { isExitZero } from '../run/process.js';
import { mount, softwareMounts } from './mounts.js';

/** What one sandbox holds, besides the system's software. */
export interface Contents {
  /** Compilers and interpreters, each of which brings its installation. */
  readonly tools: readonly string[];
  readonly readable: readonly string[];
  /** A compile's build folder. */
  readonly writable?: string;
}

export type SandboxStatus = { readonly used: true } | { readonly used: false; readonly reason: string };

const SCRATCH = '/scratch';
/** Libraries write here without asking: C's `tmpfile`, Python's `multiprocessing`. */
const MORE_SCRATCH = ['/tmp', '/dev/shm'];
/** Read-only, like all but the scratch folders. */
export const EMPTY_FOLDER = '/empty';
const LAUNCHER = '/launcher';
/** Threads count as processes, and compilers start one a core. */
export const ALLOWANCE = { run: { scratchMiB: 64, processes: 64 }, compile: { scratchMiB: 512, processes: 512 } };
/** systemd's range for users that exist only while something runs. A user for each sandbox keeps their process counts apart. */
const TEMPORARY_USERS = [61_184, 65_520] as const;

const PROBE_LIMITS = { cpuMs: 5000, wallMs: 20_000, memoryKiB: 65_536, outputBytes: 1024 };

/** Starts launchers inside bubblewrap, each as process 1 of its own namespaces. */
export class Sandbox {
  private constructor(
    private readonly bubblewrap: string,
    private readonly launcher: string,
  ) {}

  /** A sandbox that has been seen to work here, or the reason why there is none. */
  static async open(launcher: string): Promise<Sandbox | string> {
    const bubblewrap = await which('bwrap', { nothrow: true });
    if (bubblewrap === null) return 'bubblewrap is not installed';
    const sandbox = new Sandbox(bubblewrap, launcher);
    try {
      await using probe = sandbox.start({ tools: [], readable: [] });
      const { exit, stderr } = await probe.run(
        { command: ['/bin/sh', '-c', '(:) && :'], limits: PROBE_LIMITS },
        new Uint8Array(),
      );
      if (isExitZero(exit)) return sandbox;
      throw new Error('cannotStart' in exit ? exit.cannotStart : stderr.toString());
    } catch (error) {
      return `bubblewrap does not work here (${(error as Error).message.replace(/^the launcher ended unexpectedly: /, '').trim()})`;
    }
  }

  start({ tools, readable, writable }: Contents): Launcher {
    const { scratchMiB, processes } = ALLOWANCE[writable === undefined ? 'run' : 'compile'];
    const isRoot = process.getuid?.() === 0;
    const { args: software, shown, hidden } = softwareMounts(tools);
    const scratch = (path: string): string[] => [
      '--perms',
      '0777',
      '--size',
      String(scratchMiB * MIB),
      '--tmpfs',
      path,
    ];
    // A build or a toolchain may lie in a scratch folder. The folders above it are then made read-only, so that nothing can be left there.
    const ways = [...shown, ...readable, ...(writable === undefined ? [] : [writable])].flatMap((path) =>
      MORE_SCRATCH.filter((top) => isInside(top, dirname(path)) && top !== dirname(path)).map((top) =>
        join(top, relative(top, path).split('/')[0]!),
      ),
    );
    const closed = [...new Set(ways)];
    const command = [
      this.bubblewrap,
      ...['--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--as-pid-1', '--die-with-parent'],
      // Root mounts with its own rights, so toolchains under its home can be reached, and the launcher then gives them up.
      ...(isRoot ? ['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'] : ['--unshare-user']),
      ...['--proc', '/proc', '--dev', '/dev', '--dir', EMPTY_FOLDER],
      ...[SCRATCH, ...MORE_SCRATCH].flatMap(scratch),
      ...closed.flatMap((path) => ['--tmpfs', path]),
      ...software,
      ...hidden.flatMap((path) => ['--tmpfs', path]),
      ...readable.flatMap((path) => mount('--ro-bind', path)),
      ...(writable === undefined ? [] : mount('--bind', writable)),
      ...['--ro-bind', this.launcher, LAUNCHER, '--chdir', SCRATCH],
      ...[...hidden, ...closed, '/dev', '/proc', '/'].flatMap((path) => ['--remount-ro', path]),
      ...['--setenv', 'HOME', SCRATCH, '--setenv', 'TMPDIR', SCRATCH],
      ...['--setenv', 'PATH', [...tools.map((tool) => dirname(tool)), '/usr/local/bin:/usr/bin:/bin'].join(':')],
      ...[LAUNCHER, String(processes), String(isRoot ? randomInt(...TEMPORARY_USERS) : 0)],
      ...[String(scratchMiB * MIB), ...MORE_SCRATCH],
    ];
    return new Launcher(command, '/');
  }
}
