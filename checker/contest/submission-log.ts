/** Every submission, each in a folder of its own that is written once and never changed. */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { z } from 'zod';
import { asText } from '../build/source-text.js';
import { digest } from '../cache.js';
import { causeOf, Refusal } from '../refusal.js';
import { DRAFT_PREFIX, flushFolder, makeFolder } from '../whole-file.js';
import { readStored, storedText } from './stored.js';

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
  readonly all: Submission[];

  constructor(private readonly folder: string) {
    makeFolder(folder);
    const names = readdirSync(folder);
    // A draft is what a killed server had not yet acknowledged.
    for (const draft of names.filter((name) => name.startsWith(DRAFT_PREFIX)))
      rmSync(join(folder, draft), { recursive: true });
    const ids = names.filter((name) => /^\d{6}$/.test(name)).map(Number);
    this.all = ids.sort((one, other) => one - other).map((id) => this.read(id));
  }

  /** When it returns, the submission is on disk. Otherwise it throws a `Refusal`, and leaves nothing. */
  add(record: SubmissionRecord, source: Uint8Array): Submission {
    const id = (this.all.at(-1)?.id ?? 0) + 1;
    let draft: string | undefined;
    try {
      draft = mkdtempSync(join(this.folder, DRAFT_PREFIX));
      mkdirSync(join(draft, 'source'));
      writeFileSync(sourcePathIn(draft, record.fileName), source, { flush: true });
      writeFileSync(join(draft, RECORD_FILE), storedText(record), { flush: true });
      [join(draft, 'source'), draft].forEach(flushFolder);
      // This fails if the name is taken, so nothing is ever overwritten.
      renameSync(draft, this.folderOf(id));
      flushFolder(this.folder);
    } catch (error) {
      if (draft !== undefined) rmSync(draft, { recursive: true, force: true });
      throw new Refusal(`cannot save a submission in ${this.folder}: ${causeOf(error)}`);
    }
    const submission = this.read(id);
    this.all.push(submission);
    return submission;
  }

  private read(id: number): Submission {
    const record = readStored(join(this.folderOf(id), RECORD_FILE), RECORD);
    const sourcePath = sourcePathIn(this.folderOf(id), record.fileName);
    return { ...record, id, sourcePath, likeness: digest([asText(readFileSync(sourcePath)).replace(/\s/g, '')]) };
  }

  private folderOf(id: number): string {
    return join(this.folder, String(id).padStart(6, '0'));
  }
}
