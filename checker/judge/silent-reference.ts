import type { Package, Test } from '../package.js';
import { HelperFault } from './helper.js';

const isBlank = (answer: Uint8Array): boolean => answer.every((byte) => byte <= 0x20);

/**
 * A file of rules, or a program that writes to a file, prints nothing, and every right solution would then get WA.
 * `tests` are those that the reference answered. A checker that rejects the blank answer judges by itself, and needs none.
 */
export async function requireSomeAnswer(
  { model, protocol }: Package,
  tests: readonly Pick<Test, 'load'>[],
  reference: string,
): Promise<void> {
  if (!model.answersAreOutputs || tests.length === 0 || !tests.every((test) => isBlank(test.load().answer))) return;
  const data = tests[0]!.load();
  if ((await protocol.check(data, data.answer)).verdict !== 'AC') return;
  throw new HelperFault(
    `${reference} printed nothing for any input. It must be a whole program that reads standard input and writes to standard output, not to a file. If no output is the right answer, add an empty answer file.`,
  );
}
