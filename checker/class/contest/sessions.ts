/** The browsers that are signed in. They are kept in the contest's folder, so that a restart signs nobody out. */
import { createHash, randomBytes } from 'node:crypto';
import { realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { writeWhole } from '../../common/whole-file.js';
import { readIfSound, storedText } from '../stored.js';

const FILE = '.sessions.json';
const STORED = z.object({ formatVersion: z.literal(1), sessions: z.array(z.tuple([z.string(), z.string()])) });
const MOST_FOR_ONE_PERSON = 20;
const OWNER_ONLY = 0o600;

/** Looking up a hash tells nothing by its time, and the file holds nothing to sign in with. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

export class Sessions {
  /** Differs between contests, even if one folder is a copy of the other. */
  readonly contestId: string;
  private readonly path: string;
  /** By the hash of the token, oldest first. */
  private readonly owners: Map<string, string>;

  constructor(folder: string) {
    this.contestId = hashOf(realpathSync(folder)).slice(0, 12);
    this.path = join(folder, FILE);
    // Without the file, everyone only has to sign in again.
    this.owners = new Map(readIfSound(this.path, STORED)?.sessions);
  }

  ownerOf(token: string): string | undefined {
    return this.owners.get(this.keyOf(token));
  }

  /** Gives a new token. */
  open(owner: string): string {
    const token = randomBytes(24).toString('base64url');
    this.owners.set(this.keyOf(token), owner);
    const own = [...this.owners].filter(([, one]) => one === owner);
    for (const [key] of own.slice(0, -MOST_FOR_ONE_PERSON)) this.owners.delete(key);
    this.save();
    return token;
  }

  close(token: string): void {
    if (this.owners.delete(this.keyOf(token))) this.save();
  }

  private keyOf(token: string): string {
    return hashOf(this.contestId + token);
  }

  private save(): void {
    try {
      writeWhole(this.path, storedText({ sessions: [...this.owners] }), { mode: OWNER_ONLY });
    } catch {
      // A full disk must not lock people out, and the old file would bring back a session that has ended.
      rmSync(this.path, { force: true });
    }
  }
}
