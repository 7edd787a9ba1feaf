/** Gives the checker and the validator what they must refuse. */
import { createHash } from 'node:crypto';
import { hasText } from '../../judging/judge/silent-reference.js';
import type { Verdict } from '../../../problem/verdict.js';
import { notChecked, type Finding } from './findings.js';
import type { Audited } from './audited.js';

export interface JunkResult {
  readonly name: string;
  readonly verdict: Verdict;
  /** The checker's reason. */
  readonly message: string;
}

const NOTHING = Buffer.alloc(0);
const RANDOM_BYTES = createHash('shake256', { outputLength: 200 }).update('junk').digest();
const TESTS_TRIED = 3;

const withExtra = (bytes: Uint8Array): Buffer => Buffer.concat([bytes, Buffer.from('\n42 extra\n')]);

/** One result for each kind of junk: the worst that any of the first few tests gave. */
export async function tryJunkOutputs({ problem, tests }: Audited): Promise<JunkResult[]> {
  const { answersAreOutputs } = problem.model;
  const junk = tests.slice(0, TESTS_TRIED).flatMap((test) => {
    const data = test.load();
    return [
      ...(answersAreOutputs && !hasText(data.answer) ? [] : [{ name: 'empty output', data, output: NOTHING }]),
      { name: 'random bytes', data, output: RANDOM_BYTES as Uint8Array },
      ...(answersAreOutputs ? [{ name: 'extra tokens', data, output: withExtra(data.answer) }] : []),
    ];
  });
  for (const { name, input, output } of (await problem.model.junkOutputs?.()) ?? [])
    junk.push({ name, data: { input, answer: (await problem.model.answer(input)).answer }, output });

  const results = new Map<string, JunkResult>();
  for (const { name, data, output } of junk) {
    const { verdict, message } = { message: '', ...(await problem.protocol.check(data, output)) };
    if (!results.has(name) || verdict === 'AC' || verdict === 'JE') results.set(name, { name, verdict, message });
  }
  return [...results.values()];
}

export function checkChecker(results: readonly JunkResult[]): Finding[] {
  return results
    .filter(({ verdict }) => verdict === 'AC' || verdict === 'JE')
    .map(({ name, verdict, message }) => ({
      kind: 'checker-accepts-junk',
      severity: 'error',
      message:
        verdict === 'AC'
          ? `The checker accepts ${name}. Make it read the whole output, and reject all that is not an answer.`
          : `The checker itself fails on ${name}, but it should give WA. Make it handle output in any format.\n${message}`,
    }));
}

export async function checkValidator({ problem, tests }: Audited): Promise<Finding[]> {
  if (!problem.inputs.hasValidator)
    return [notChecked('The package has no input validator, so no input was validated.')];
  const input = tests[0]?.load().input;
  const text = Buffer.from(input ?? NOTHING).toString('latin1');
  const withHugeNumber = text.replace(/^\d+(?=\s)/, '9'.repeat(50));
  // A few input formats do allow the last three, so those are only warnings.
  const junk: [name: string, input: Uint8Array | false, severity: Finding['severity']][] = [
    ['random bytes', RANDOM_BYTES, 'error'],
    ['an empty file', NOTHING, 'warning'],
    [
      `${tests[0]?.name} with extra tokens at its end`,
      input !== undefined && Buffer.concat([input, Buffer.from('42 extra\n')]),
      'warning',
    ],
    [
      `${tests[0]?.name} with a first number of 50 digits`,
      withHugeNumber !== text && Buffer.from(withHugeNumber, 'latin1'),
      'warning',
    ],
  ];
  const findings: Finding[] = [];
  for (const [name, bytes, severity] of junk) {
    if (!bytes || (await problem.inputs.validate(bytes)).kind !== 'valid') continue;
    const message = `The validator accepts ${name}. Make it check every token and the end of the file.`;
    findings.push({ kind: 'validator-accepts-junk', severity, message });
  }
  return findings;
}
