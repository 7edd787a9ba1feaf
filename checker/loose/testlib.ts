/** Validators and checkers that follow testlib's conventions. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HelperFault, type Helper } from '../judge/helper.js';
import { excerptOf } from '../judge/failures.js';
import type { Check, TestData } from '../package.js';
import type { Runner } from '../run/runner.js';

const CHECKER_VERDICTS: Readonly<Record<number, 'AC' | 'WA' | 'PE'>> = { 0: 'AC', 1: 'WA', 2: 'PE', 4: 'PE', 8: 'PE' };

/** Why the validator refuses an input, if it does. A failed `assert` is a refusal too. */
export async function testlibRefusal(validator: Helper, input: Uint8Array): Promise<string | undefined> {
  const { exit, stderr } = await validator.run(input, [], () => true);
  return 'code' in exit && exit.code === 0 ? undefined : excerptOf(stderr) || `${validator.title} refuses it`;
}

export function testlibCheck(
  runner: Runner,
  checker: Helper,
  { input, answer }: TestData,
  output: Uint8Array,
): Promise<Check> {
  return runner.withScratchFolder(async (folder): Promise<Check> => {
    const paths = Object.entries({ input, output, answer }).map(([name, bytes]) => {
      writeFileSync(join(folder, name), bytes);
      return join(folder, name);
    });
    try {
      const run = await checker.run(new Uint8Array(), paths, (exit) => 'code' in exit && exit.code in CHECKER_VERDICTS);
      const verdict = CHECKER_VERDICTS[(run.exit as { code: number }).code]!;
      const message = excerptOf(run.stderr) || excerptOf(run.output) || `${checker.title} rejects the output`;
      // Python and Java also exit with 1 when they crash.
      if (verdict === 'WA' && /^(Traceback \(most recent|Exception in thread| {4}at .*node:internal)/m.test(message)) {
        return { verdict: 'JE', message: `${checker.title} crashed:\n${message}` };
      }
      return verdict === 'AC' ? { verdict } : { verdict, message };
    } catch (error) {
      if (error instanceof HelperFault) return { verdict: 'JE', message: error.message };
      throw error;
    }
  });
}
