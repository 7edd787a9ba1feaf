import { add, divide, greatest, least, subtract, type Int } from '../../problem/shape/integers.js';
import type { Registers } from '../../problem/shape/layout.js';

/** Shares out what is left of each sum among the things that are still to be drawn. */
export class SumShares {
  private readonly limits: Int[];

  constructor(
    private readonly registers: Registers,
    private readonly sums: readonly number[],
    /** As in a `DrawBudget`. */
    private readonly keptForEach: number | undefined,
  ) {
    this.limits = sums.map((register) => registers[register + 1] as Int);
  }

  allowNext(thingsLeft: number): void {
    for (let place = 0; place < this.sums.length; place++) {
      const register = this.sums[place]!;
      const total = this.registers[register] as Int;
      const left = subtract(this.limits[place]!, total);
      // Rounded up, because a term may be 1 or 0 where there is less than 1 for each.
      const even = divide(add(left, thingsLeft - 1), thingsLeft);
      const { keptForEach } = this;
      const share = keptForEach === undefined ? even : greatest(even, subtract(left, keptForEach * (thingsLeft - 1)));
      this.registers[register + 1] = least(this.limits[place]!, add(total, share));
    }
  }

  end(): void {
    this.sums.forEach((register, place) => (this.registers[register + 1] = this.limits[place]!));
  }
}
