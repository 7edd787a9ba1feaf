/** The results that release 0.1.0 stored. Checked against its own files in tests/released/stored.test.ts. */
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { digest } from '../../common/cache.js';
import { languageOf } from '../../programs/languages/languages.js';
import { TEXTS, type Assessment, type ClassProblem } from '../results/assessment.js';
import { storable } from '../results/counterexamples.js';
import { JUDGE_RULES, type StoredSolution } from '../results/result-store.js';
import { readIfSound } from '../stored.js';

/** The number of the judge's rules under which the verdicts below are still right. */
const HOLDS_UNDER_RULES = 2;
/** Any other verdict may have come from a busy machine or a full disk, so a file that has one is not read. */
const TRUSTED = z.enum(['AC', 'WA', 'PE']);
const GAP_IN_ABRIDGED_TEXT = ' … ';

const VERSION_1 = z.object({
  formatVersion: z.literal(1),
  result: z.object({
    verdict: TRUSTED,
    score: z.number(),
    message: z.string(),
    subtasks: z.array(z.object({ name: z.string(), verdict: TRUSTED, score: z.number() })),
    counterexample: z
      .object({
        verdict: TRUSTED,
        input: z.string(),
        expected: z.string(),
        actual: z.string(),
        explanation: z.string(),
        working: z.array(z.string()),
        flaky: z.boolean(),
      })
      .optional(),
  }),
});

/** The problem's part of the key. Fields are named one by one, so that those added since do not change it. */
export function version1Digest({ problem, tests, limits }: ClassProblem): string {
  const { timeSeconds, memoryMiB, outputMiB } = limits;
  const subtasks = problem.manifest.subtasks.map(({ name, points }) => ({ name, points }));
  const data = tests.map((test) => {
    const { input, answer } = test.load();
    return digest([test.name, test.subtask, input, answer]);
  });
  return digest([JSON.stringify([problem.manifest.id, subtasks, { timeSeconds, memoryMiB, outputMiB }]), ...data]);
}

/** If a Java file has several `main` methods, that release may have run the wrong one. */
function stillHolds({ verdict }: z.infer<typeof VERSION_1>['result'], language: string): boolean {
  return language !== 'java' || verdict === 'AC';
}

/** Version 1 does not say whether a counterexample was shrunk to the end, so its shrinking goes on. */
function migrated({ counterexample, ...result }: z.infer<typeof VERSION_1>['result']): Assessment {
  const failed = result.subtasks.find(({ verdict }) => verdict !== 'AC');
  if (!counterexample || !failed) return result;
  const abridged = TEXTS.filter((name) => counterexample[name].includes(GAP_IN_ABRIDGED_TEXT));
  const isWhole = !abridged.includes('input') && !abridged.includes('expected');
  const data = { input: Buffer.from(counterexample.input), answer: Buffer.from(counterexample.expected) };
  return {
    ...result,
    counterexample: { ...counterexample, abridged, shrinkage: 'cut-short' },
    unfinished: { subtask: failed.name, smallest: isWhole ? storable(data) : undefined, roundsDone: 0 },
  };
}

export class Version1Results {
  private readonly digests = new Map<ClassProblem, string>();

  /** Stores the solution's old result anew, if it has one that can be trusted. The old file stays as it is. */
  migrate({ problem, program, result, conditions }: StoredSolution): Assessment | undefined {
    // Its key leaves out the checker, which a user may have fixed since.
    if (!problem.isCatalogued || JUDGE_RULES !== HOLDS_UNDER_RULES) return undefined;
    if (!this.digests.has(problem)) this.digests.set(problem, version1Digest(problem));
    const key = digest([this.digests.get(problem)!, String(conditions.usesSandbox), conditions.fingerprint]);
    const old = readIfSound(join(dirname(result.path), `${key}.json`), VERSION_1)?.result;
    if (!old || !stillHolds(old, languageOf(program).id)) return undefined;
    const assessment = migrated(old);
    result.write(assessment);
    return assessment;
  }
}
