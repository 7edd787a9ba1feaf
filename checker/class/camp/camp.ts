import pLimit from 'p-limit';
import { languageOf } from '../../programs/languages/languages.js';
import type { Program } from '../../programs/program.js';
import { explainFault } from '../../programs/run/machine-faults.js';
import type { Runner } from '../../programs/runner.js';
import { assess } from './assess.js';
import type { Assessment, CampProblem } from './assessment.js';
import { shrinkFurther } from './counterexamples.js';
import type { Conditions, ResultStore } from './result-store.js';
import type { Submission } from './submissions.js';

interface Result extends Assessment {
  /** False if the verdict is that of an earlier run. */
  readonly isFresh: boolean;
  /** What kept this run from shrinking the counterexample. */
  readonly shrinkingFault?: string;
}

export interface Judged extends Submission, Result {}

/** Submissions with the same code for the same problem. They share one result. */
interface Copies {
  readonly key: string;
  readonly conditions: Conditions;
  readonly submissions: Submission[];
}

/** A run starts the shrinking that earlier runs left unfinished only for this long. */
const CATCHING_UP_SECONDS = 20;

/** One run over a class. */
class CampRun {
  private readonly results = new Map<Submission, Result>();
  private readonly leftOver: { copies: Copies; assessment: Assessment }[] = [];
  private hasStoredVerdicts = false;

  constructor(
    private readonly runner: Runner,
    private readonly problems: ReadonlyMap<string, CampProblem>,
    private readonly store: ResultStore,
    private readonly onJudged: (count: number) => void,
  ) {}

  async judgeAll(submissions: readonly Submission[]): Promise<Judged[]> {
    await this.forEach(await this.groupCopies(submissions), (copies) => this.judge(copies));
    await this.catchUp();
    return submissions.map((submission) => ({ ...submission, ...this.results.get(submission)! }));
  }

  private async groupCopies(submissions: readonly Submission[]): Promise<Copies[]> {
    const usesSandbox = (await this.runner.sandboxStatus()).used;
    const groups = new Map<string, Copies>();
    await this.forEach(submissions, async (submission) => {
      const sourceFingerprint = await this.attempt(submission, (program) => this.runner.fingerprint(program));
      if (sourceFingerprint === undefined) return;
      const conditions = { problem: this.problems.get(submission.problem)!, usesSandbox, sourceFingerprint };
      const key = await this.store.keyOf(conditions);
      if (!groups.has(key)) groups.set(key, { key, conditions, submissions: [] });
      groups.get(key)!.submissions.push(submission);
    });
    return [...groups.values()];
  }

  private async judge(copies: Copies): Promise<void> {
    const { key, conditions, submissions } = copies;
    const stored = this.store.read(key) ?? this.migrate(copies);
    if (stored) return this.settle(copies, stored, false);

    // A `JE` is not shared, because its message may name the student.
    for (const [index, submission] of submissions.entries()) {
      const assessment = await this.attempt(submission, (program) => assess(this.runner, conditions.problem, program));
      if (!assessment) continue;
      if (assessment.verdict === 'JE') {
        this.record([submission], { ...assessment, isFresh: true });
        continue;
      }
      this.store.write(key, assessment);
      this.hasStoredVerdicts = true;
      return this.settle({ ...copies, submissions: submissions.slice(index) }, assessment, true);
    }
  }

  private migrate({ key, conditions, submissions }: Copies): Assessment | undefined {
    const assessment = this.store.readVersion1(conditions, languageOf(this.programOf(submissions[0]!)).id);
    if (assessment) this.store.write(key, assessment);
    return assessment;
  }

  private async settle(copies: Copies, assessment: Assessment, isFresh: boolean): Promise<void> {
    if (assessment.unfinished?.roundsDone === 0) return this.shrink(copies, assessment, isFresh);
    if (assessment.unfinished) this.leftOver.push({ copies, assessment });
    this.record(copies.submissions, { ...assessment, isFresh });
  }

  /** Shrinking a timeout takes several time limits. A run that judged nothing new skips those, so that it stays quick. */
  private async catchUp(): Promise<void> {
    const endsAtMs = performance.now() + 1000 * CATCHING_UP_SECONDS;
    const due = this.leftOver
      .filter(({ assessment }) => this.hasStoredVerdicts || assessment.verdict !== 'TLE')
      .sort((one, other) => one.assessment.unfinished!.roundsDone - other.assessment.unfinished!.roundsDone);
    await this.forEach(due, async ({ copies, assessment }) => {
      if (performance.now() < endsAtMs) await this.shrink(copies, assessment, false);
    });
  }

  private async shrink({ key, conditions, submissions }: Copies, before: Assessment, isFresh: boolean): Promise<void> {
    const program = this.programOf(submissions[0]!);
    const { assessment, shrinkingFault } = await shrinkFurther(this.runner, conditions.problem, program, before);
    this.store.write(key, assessment);
    this.record(submissions, { ...assessment, isFresh, shrinkingFault });
  }

  /** If the work fails, that is the result of this submission alone, and it is not stored. */
  private async attempt<Value>(
    submission: Submission,
    work: (program: Program) => Promise<Value>,
  ): Promise<Value | undefined> {
    try {
      return await work(this.programOf(submission));
    } catch (error) {
      this.runner.signal.throwIfAborted();
      this.record([submission], {
        verdict: 'JE',
        score: 0,
        message: explainFault(error as Error),
        subtasks: [],
        isFresh: true,
      });
      return undefined;
    }
  }

  private programOf({ student, problem, file, path }: Submission): Program {
    const own = { name: `${student}/${file}`, path };
    return this.problems.get(problem)!.problem.protocol.prepare(own);
  }

  private record(submissions: readonly Submission[], result: Result): void {
    for (const submission of submissions) this.results.set(submission, result);
    this.onJudged(this.results.size);
  }

  private async forEach<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
    const limit = pLimit(this.runner.jobs);
    await limit.map(items, work).finally(() => limit.clearQueue());
  }
}

/**
 * Judges each submission that has no stored result. If one cannot be judged, say for a missing compiler, it gets a `JE` that is
 * not stored, and the others go on. Throws a `Refusal` if a result cannot be stored.
 */
export function judgeSubmissions(
  runner: Runner,
  problems: ReadonlyMap<string, CampProblem>,
  submissions: readonly Submission[],
  store: ResultStore,
  onJudged: (count: number) => void,
): Promise<Judged[]> {
  return new CampRun(runner, problems, store, onJudged).judgeAll(submissions);
}
