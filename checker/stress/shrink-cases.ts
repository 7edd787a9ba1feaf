import { blocksOf } from '../../problem/shrinking.js';
import type { Case, Cases, Simplification } from '../package.js';
import type { Shrinking } from './trials.js';

/** How far each kind of candidate is followed: first for a quick gain, and at the end to prove that nothing smaller fails. */
const QUICK_LOOK = 200;
const PROOF = 4000;
/** Where a fault needs several cases, every candidate costs a run of its own. */
const TRIED_SINGLY = 8;
/** Gains in a row that make a case no shorter. A fault of rounding fails on countless numbers, each a little below the last. */
const PATIENCE = 40;

/** Shrinks an input that is a list of cases: first the list, then each case. Every input tried is valid for the subtask. */
export class CaseShrinker {
  private list: Case[] = [];

  constructor(
    private readonly shrinking: Shrinking,
    private readonly cases: Cases,
  ) {}

  /** Returns whether every smaller case was tried and passed. */
  async shrink(): Promise<boolean> {
    this.list = await this.cases.split(this.shrinking.best.data.input);
    for (let before: Case[] | undefined; before !== this.list;) {
      await this.shrinkList();
      before = this.list;
      if (this.list.length === 1 && !this.isTimeout) return this.shrinkLoneCase();
      for (const index of this.list.keys()) await this.shrinkInPlace(index);
    }
    return false;
  }

  private get subtask(): string {
    return this.shrinking.subject.subtask;
  }

  /** Times add up, so a timeout of many cases together says nothing about any one. */
  private get isTimeout(): boolean {
    return this.shrinking.best.verdict === 'TLE';
  }

  private async offer(list: Case[]): Promise<boolean> {
    const { data, count } = await this.cases.join(this.subtask, list);
    if (count === 0 || count < list.length || !(await this.shrinking.offer(data))) return false;
    this.list = list;
    return true;
  }

  private async shrinkList(): Promise<void> {
    const { list } = this;
    const largest = list.reduce((most, one, index) => (one.size > list[most]!.size ? index : most), 0);
    const blamed = this.shrinking.best.caseIndex ?? largest;
    for (const first of new Set([blamed, Math.max(0, blamed - 1), 0])) {
      const guess = list.slice(first, blamed + 1);
      if (guess.length < list.length && (await this.offer(guess))) break;
    }
    for (let isShorter = true; isShorter && this.list.length > 1;) {
      isShorter = false;
      for (const [start, end] of blocksOf(this.list.length)) {
        isShorter = await this.offer(this.list.toSpliced(start, end - start));
        if (isShorter) break;
      }
    }
  }

  private async shrinkInPlace(index: number): Promise<void> {
    const replace = async (candidates: readonly Case[]): Promise<Case | undefined> => {
      for (const candidate of candidates) if (await this.offer(this.list.with(index, candidate))) return candidate;
      return undefined;
    };
    if (!this.isTimeout) await this.follow(index, 'smallest', (page) => replace(page.slice(0, TRIED_SINGLY)), 1);
    await this.descend(index, replace);
  }

  private async shrinkLoneCase(): Promise<boolean> {
    const pick = (candidates: readonly Case[]): Promise<Case | undefined> => this.firstFailing(candidates);
    const isSmallest = (await this.follow(0, 'smallest', pick, QUICK_LOOK)) !== 'gave-up';
    if (!isSmallest) await this.follow(0, 'grown', pick);
    // Even at the smallest size there may be heaps to drop, or numbers to lower.
    await this.descend(0, pick);
    if (isSmallest) return true;
    const { next } = await this.cases.simpler(this.subtask, this.list[0]!, 'smallest', PROOF);
    return next === undefined && (await this.follow(0, 'smallest', pick)) !== 'gave-up';
  }

  /** Takes the game's own steps for as long as one helps. After a gain it goes on from the same step, and not from the top. */
  private async descend(index: number, pick: Picker): Promise<void> {
    for (let from = 0, idle = 0; idle < PATIENCE;) {
      const { length } = this.list[index]!.text;
      const outcome = await this.follow(index, 'shrunk', pick, Infinity, from);
      idle = this.list[index]!.text.length < length ? 0 : idle + 1;
      if (typeof outcome !== 'number' && from === 0) return;
      from = typeof outcome === 'number' ? outcome : 0;
    }
  }

  /** Offers candidates page by page. Returns the place of the one taken. */
  private async follow(
    index: number,
    how: Simplification,
    pick: Picker,
    upTo = Infinity,
    start = 0,
  ): Promise<number | 'none' | 'gave-up'> {
    for (let from: number | undefined = start; from !== undefined;) {
      if (from >= upTo) return 'gave-up';
      this.shrinking.keepGoing();
      const page = await this.cases.simpler(this.subtask, this.list[index]!, how, from);
      const taken = await pick(page.cases);
      if (taken) return page.cases.find((candidate) => candidate === taken)!.place;
      from = page.next;
    }
    return 'none';
  }

  /** Takes the first candidate that fails alone. They are tried a file at a time, since most of them pass. */
  private async firstFailing(candidates: readonly Case[]): Promise<Case | undefined> {
    if (candidates.length <= 1) return candidates[0] && (await this.offer([candidates[0]])) ? candidates[0] : undefined;
    this.shrinking.keepGoing();
    const { data, count } = await this.cases.join(this.subtask, candidates);
    const packed = candidates.slice(0, count);
    const rest = (): Promise<Case | undefined> => this.firstFailing(candidates.slice(count));
    if (count === 1) return (await this.firstFailing(packed)) ?? rest();

    const { verdict, caseIndex } = await this.shrinking.subject.try(data);
    // PE is given only when every answer is right.
    if (verdict === 'AC' || (verdict === 'PE' && this.shrinking.best.verdict !== 'PE')) return rest();
    const parts =
      caseIndex === undefined
        ? [packed.slice(0, count >> 1), packed.slice(count >> 1)]
        : [packed.slice(caseIndex, caseIndex + 1), packed.slice(caseIndex + 1)];
    return (await this.firstFailing(parts[0]!)) ?? (await this.firstFailing(parts[1]!)) ?? rest();
  }
}

type Picker = (candidates: readonly Case[]) => Promise<Case | undefined>;
