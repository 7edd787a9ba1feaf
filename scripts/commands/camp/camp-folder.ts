import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { STORE_FOLDER } from '../../../checker/class/camp/result-store.js';
import { Refusal } from '../../../checker/common/refusal.js';
import { FILES } from '../../views/camp.js';
import { isUsersFile, requireReplaceable } from '../shared/write-pages.js';
import { textOrNothing, WrittenFiles } from '../../workspace/written-files.js';

/** Release 0.1.0 kept no record. Its scoreboard links to its pages, and its spreadsheet lies beside its stored results. */
function writtenWithoutRecord(out: string): Map<string, string> {
  if (![STORE_FOLDER, FILES.scoreboard].every((name) => existsSync(join(out, name)))) return new Map();
  const linked = textOrNothing(join(out, FILES.scoreboard)).match(/(?<=href=")students\/[\w-]+\.html(?=")/g) ?? [];
  return new Map(
    [FILES.scores, ...linked.filter((path) => !isUsersFile(join(out, path)))]
      .map((path) => [path, textOrNothing(join(out, path))] as const)
      .filter(([, text]) => text !== ''),
  );
}

/** The folder of a camp's results. */
export class CampFolder extends WrittenFiles {
  constructor(private readonly out: string) {
    super(out, () => writtenWithoutRecord(out));
  }

  /** Called before the work, to refuse early. */
  requireReplaceable(paths: readonly string[]): void {
    const doubtful = paths.filter((path) => existsSync(join(this.out, path)) && !this.isAsWritten(path));
    const changed = doubtful.find((path) => path.endsWith('.csv') && this.has(path));
    if (changed !== undefined)
      throw new Refusal(
        `${join(this.out, changed)} has been changed since camp wrote it. Move it elsewhere to keep it, or add --force to replace it`,
      );
    requireReplaceable(doubtful.map((path) => join(this.out, path)));
  }
}
