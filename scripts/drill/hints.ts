/** A hint that takes work is made only if the student asks for it. */
type Hint = string | (() => Promise<string>);

/** The hints for one question, from the gentlest to the answer. */
export class Hints {
  private readonly steps: Hint[];
  private given = 0;

  /** Requires: at least one step. */
  constructor(steps: readonly Hint[]) {
    this.steps = [...steps];
  }

  /** The next hint, or the last one again. The number of hints is not shown, because it can give the answer away. */
  async next(): Promise<string> {
    this.given = Math.min(this.given + 1, this.steps.length);
    const step = this.steps[this.given - 1]!;
    const text = typeof step === 'string' ? step : await step();
    this.steps[this.given - 1] = text;
    return `${this.given === this.steps.length ? 'Last hint' : `Hint ${this.given}`}: ${text}`;
  }
}
