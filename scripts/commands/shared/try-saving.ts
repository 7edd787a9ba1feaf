import { causeOf, Refusal } from '../../../checker/common/refusal.js';

export type Saving<Result> = { saved: Result; saveError?: undefined } | { saved?: undefined; saveError: string };

/** For files that are written after long work: a full or read-only disk must not cost the user the report as well. */
export function trySaving<Result>(write: () => Result): Saving<Result> {
  try {
    return { saved: write() };
  } catch (error) {
    if (error instanceof Refusal) return { saveError: error.message };
    const { errno, path } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    return { saveError: `cannot write ${path}: ${causeOf(error)}` };
  }
}
