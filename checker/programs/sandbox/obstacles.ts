/** Why there is no sandbox, and what mends that. Each reason follows "because" or "but". */
import { realpathSync, statSync } from 'node:fs';
import { quote } from 'shlex';

const SETUID_BIT = 0o4000;
const PROFILE = '/etc/apparmor.d/bwrap';
const SYSTEM_NAMES: Readonly<Record<string, string>> = { darwin: 'macOS', win32: 'Windows' };

const withCommands = (text: string, ...commands: string[]): string =>
  [text, ...commands.map((command) => `  ${command}`)].join('\n');

const kernelSetting = (setting: string): string =>
  `echo ${setting} | sudo tee /etc/sysctl.d/60-bubblewrap.conf && sudo sysctl --system`;

export const NOT_INSTALLED = 'bubblewrap is not installed (on Debian or Ubuntu: sudo apt install bubblewrap)';

/** Nothing on a system that can have a sandbox. */
export function obstacleInSystem(platform: string = process.platform, arch: string = process.arch): string | undefined {
  if (platform !== 'linux')
    return `the sandbox needs Linux, and this is ${SYSTEM_NAMES[platform] ?? platform}. For code that you do not trust, run grundy in a virtual machine with Linux`;
  return ['x64', 'arm64'].includes(arch) ? undefined : `the sandbox needs an x86-64 or Arm64 processor, not ${arch}`;
}

/** `said` is the error of a bubblewrap that did not start. */
export function obstacleBehind(said: string, bubblewrap: string): string {
  const path = realpathSync(bubblewrap);
  if (/Unknown option/.test(said))
    return `bubblewrap is too old (${said}). Install version 0.7 or later, which comes with Debian 12 and Ubuntu 24.04`;
  if (/setuid mode/.test(said) || (statSync(path).mode & SETUID_BIT && process.getuid?.() !== 0))
    return withCommands(
      'bubblewrap is installed as setuid root, and then it cannot limit the size of a folder. To mend that, run:',
      `sudo chmod u-s ${quote(path)}`,
    );
  // AppArmor lets the namespace be made, and then refuses the first use of it.
  if (/setting up [ug]id map: Permission denied|loopback: Failed RTM_NEW\w+: Operation not permitted/.test(said)) {
    const profile = `abi <abi/4.0>, profile bwrap "${path}" flags=(unconfined) { userns, }`;
    return withCommands(
      `bubblewrap may not use user namespaces (${said}). On Ubuntu 24.04 and later, AppArmor forbids them. To allow them for bubblewrap only, run:`,
      `echo ${quote(profile)} | sudo tee ${PROFILE}`,
      `sudo apparmor_parser -r ${PROFILE}`,
    );
  }
  if (/max_\S+_namespaces/.test(said))
    return withCommands(
      'this machine allows no more user namespaces, and bubblewrap needs them. To allow more, run:',
      kernelSetting('user.max_user_namespaces=15000'),
    );
  if (/No permissions to creat|new namespace failed|Can't mount proc|Failed to make \/ slave/.test(said))
    return withCommands(
      `bubblewrap may not make namespaces here (${said}). If this is a container, run grundy outside it. Otherwise allow user namespaces:`,
      kernelSetting('kernel.unprivileged_userns_clone=1'),
    );
  return `bubblewrap does not work here (${said})`;
}
