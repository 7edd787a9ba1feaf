import { listInWords } from '../../../problem/text.js';
import { notChecked, type Finding } from './findings.js';

/** Gathers findings, so that Ctrl-C loses only the check that is under way. */
export class Checklist {
  private readonly found: Finding[] = [];
  private readonly unfinished: string[] = [];

  constructor(private readonly signal: AbortSignal) {}

  get findings(): Finding[] {
    if (this.unfinished.length === 0) return [...this.found];
    return [
      ...this.found,
      notChecked(`The audit was stopped, and did not finish ${listInWords(this.unfinished, 12)}.`),
    ];
  }

  add(findings: readonly Finding[] = []): void {
    this.found.push(...findings);
  }

  /** Returns undefined if Ctrl-C stopped the work. */
  async attempt<Result>(name: string, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      this.signal.throwIfAborted();
      return await work();
    } catch (error) {
      if (!this.signal.aborted) throw error;
      this.unfinished.push(name);
      return undefined;
    }
  }

  async check(name: string, work: () => Promise<readonly Finding[]>): Promise<void> {
    this.add(await this.attempt(name, work));
  }
}
