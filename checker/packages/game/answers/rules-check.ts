import { fits, type Subtask } from '../../../../problem/limits.js';

/** The checks may take this share of the time that passes, and no more than `mostMs` at once. */
const ALLOWANCE = { share: 0.1, mostMs: 500 };

/**
 * Holds the reference to a search from the rules, on cases of the first subtask. Otherwise a solution that shares the
 * reference's bug would pass. A search is slow, so cases that come after the allowance is spent are left out.
 */
export class RulesCheck<Position> {
  private leftMs = ALLOWANCE.mostMs;
  private lastMs = performance.now();

  constructor(
    private readonly first: Subtask<Position>,
    private readonly holdToRules: (cases: readonly Position[], endsAtMs: number) => void,
  ) {}

  /** The same cases. Throws if the reference is wrong on one. */
  checked(cases: readonly Position[]): readonly Position[] {
    const startedMs = performance.now();
    this.leftMs = Math.min(ALLOWANCE.mostMs, this.leftMs + ALLOWANCE.share * (startedMs - this.lastMs));
    const small = this.leftMs > 0 ? cases.filter((position) => fits(this.first, [position])) : [];
    if (small.length > 0) this.holdToRules(small, startedMs + ALLOWANCE.mostMs);
    this.lastMs = performance.now();
    this.leftMs -= this.lastMs - startedMs;
    return cases;
  }
}
