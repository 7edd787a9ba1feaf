import { getSystemErrorMap } from 'node:util';

/** The command cannot do its job. The message names the cause, and is all that the user sees. */
export class Refusal extends Error {}

/** "no such file or directory", without Node's code and call. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
