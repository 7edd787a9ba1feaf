/**
 * Where each value must lie beyond the one before, as in `l > previous(r)`, a uniform choice would use up the range within a few
 * dozen rows. So each takes about its share of the room that is left.
 */
import { absolute, add, divide, greatest, least, multiply, subtract, type Int } from '../../problem/shape/integers.js';
import type { Field } from '../../problem/shape/layout.js';

export class Pacing {
  /** For each field of the chain: how far beyond the value before it has to lie. */
  private readonly gaps: Int[];
  private last: Int | undefined;

  constructor(private readonly chain: readonly Field[]) {
    this.gaps = chain.map(() => 1);
  }

  /** How far from the near end of its range the field may go, if it is in one of so many turns that are left. */
  stride(field: Field, low: Int, high: Int, turnsLeft: number): Int {
    const { chain, gaps, last } = this;
    const place = chain.indexOf(field);
    if (last !== undefined) gaps[place] = absolute(subtract(field.pace === 1 ? low : high, last));
    let slack = subtract(high, low);
    for (let other = 0; other < gaps.length; other++)
      slack = subtract(slack, multiply(gaps[other]!, turnsLeft - Number(other <= place)));
    return greatest(0, least(slack, add(divide(multiply(2, slack), chain.length * turnsLeft - place), 1)));
  }

  took(rank: Int): void {
    this.last = rank;
  }
}
