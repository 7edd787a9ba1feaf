import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Verdict } from '../../problem/verdict.js';
import { writeWhole } from '../whole-file.js';

export const STORE_FOLDER = '.results';
const FORMAT_VERSION = 1;

export interface Evidence {
  readonly verdict: Verdict;
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
  readonly explanation: string;
  readonly working: readonly string[];
  readonly flaky: boolean;
}

export interface Assessment {
  readonly verdict: Verdict;
  readonly score: number;
  readonly message: string;
  readonly subtasks: readonly { readonly name: string; readonly verdict: Verdict; readonly score: number }[];
  readonly counterexample?: Evidence;
}

/** One file for each result, written whole as soon as it is known, so that a run that is killed loses none. */
export class ResultStore {
  private readonly folder: string;

  constructor(outFolder: string) {
    this.folder = join(outFolder, STORE_FOLDER);
    mkdirSync(this.folder, { recursive: true });
  }

  /** A file that is damaged, or of a later version, only means that the solution is judged again. */
  read(key: string): Assessment | undefined {
    if (!existsSync(this.pathOf(key))) return undefined;
    try {
      const stored = JSON.parse(readFileSync(this.pathOf(key), 'utf8')) as {
        formatVersion: number;
        result: Assessment;
      };
      return stored.formatVersion === FORMAT_VERSION ? stored.result : undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, result: Assessment): void {
    writeWhole(this.pathOf(key), JSON.stringify({ formatVersion: FORMAT_VERSION, result }));
  }

  private pathOf(key: string): string {
    return join(this.folder, `${key}.json`);
  }
}
