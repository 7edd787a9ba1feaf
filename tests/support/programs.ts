import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'vitest';
import which from 'which';

const isMissing = (program: string) => which.sync(program, { nothrow: true }) === null;

/** `test` for what needs outside programs: skipped by name where one is missing, except in CI, where it fails. */
export function testWith(...programs: string[]) {
  return (name: string, body: () => unknown) => {
    if (!HAS_LINUX && programs.includes('bwrap')) return test.skip(`${name} (needs Linux)`, body);
    const missing = programs.filter(isMissing).join(', ');
    if (missing === '') return test(name, body);
    if (process.env.CI !== 'true') return test.skip(`${name} (needs ${missing})`, body);
    return test(name, () => Promise.reject(new Error(`not installed: ${missing}`)));
  };
}

/** False on other systems, and where `GRUNDY_WITHOUT_LINUX=1` builds the launcher as it is built there. */
export const HAS_LINUX = process.platform === 'linux' && !process.env.GRUNDY_WITHOUT_LINUX;

/** Short enough to be a process's name. */
export const uniqueName = () => `t${randomUUID().slice(0, 8)}`;

/** The living processes of that name. It only reads /proc: no signal goes to a process that the test did not start. */
export function processesNamed(name: string) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return new RegExp(`\\(${name}\\) [^Z]`).test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  });
}
