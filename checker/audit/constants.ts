/** Answers that take no thought, which every subtask should reject. */
import type { Package, Test, TestData } from '../package.js';
import type { Finding } from './findings.js';
import type { Insight } from './insight.js';
import { guarding, targets, type Audited } from './subject.js';

async function acceptedOn(problem: Package, insight: Insight, data: TestData): Promise<string[]> {
  const names: string[] = [];
  for (const { name, output } of await insight.constantAnswers(data.input))
    if ((await problem.check(data, output)).verdict === 'AC') names.push(name);
  return names;
}

async function survivors(problem: Package, insight: Insight, tests: readonly Test[]): Promise<string[]> {
  let alive: string[] | undefined;
  for (const test of tests) {
    alive = (await acceptedOn(problem, insight, test.load())).filter((name) => alive?.includes(name) ?? true);
    if (alive.length === 0) break;
  }
  return alive ?? [];
}

/** Where nothing is known of the answers, the constant to try is the first of them. */
async function checkFirstAnswer({ problem, tests: [first, ...others] }: Audited): Promise<Finding[]> {
  if (!first || problem.interact) return [];
  const { answer } = first.load();
  for (const test of [first, ...others]) if ((await problem.check(test.load(), answer)).verdict !== 'AC') return [];
  const message = `A constant answer, that of ${first.name}, passes every test. Add a test with another answer.`;
  return [{ kind: 'wrong-solution-passes', severity: 'error', message }];
}

export async function checkConstants(audited: Audited): Promise<Finding[]> {
  const { problem } = audited;
  const { insight } = problem;
  if (!insight) return checkFirstAnswer(audited);
  const findings: Finding[] = [];
  for (const subtask of targets(audited)) {
    for (const name of await survivors(problem, insight, guarding(audited, subtask))) {
      const rejects = async (data: TestData): Promise<boolean> =>
        !(await acceptedOn(problem, insight, data)).includes(name);
      findings.push({
        kind: 'wrong-solution-passes',
        severity: 'error',
        message: `A constant answer (${name}) passes ${subtask}. Add a test with another answer.`,
        mend: (additions) => additions.cover(subtask, `stops-${name}`, rejects),
      });
    }
  }
  return findings;
}
