/** The folder in which a contest keeps all that it knows. docs/serve.md describes its files. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { ResultStore } from '../camp/result-store.js';
import { SCORES_FILE, TOTALS_FILE } from '../camp/totals.js';
import { causeOf, Refusal } from '../refusal.js';
import { makeFolder, writeWhole } from '../whole-file.js';
import { giveCodes } from './codes.js';
import { FIRST_SETTINGS, SETTINGS, type Settings } from './settings.js';
import { readStored, storedText } from './stored.js';
import { SubmissionLog } from './submission-log.js';

const SETTINGS_FILE = 'contest.json';
const SUBMISSIONS_FOLDER = 'submissions';
export const CODES_FILE = 'codes.csv';

/** The lock of a killed server lapses after this long, and the next one waits for that. */
const LOCK_LAPSES_MS = 2000;

export interface ContestFolder extends AsyncDisposable {
  readonly path: string;
  readonly codes: ReadonlyMap<string, string>;
  readonly log: SubmissionLog;
  readonly results: ResultStore;
  readonly settings: Settings;
  saveSettings(settings: Settings): void;
}

async function lockFolder(path: string): Promise<() => Promise<void>> {
  try {
    makeFolder(path);
    return await lock(path, {
      lockfilePath: join(path, '.lock'),
      stale: LOCK_LAPSES_MS,
      retries: { retries: 16, factor: 1, minTimeout: LOCK_LAPSES_MS / 8 },
      // A laptop that slept must go on serving.
      onCompromised: () => undefined,
    });
  } catch (error) {
    throw new Refusal(
      (error as NodeJS.ErrnoException).code === 'ELOCKED'
        ? `another grundy serve is using ${path}. Stop it, or choose another folder`
        : `cannot use the folder ${path}: ${causeOf(error)}`,
    );
  }
}

/** Makes the folder if it is new. Only one server can have it open. */
export async function openContestFolder(path: string, students: readonly string[]): Promise<ContestFolder> {
  const unlock = await lockFolder(path);
  const close = (): Promise<void> => unlock().catch(() => undefined);
  const settingsPath = join(path, SETTINGS_FILE);
  const saveSettings = (settings: Settings): void =>
    writeWhole(settingsPath, storedText(settings), { isDurable: true });
  try {
    if (!existsSync(settingsPath)) {
      const taken = [CODES_FILE, SCORES_FILE, TOTALS_FILE, SUBMISSIONS_FOLDER].find((name) =>
        existsSync(join(path, name)),
      );
      if (taken !== undefined)
        throw new Refusal(
          `${path} already has ${taken}, but it has no ${SETTINGS_FILE}, so it is not a contest's folder. Choose a new folder`,
        );
      saveSettings(FIRST_SETTINGS);
    }
    return {
      path,
      settings: readStored(settingsPath, SETTINGS),
      codes: giveCodes(join(path, CODES_FILE), students),
      log: new SubmissionLog(join(path, SUBMISSIONS_FOLDER)),
      results: new ResultStore(path),
      saveSettings,
      [Symbol.asyncDispose]: close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
