/** Every submission, each in a folder of its own that is written once and never changed. */
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { z } from 'zod';
import { asText } from '../build/source-text.js';
import { digest } from '../cache.js';
import { causeOf, Refusal } from '../refusal.js';
import { DRAFT_PREFIX, flushFolder, makeFolder } from '../whole-file.js';
import { readIfThere, readStored, storedText } from './stored.js';

const RECORD_FILE = 'submission.json';
const RECORD = z.object({
  student: z.string(),
  problem: z.string(),
  fileName: z.string(),
  submittedAt: z.iso.datetime(),
});

type SubmissionRecord = z.infer<typeof RECORD>;

export interface Submission extends Readonly<SubmissionRecord> {
  readonly id: number;
  readonly sourcePath: string;
  /** Equal for sources that differ at most in their spaces and line breaks. */
  readonly likeness: string;
}

/** In a folder by itself, since a solution may include the files beside it. */
const sourcePathIn = (folder: string, fileName: string): string =>
  join(folder, 'source', `solution${extname(fileName)}`);

export class SubmissionLog {
  /** Oldest first. */
  readonly all: Submission[] = [];
  /** A sentence for each submission that is left out, since one of its files is missing or damaged. */
  readonly losses: string[] = [];
  private lastId = 0;

  constructor(private readonly folder: string) {
    makeFolder(folder);
    const names = readdirSync(folder);
    // A draft is what a killed server had not yet acknowledged.
    for (const draft of names.filter((name) => name.startsWith(DRAFT_PREFIX)))
      rmSync(join(folder, draft), { recursive: true });
    const ids = names.filter((name) => /^\d{6}$/.test(name)).map(Number);
    for (const id of ids.sort((one, other) => one - other)) this.read(id);
  }

  /** When it returns, the submission is on disk. Otherwise it throws a `Refusal`, and leaves nothing. */
  add(record: SubmissionRecord, source: Uint8Array): Submission {
    const id = this.lastId + 1;
    let draft: string | undefined;
    try {
      draft = mkdtempSync(join(this.folder, DRAFT_PREFIX));
      mkdirSync(join(draft, 'source'));
      writeFileSync(sourcePathIn(draft, record.fileName), source, { flush: true });
      writeFileSync(join(draft, RECORD_FILE), storedText(record), { flush: true });
      [join(draft, 'source'), draft].forEach(flushFolder);
      // This fails if the name is taken, so nothing is ever overwritten.
      renameSync(draft, this.folderOf(id));
      this.lastId = id;
      flushFolder(this.folder);
    } catch (error) {
      if (draft !== undefined) rmSync(draft, { recursive: true, force: true });
      throw new Refusal(`cannot save a submission in ${this.folder}: ${causeOf(error)}`);
    }
    return this.keep(id, record, source);
  }

  private read(id: number): void {
    this.lastId = id;
    const recordPath = join(this.folderOf(id), RECORD_FILE);
    const record = RECORD.safeParse(readStored(recordPath)).data;
    const sourcePath = record && sourcePathIn(this.folderOf(id), record.fileName);
    const source = sourcePath === undefined ? undefined : readIfThere(sourcePath);
    if (record && source) return void this.keep(id, record, source);
    const whose = record ? ` of ${record.student} on ${record.problem}` : '';
    const cause = record ? `${sourcePath} is missing` : `${recordPath} is missing or damaged`;
    this.losses.push(
      `Submission #${id}${whose} does not count, because ${cause}. Put back a copy and start again, or have it sent again.`,
    );
  }

  private keep(id: number, record: SubmissionRecord, source: Uint8Array): Submission {
    const sourcePath = sourcePathIn(this.folderOf(id), record.fileName);
    const submission = { ...record, id, sourcePath, likeness: digest([asText(source).replace(/\s/g, '')]) };
    this.all.push(submission);
    return submission;
  }

  private folderOf(id: number): string {
    return join(this.folder, String(id).padStart(6, '0'));
  }
}
