/** Steps are small at the sizes where searches run out of time. Then they grow, so that about forty steps reach 10^18. */
function nextSize(size: number): number {
  if (size < 32) return Math.max(size + 1, Math.floor(size * 1.3));
  return size < 2 ** 20 ? size * 2 : size * 32;
}

/** A failure is narrowed down until it is within this share of a pass. */
const PRECISION = 0.08;

/** The size to try next, or nothing when the search is over. `failed` is the smallest size that failed. */
export function sizeToTry(range: { min: number; max: number }, passed?: number, failed?: number): number | undefined {
  if (passed === undefined) return failed === undefined ? range.min : undefined;
  if (failed === undefined) return passed < range.max ? Math.min(range.max, nextSize(passed)) : undefined;
  if (failed <= Math.max(passed + 1, passed * (1 + PRECISION))) return undefined;
  return Math.max(passed + 1, Math.floor(Math.sqrt(passed * failed)));
}
