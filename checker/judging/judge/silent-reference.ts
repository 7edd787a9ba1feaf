import { isBlank } from '../../../problem/reader.js';
import type { Package, Test } from '../package.js';
import { HelperFault } from './helper.js';

export const PRINT_ADVICE =
  'It must be a whole program that reads standard input and writes to standard output, not to a file.';

export const hasText = (bytes: Uint8Array): boolean => bytes.some((byte) => !isBlank(byte));

/**
 * A file of rules, or a program that writes to a file, prints nothing, and every right solution would then get WA.
 * `tests` are those that the reference answered. A checker that rejects the blank answer judges by itself, and needs none.
 */
export async function requireSomeAnswer(
  { model, protocol }: Package,
  tests: readonly Pick<Test, 'load'>[],
  reference: string,
): Promise<void> {
  if (!model.answersAreOutputs || tests.length === 0 || tests.some((test) => hasText(test.load().answer))) return;
  const data = tests[0]!.load();
  if ((await protocol.check(data, data.answer)).verdict !== 'AC') return;
  throw new HelperFault(
    `${reference} printed nothing for any input. ${PRINT_ADVICE} If no output is the right answer, add an empty answer file.`,
  );
}
