import type { Workspace } from '../../workspace/workspace.js';
import { causeOf, Refusal } from '../../../checker/common/refusal.js';

export type Saving<Result> = { saved: Result; saveError?: undefined } | { saved?: undefined; saveError: string };

/** For files that are written after long work: a full or read-only disk must not cost the user the report as well. */
export function trySaving<Result>(
  workspace: Workspace,
  what: string,
  write: () => Result,
  flag = '--out',
): Saving<Result> {
  try {
    return { saved: write() };
  } catch (error) {
    const { errno, path, message } = error as NodeJS.ErrnoException;
    if (errno === undefined && !(error instanceof Refusal)) throw error;
    const saveError = error instanceof Refusal ? message : `cannot write ${path}: ${causeOf(error)}`;
    workspace.note(`${what} was not saved: ${saveError}. Choose another place with ${flag}.`);
    return { saveError };
  }
}
