/** When a camp judges and shrinks: each solution once, and at most one round of shrinking for it in each run. */
import pLimit from 'p-limit';
import type { Runner } from '../../programs/runner.js';
import { judgeError } from '../results/assess.js';
import type { Assessment, ClassProblem } from '../results/assessment.js';
import type { ShrinkingRound } from '../results/counterexamples.js';
import type { ResultStore, StoredSolution } from '../results/result-store.js';
import type { HandedIn } from './submissions.js';
import { Version1Results } from './version-1.js';

interface Result extends Assessment, Pick<ShrinkingRound, 'shrinkingFault'> {
  /** False if the verdict is that of an earlier run. */
  readonly isFresh: boolean;
}

export interface Judged extends HandedIn, Result {}

/** Files with the same code for the same problem. They share one result. */
type Copies = readonly { readonly file: HandedIn; readonly solution: StoredSolution }[];

/** A run starts the shrinking that earlier runs left unfinished only for this long. */
const CATCHING_UP_SECONDS = 20;

/** One run over a class. */
export class CampRun {
  private readonly results = new Map<HandedIn, Result>();
  private readonly leftOver: { copies: Copies; assessment: Assessment }[] = [];
  private readonly version1 = new Version1Results();
  private hasStoredVerdicts = false;

  constructor(
    private readonly runner: Runner,
    private readonly problems: ReadonlyMap<string, ClassProblem>,
    private readonly store: ResultStore,
    private readonly onJudged: (count: number) => void,
  ) {}

  /**
   * Judges each file that has no stored result. If one cannot be judged, say for a missing compiler, it gets a `JE` that is
   * not stored, and the others go on. Throws a `Refusal` if a result cannot be stored.
   */
  async judgeAll(files: readonly HandedIn[]): Promise<Judged[]> {
    await this.forEach(await this.groupCopies(files), (copies) => this.judge(copies));
    await this.catchUp();
    return files.map((file) => ({ ...file, ...this.results.get(file)! }));
  }

  private async groupCopies(files: readonly HandedIn[]): Promise<Copies[]> {
    const groups = new Map<string, Copies>();
    await this.forEach(files, async (file) => {
      const source = { name: `${file.student}/${file.file}`, path: file.path };
      try {
        const solution = await this.store.open(this.runner, this.problems.get(file.problem)!, source);
        const { path } = solution.result;
        groups.set(path, [...(groups.get(path) ?? []), { file, solution }]);
      } catch (error) {
        this.record([{ file }], { ...judgeError(this.runner, error), isFresh: true });
      }
    });
    return [...groups.values()];
  }

  private async judge(copies: Copies): Promise<void> {
    const first = copies[0]!.solution;
    const stored = first.result.read() ?? this.version1.migrate(first);
    if (stored) return this.settle(copies, stored, false);

    // A `JE` is not shared, because its message may name the student.
    for (const [index, { file, solution }] of copies.entries()) {
      const assessment = await solution.judge(this.runner);
      if (assessment.verdict !== 'JE') {
        this.hasStoredVerdicts = true;
        return this.settle(copies.slice(index), assessment, true);
      }
      this.record([{ file }], { ...assessment, isFresh: true });
    }
  }

  private async settle(copies: Copies, assessment: Assessment, isFresh: boolean): Promise<void> {
    if (assessment.unfinished?.roundsDone === 0) return this.shrink(copies, assessment, isFresh);
    if (assessment.unfinished) this.leftOver.push({ copies, assessment });
    this.record(copies, { ...assessment, isFresh });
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

  private async shrink(copies: Copies, before: Assessment, isFresh: boolean): Promise<void> {
    const { assessment, shrinkingFault } = await copies[0]!.solution.shrink(this.runner, before);
    this.record(copies, { ...assessment, isFresh, shrinkingFault });
  }

  private record(copies: readonly { file: HandedIn }[], result: Result): void {
    for (const { file } of copies) this.results.set(file, result);
    this.onJudged(this.results.size);
  }

  private async forEach<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
    const limit = pLimit(this.runner.jobs);
    await limit.map(items, work).finally(() => limit.clearQueue());
  }
}
