/** Every submission, each in a folder of its own that is written once and never changed. */
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { z } from 'zod';
import { listInWords } from '../../../problem/text.js';
import { unlessThrown } from '../../../problem/unless-thrown.js';
import { asText } from '../../programs/sources/source-text.js';
import { digest } from '../../common/cache.js';
import { causeOf, Refusal } from '../../common/refusal.js';
import { DRAFT_PREFIX, flushFolder, makeFolder, writeWhole } from '../../common/whole-file.js';
import { readIfThere, readStored, storedText } from '../stored.js';

const RECORD_FILE = 'submission.json';
const ADVICE = 'Put back a copy and start again, or ask the student to submit again.';
const RECORD = z.object({
  student: z.string(),
  problem: z.string(),
  fileName: z.string(),
  submittedAt: z.iso.datetime(),
});
/** Release 8454e0c stored no digest. */
const STORED = RECORD.extend({ sourceDigest: z.string().optional() });
const COUNT = z.object({ lastId: z.int().max(999_999) });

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
  private lastId: number;

  /** `countPath` keeps the last number, so that the loss of the newest folder shows too. */
  constructor(
    private readonly folder: string,
    private readonly countPath: string,
  ) {
    makeFolder(folder);
    const names = readdirSync(folder);
    // A draft is what a killed server had not yet acknowledged.
    for (const draft of names.filter((name) => name.startsWith(DRAFT_PREFIX)))
      rmSync(join(folder, draft), { recursive: true });
    const ids = names.filter((name) => /^\d{6}$/.test(name)).map(Number);
    const counted = COUNT.safeParse(readStored(countPath)).data?.lastId ?? 0;
    this.lastId = ids.reduce((last, id) => Math.max(last, id), counted);
    const present = new Set(ids);
    const gone: string[] = [];
    for (let id = 1; id <= this.lastId; id++) {
      if (present.has(id)) this.read(id);
      else gone.push(`#${id}`);
    }
    if (gone.length > 0)
      this.losses.push(
        `Submissions whose folders are missing from ${folder} do not count: ${listInWords(gone)}. ${ADVICE}`,
      );
  }

  /** When it returns, the submission is on disk. Otherwise it throws a `Refusal`, and leaves nothing. */
  add(record: SubmissionRecord, source: Uint8Array): Submission {
    const id = this.lastId + 1;
    let draft: string | undefined;
    try {
      draft = mkdtempSync(join(this.folder, DRAFT_PREFIX));
      mkdirSync(join(draft, 'source'));
      writeFileSync(sourcePathIn(draft, record.fileName), source, { flush: true });
      writeFileSync(join(draft, RECORD_FILE), storedText({ ...record, sourceDigest: digest([source]) }), {
        flush: true,
      });
      [join(draft, 'source'), draft].forEach(flushFolder);
      // This fails if the name is taken, so nothing is ever overwritten.
      renameSync(draft, this.folderOf(id));
      this.lastId = id;
      flushFolder(this.folder);
    } catch (error) {
      if (draft !== undefined) rmSync(draft, { recursive: true, force: true });
      throw new Refusal(`cannot save a submission in ${this.folder}: ${causeOf(error)}`);
    }
    // The submission is safe already, so a failure here must not refuse it.
    unlessThrown(Refusal, () => writeWhole(this.countPath, storedText({ lastId: id }), { isDurable: false }));
    return this.keep(id, record, source);
  }

  private read(id: number): void {
    const recordPath = join(this.folderOf(id), RECORD_FILE);
    const record = STORED.safeParse(readStored(recordPath)).data;
    const sourcePath = record && sourcePathIn(this.folderOf(id), record.fileName);
    const source = sourcePath === undefined ? undefined : readIfThere(sourcePath);
    const isSound = source?.length && (record?.sourceDigest === undefined || record.sourceDigest === digest([source]));
    if (record && isSound) return void this.keep(id, record, source);
    const whose = record ? ` of ${record.student} on ${record.problem}` : '';
    const cause = `${sourcePath ?? recordPath} is missing or damaged`;
    this.losses.push(`Submission #${id}${whose} does not count, because ${cause}. ${ADVICE}`);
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
