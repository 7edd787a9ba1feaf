/** Gives every submission its verdict, and then its counterexamples: one that is no secret, and one from the test that it failed. */
import { EventEmitter } from 'node:events';
import { basename } from 'node:path';
import type { Program } from '../../programs/program.js';
import { assess } from '../camp/assess.js';
import type { Assessment } from '../camp/assessment.js';
import { shrinkFurther } from '../camp/counterexamples.js';
import type { ResultStore } from '../camp/result-store.js';
import { explainFault } from '../../programs/run/machine-faults.js';
import type { Runner } from '../../programs/runner.js';
import { FairQueue, type Job } from './fair-queue.js';
import { assessOpenly, type GuardedProblem } from './open-feedback.js';
import type { Submission } from './submission-log.js';

export type Mark = Pick<Assessment, 'verdict' | 'score'>;

export interface Status {
  /** It stays while the submission is judged again. */
  readonly mark?: Mark;
  /** It has no verdict yet, or it is to get a new one. */
  readonly isWaiting: boolean;
  /** Why the judge failed on its last try. */
  readonly fault?: string;
}

interface DeskJob extends Job {
  readonly submission: Submission;
}

const RANKS = { verdict: 0, again: 1, searching: 2, shrinking: 3 };
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 120_000;

/** What a student may see while the tests are secret is stored as a second result. */
const openKey = (key: string): string => `${key}-open`;

export class JudgingDesk implements AsyncDisposable {
  readonly events = new EventEmitter<{ change: []; fault: [submission: Submission, message: string] }>();
  private readonly queue: FairQueue<DeskJob>;
  private readonly statuses = new Map<Submission, Status>();
  /** Submissions with the same code for the same problem have the same key, and share their result. */
  private readonly keys = new Map<Submission, string>();
  private readonly retries = new Map<Submission, NodeJS.Timeout>();

  constructor(
    private readonly runner: Runner,
    private readonly problems: ReadonlyMap<string, GuardedProblem>,
    private readonly store: ResultStore,
  ) {
    this.queue = new FairQueue(runner.jobs);
  }

  statusOf(submission: Submission): Status {
    return this.statuses.get(submission) ?? { isWaiting: true };
  }

  /** Read from disk each time, since counterexamples would fill the memory. */
  assessmentOf(submission: Submission): Assessment | undefined {
    const key = this.keys.get(submission);
    return key === undefined ? undefined : this.store.read(key);
  }

  /** It tells nothing of the secret tests. Absent until the search for its counterexample has ended. */
  openAssessmentOf(submission: Submission): Assessment | undefined {
    const key = this.keys.get(submission);
    return key === undefined ? undefined : this.store.read(openKey(key));
  }

  /** Takes up the submissions of an earlier run. When it returns, those with a stored verdict have it. */
  async resume(submissions: readonly Submission[]): Promise<void> {
    for (const submission of submissions) {
      // If this fails, judging fails too, and says why.
      const key = await this.keyOf(submission).catch(() => undefined);
      const stored = key === undefined ? undefined : this.store.read(key);
      if (stored) this.settle(submission, stored);
    }
    this.queue.add(
      ...submissions.filter((one) => !this.statuses.has(one)).map((one) => this.verdictJob(one, 'verdict')),
    );
  }

  add(submission: Submission): void {
    this.queue.add(this.verdictJob(submission, 'verdict'));
    this.events.emit('change');
  }

  /** With every other submission that shares a result with one of these. */
  judgeAgain(submissions: readonly Submission[]): void {
    const keys = new Set(submissions.flatMap((one) => this.keys.get(one) ?? []));
    const all = new Set([...submissions, ...[...this.keys].flatMap(([one, key]) => (keys.has(key) ? [one] : []))]);
    this.queue.cancel(({ submission }) => all.has(submission));
    for (const key of keys) for (const one of [openKey(key), key]) this.store.forget(one);
    for (const submission of all) {
      const { mark } = this.statusOf(submission);
      clearTimeout(this.retries.get(submission));
      this.statuses.set(submission, { mark, isWaiting: true });
      this.queue.add(this.verdictJob(submission, mark ? 'again' : 'verdict'));
    }
    this.events.emit('change');
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.queue[Symbol.asyncDispose]();
    this.retries.forEach(clearTimeout);
  }

  private verdictJob(submission: Submission, kind: 'verdict' | 'again', retryMs = FIRST_RETRY_MS): DeskJob {
    return this.job(
      submission,
      RANKS[kind],
      async (runner) => {
        const key = await this.keyOf(submission);
        const stored = this.store.read(key);
        const assessment = stored ?? (await assess(runner, this.problemOf(submission), this.programOf(submission)));
        runner.signal.throwIfAborted();
        if (assessment.verdict === 'JE') throw new Error(assessment.message);
        // A copy may have been judged meanwhile. The first result counts for both.
        const first = this.store.read(key);
        if (!first) this.store.write(key, assessment);
        this.settle(submission, first ?? assessment);
      },
      (fault) => {
        this.statuses.set(submission, { ...this.statusOf(submission), fault });
        const again = this.verdictJob(submission, 'again', Math.min(2 * retryMs, LONGEST_RETRY_MS));
        this.retries.set(
          submission,
          setTimeout(() => this.queue.add(again), retryMs),
        );
      },
    );
  }

  private settle(submission: Submission, { verdict, score, counterexample, unfinished }: Assessment): void {
    this.statuses.set(submission, { mark: { verdict, score }, isWaiting: false });
    if (counterexample && !this.openAssessmentOf(submission)) this.searchLater(submission);
    if (unfinished) this.shrinkLater(submission, unfinished.roundsDone);
    this.events.emit('change');
  }

  private searchLater(submission: Submission): void {
    const job = this.job(submission, RANKS.searching, async (runner) => {
      const judged = this.assessmentOf(submission);
      // A copy may have done it.
      if (!judged || this.openAssessmentOf(submission)) return;
      const [problem, program] = [this.problemOf(submission), this.programOf(submission)];
      const { assessment, fault } = await assessOpenly(runner, problem, program, judged);
      runner.signal.throwIfAborted();
      this.store.write(openKey(this.keys.get(submission)!), assessment);
      if (fault !== undefined) throw new Error(`no input was found to show the student: ${fault}`);
    });
    this.queue.add(job);
  }

  /** Everyone's first round comes before anyone's second. */
  private shrinkLater(submission: Submission, roundsDone: number): void {
    const job = this.job(submission, RANKS.shrinking + roundsDone, async (runner) => {
      const before = this.assessmentOf(submission);
      // A copy may have done this round.
      if (before?.unfinished?.roundsDone !== roundsDone) return;
      const [problem, program] = [this.problemOf(submission), this.programOf(submission)];
      const { assessment, shrinkingFault } = await shrinkFurther(runner, problem, program, before);
      runner.signal.throwIfAborted();
      this.store.write(this.keys.get(submission)!, assessment);
      if (assessment.unfinished) this.shrinkLater(submission, assessment.unfinished.roundsDone);
      if (shrinkingFault) throw new Error(`its failing input was not shrunk: ${shrinkingFault}`);
    });
    this.queue.add(job);
  }

  /** The work gets one core, so a slow solution holds up no other. */
  private job(
    submission: Submission,
    rank: number,
    work: (runner: Runner) => Promise<void>,
    onFault?: (message: string) => void,
  ): DeskJob {
    const run: Job['run'] = async (signal, takeTurns) => {
      try {
        await using runner = this.runner.child(signal, { jobs: 1, onProgress: () => undefined, beforeTask: takeTurns });
        await work(runner);
      } catch (error) {
        if (signal.aborted || this.runner.signal.aborted) return;
        const message = explainFault(error as Error);
        if (message !== this.statusOf(submission).fault) this.events.emit('fault', submission, message);
        onFault?.(message);
      }
    };
    return { submission, owner: submission.student, rank, givesWay: rank >= RANKS.searching, run };
  }

  private async keyOf(submission: Submission): Promise<string> {
    const key = await this.store.keyOf({
      problem: this.problemOf(submission),
      usesSandbox: (await this.runner.sandboxStatus()).used,
      sourceFingerprint: await this.runner.fingerprint(this.programOf(submission)),
    });
    this.keys.set(submission, key);
    return key;
  }

  private problemOf({ problem }: Submission): GuardedProblem {
    return this.problems.get(problem)!;
  }

  /** Its name says nothing of the student, since the messages about it are shared with its copies. */
  private programOf(submission: Submission): Program {
    const { sourcePath: path } = submission;
    return this.problemOf(submission).problem.protocol.prepare({ name: basename(path), path });
  }
}
