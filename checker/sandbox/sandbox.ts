import { randomInt } from 'node:crypto';
import { dirname } from 'node:path';
import which from 'which';
import { MIB } from '../files.js';
import { Launcher } from '../run/launcher.js';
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
const LAUNCHER = '/launcher';
/** Threads count as processes, and compilers start one a core. */
const ALLOWANCE = { run: { scratchMiB: 64, processes: 64 }, compile: { scratchMiB: 512, processes: 512 } };
/** systemd's range for users that exist only while something runs. A user for each sandbox keeps their process counts apart. */
const PASSING_USERS = [61_184, 65_520] as const;

const TRIAL_LIMITS = { cpuMs: 5000, wallMs: 20_000, memoryKiB: 65_536, outputBytes: 1024 };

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
      await using trial = sandbox.start({ tools: [], readable: [] });
      const { exit, stderr } = await trial.run(['/bin/sh', '-c', '(:) && :'], TRIAL_LIMITS, new Uint8Array());
      if ('code' in exit && exit.code === 0) return sandbox;
      throw new Error('cannotStart' in exit ? exit.cannotStart : stderr.toString());
    } catch (error) {
      return `bubblewrap does not work here (${(error as Error).message.replace(/^the launcher ended unexpectedly: /, '').trim()})`;
    }
  }

  start({ tools, readable, writable }: Contents): Launcher {
    const { scratchMiB, processes } = ALLOWANCE[writable === undefined ? 'run' : 'compile'];
    const isRoot = process.getuid?.() === 0;
    const { args: software, hidden } = softwareMounts(tools);
    const command = [
      this.bubblewrap,
      ...['--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--as-pid-1', '--die-with-parent'],
      // Root mounts with its own rights, so toolchains under its home can be reached, and the launcher then gives them up.
      ...(isRoot ? ['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'] : ['--unshare-user']),
      ...software,
      ...hidden.flatMap((path) => ['--tmpfs', path]),
      ...readable.flatMap((path) => mount('--ro-bind', path)),
      ...(writable === undefined ? [] : mount('--bind', writable)),
      ...['--ro-bind', this.launcher, LAUNCHER, '--proc', '/proc', '--dev', '/dev'],
      ...['--perms', '0777', '--size', String(scratchMiB * MIB), '--tmpfs', SCRATCH, '--chdir', SCRATCH],
      ...[...hidden, '/dev', '/proc', '/'].flatMap((path) => ['--remount-ro', path]),
      ...['--setenv', 'HOME', SCRATCH, '--setenv', 'TMPDIR', SCRATCH],
      ...['--setenv', 'PATH', [...tools.map((tool) => dirname(tool)), '/usr/local/bin:/usr/bin:/bin'].join(':')],
      ...[LAUNCHER, String(processes), String(isRoot ? randomInt(...PASSING_USERS) : 0)],
    ];
    return new Launcher(command, '/');
  }
}
