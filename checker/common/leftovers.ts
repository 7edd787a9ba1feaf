/** Temporary folders carry their owner in their name, so that a later run can remove those of a judge that was killed. */
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdtempSync, readdirSync, readlinkSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, Refusal } from './refusal.js';

const PID_NAMESPACE = '/proc/self/ns/pid';
const OWNER = /grundy-([0-9a-f]{8})-(\d+)-\w{6}$/;
/** Whether a process of another machine or container still runs cannot be seen from here. */
const STRANGERS_KEPT_MS = 30 * 24 * 3600 * 1000;

function machine(): string {
  const namespace = existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : '';
  return createHash('sha256').update(`${hostname()} ${namespace}`).digest('hex').slice(0, 8);
}

/** A new folder whose path starts with `prefix`. */
export function makeOwnedFolder(prefix: string): string {
  return mkdtempSync(`${prefix}grundy-${machine()}-${process.pid}-`);
}

export function makeTemporaryFolder(): string {
  try {
    return makeOwnedFolder(`${tmpdir()}/`);
  } catch (error) {
    throw new Refusal(`cannot make a folder in ${tmpdir()}: ${causeOf(error)}. Set TMPDIR to use another place.`);
  }
}

export const isOwnedFolder = (name: string): boolean => OWNER.test(name);

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks, and is never delivered.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Tidying up is never a reason for a command to fail: what cannot be removed now is left for a later run. */
export function ifPossible(tidy: () => void): void {
  try {
    tidy();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
  }
}

/** Removes the folders of this user's judges that have ended. */
export function sweepLeftovers(parent: string): void {
  const sweep = (name: string): void => {
    const [, place, pid] = OWNER.exec(name)!;
    const { uid, mtimeMs } = lstatSync(join(parent, name));
    const isLeft = place === machine() ? !isRunning(Number(pid)) : mtimeMs < Date.now() - STRANGERS_KEPT_MS;
    if (isLeft && uid === process.getuid?.()) rmSync(join(parent, name), { recursive: true, force: true });
  };
  ifPossible(() => {
    for (const name of readdirSync(parent).filter(isOwnedFolder)) ifPossible(() => sweep(name));
  });
}
