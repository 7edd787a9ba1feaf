import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { STORE_FOLDER } from '../../../checker/class/results/result-store.js';
import { ResultsFolder } from '../../../checker/class/scores/results-folder.js';
import { readLimited } from '../../../checker/common/files.js';
import { Refusal } from '../../../checker/common/refusal.js';
import { unlessThrown } from '../../../problem/unless-thrown.js';
import { FILES } from '../../views/camp.js';
import { isUsersFile, MAX_PAGE_BYTES, requireReplaceable } from '../common/write-pages.js';

/** Release 0.1.0 kept no record. Its scoreboard links to its pages, and its spreadsheet lies beside its stored results. */
function writtenWithoutRecord(out: string): string[] {
  const textOf = (path: string): string =>
    unlessThrown(Refusal, () => readLimited(join(out, path), MAX_PAGE_BYTES).toString()) ?? '';
  if (![STORE_FOLDER, FILES.scoreboard].every((name) => existsSync(join(out, name)))) return [];
  const linked = textOf(FILES.scoreboard).match(/(?<=href=")students\/[\w-]+\.html(?=")/g) ?? [];
  return [FILES.scores, ...linked.filter((path) => !isUsersFile(join(out, path)))].filter(
    (path) => textOf(path) !== '',
  );
}

/** The folder of a camp's results. */
export class CampFolder extends ResultsFolder {
  constructor(out: string) {
    super(out, () => writtenWithoutRecord(out));
  }

  requireReplaceable(paths: readonly string[]): void {
    const doubtful = paths.filter((path) => this.isUsers(path));
    const changed = doubtful.find((path) => path.endsWith('.csv') && this.hashes.has(path));
    if (changed !== undefined)
      throw new Refusal(
        `${join(this.folder, changed)} has been changed since camp wrote it. Move it elsewhere to keep it, or add --force to replace it`,
      );
    requireReplaceable(doubtful.map((path) => join(this.folder, path)));
  }
}
