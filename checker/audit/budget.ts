/** The time that an audit's searches share, and an account of what each did with it. */

export const USUAL_SECONDS = 60;

export interface SearchRecord {
  readonly solution: string;
  /** What was looked for: an input on which it is wrong, or one on which it is too slow. */
  readonly goal: 'fault' | 'slowness';
  readonly inputs: number;
  readonly seconds: number;
  /** The time or Ctrl-C ended it before it had tried all that it meant to. */
  readonly isCutShort: boolean;
  /** Of the slowest input that it found. */
  readonly cpuMs?: number;
}

export class Budget {
  readonly records: SearchRecord[] = [];

  constructor(readonly seconds: number) {}

  /** That share of the time which is left. What a search does not use is there for the later ones. */
  allow(share: number): number {
    const spent = this.records.reduce((sum, { seconds }) => sum + seconds, 0);
    return share * Math.max(0, this.seconds - spent);
  }
}

/** Each item with its share of what will be left at its turn, so that all get the same and `share` together. */
export function withShares<Item>(items: readonly Item[], share: number): [Item, number][] {
  const each = share / items.length;
  return items.map((item, before) => [item, each / (1 - before * each)]);
}
