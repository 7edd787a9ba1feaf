/** A fault in a game's own code or data. Its message says where. */
export class StageError extends Error {
  constructor(stage: string, cause: unknown) {
    super(`in ${stage}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

/** Does the work, and names the stage if it fails: "sample 2". */
export function naming<Result>(stage: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new StageError(stage, error);
  }
}
