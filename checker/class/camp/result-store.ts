import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { digest } from '../../common/cache.js';
import { causeOf, Refusal } from '../../common/refusal.js';
import { makeFolder, writeWhole } from '../../common/whole-file.js';
import { ASSESSMENT, type Assessment, type CampProblem } from './assessment.js';
import { migrated, stillHolds, VERSION_1, VERSION_1_HOLDS_UNDER_RULES, version1Digest } from './version-1.js';

export const STORE_FOLDER = '.results';
const FORMAT_VERSION = 2;
/** Raise it when a release changes verdicts. Every stored result is then judged again. */
const JUDGE_RULES: number = 2;
const STORED = z.object({ formatVersion: z.literal(FORMAT_VERSION), result: ASSESSMENT });

/** All that a verdict depends on. */
export interface Conditions {
  readonly problem: CampProblem;
  readonly usesSandbox: boolean;
  readonly sourceFingerprint: string;
}

/** One file for each result, written whole as soon as it is known, so that a run that is killed loses none. */
export class ResultStore {
  private readonly folder: string;
  private readonly version1Digests = new Map<CampProblem, string>();

  constructor(outFolder: string) {
    this.folder = join(outFolder, STORE_FOLDER);
    try {
      makeFolder(this.folder);
    } catch (error) {
      throw new Refusal(`cannot make the folder ${this.folder}: ${causeOf(error)}`);
    }
  }

  /** The format's version is part of the key, so that no release overwrites the results of another. */
  async keyOf({ problem: { problem, tests, limits }, usesSandbox, sourceFingerprint }: Conditions): Promise<string> {
    const subtasks = [...new Set(tests.map(({ subtask }) => subtask))];
    const settings = JSON.stringify([FORMAT_VERSION, JUDGE_RULES, limits, subtasks, usesSandbox]);
    return digest([settings, await problem.fingerprint(), sourceFingerprint]);
  }

  read(key: string): Assessment | undefined {
    return this.parse(key, STORED)?.result;
  }

  /** A result that release 0.1.0 stored, if it can be trusted. Its file stays as it is. */
  readVersion1({ problem, usesSandbox, sourceFingerprint }: Conditions, language: string): Assessment | undefined {
    // Its key leaves out the checker, which a user may have fixed since.
    if (!problem.isCatalogued || JUDGE_RULES !== VERSION_1_HOLDS_UNDER_RULES) return undefined;
    if (!this.version1Digests.has(problem)) this.version1Digests.set(problem, version1Digest(problem));
    const key = digest([this.version1Digests.get(problem)!, String(usesSandbox), sourceFingerprint]);
    const stored = this.parse(key, VERSION_1);
    return stored && stillHolds(stored.result, language) ? migrated(stored.result) : undefined;
  }

  write(key: string, result: Assessment): void {
    writeWhole(this.pathOf(key), JSON.stringify({ formatVersion: FORMAT_VERSION, result }));
  }

  /** So that the solution is judged again. */
  forget(key: string): void {
    rmSync(this.pathOf(key), { force: true });
  }

  /** A file that is missing or damaged only means that the solution is judged again. */
  private parse<Content>(key: string, schema: z.ZodType<Content>): Content | undefined {
    try {
      return schema.parse(JSON.parse(readFileSync(this.pathOf(key), 'utf8')));
    } catch {
      return undefined;
    }
  }

  private pathOf(key: string): string {
    return join(this.folder, `${key}.json`);
  }
}
