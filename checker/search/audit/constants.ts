/** Answers that take no thought, which every subtask should reject. */
import type { Package, Test, TestData } from '../../judging/package.js';
import type { Finding } from './findings.js';
import { checkOneAnswer } from './one-answer.js';
import { testsThatCount, targetSubtasks, type Audited } from './audited.js';

async function acceptedOn(problem: Package, data: TestData): Promise<string[]> {
  const names: string[] = [];
  for (const { name, output } of (await problem.model.constantAnswers?.(data.input)) ?? [])
    if ((await problem.protocol.check(data, output)).verdict === 'AC') names.push(name);
  return names;
}

async function survivors(problem: Package, tests: readonly Test[]): Promise<string[]> {
  let alive: string[] | undefined;
  for (const test of tests) {
    alive = (await acceptedOn(problem, test.load())).filter((name) => alive?.includes(name) ?? true);
    if (alive.length === 0) break;
  }
  return alive ?? [];
}

/** A checker that gives scores may accept every legal output, so the score must match that of the test's own answer. */
async function earnsFullScore({ protocol }: Package, data: TestData, output: TestData['answer']): Promise<boolean> {
  const { verdict, score } = await protocol.check(data, output);
  return verdict === 'AC' && (score === undefined || score === (await protocol.check(data, data.answer)).score);
}

/** If the model offers no constant answers, try the answer of the first test. */
async function checkFirstAnswer({ problem, tests: [first, ...others] }: Audited): Promise<Finding[]> {
  if (!first || !problem.model.answersAreOutputs) return [];
  const { answer } = first.load();
  for (const test of [first, ...others]) if (!(await earnsFullScore(problem, test.load(), answer))) return [];
  const message = `A constant answer passes every test: it is the answer of ${first.name}. Add a test with another answer.`;
  return [{ kind: 'wrong-solution-passes', severity: 'error', message }];
}

export async function checkConstants(audited: Audited): Promise<Finding[]> {
  const { problem } = audited;
  if (!problem.model.constantAnswers) {
    const passing = await checkFirstAnswer(audited);
    return passing.length > 0 ? passing : checkOneAnswer(audited);
  }
  const findings: Finding[] = [];
  for (const subtask of targetSubtasks(audited)) {
    for (const name of await survivors(problem, testsThatCount(audited, subtask))) {
      const rejects = async (data: TestData): Promise<boolean> => !(await acceptedOn(problem, data)).includes(name);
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
