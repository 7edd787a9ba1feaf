import { createInterface, type Interface } from 'node:readline';
import { indented, lines, type OptionalLines } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';
import type { Hints } from './hints.js';

/** The student has left: by `quit`, Ctrl-C or the end of the input. */
export class Farewell extends Error {}

/** The talk with a student, at a terminal or through pipes. */
export class Dialogue implements Disposable {
  private readonly reader: Interface;
  private readonly answers: AsyncIterator<string, undefined>;
  private isClosed = false;

  constructor(signal: AbortSignal) {
    const terminal = Boolean(process.stdin.isTTY && process.stdout.isTTY);
    this.reader = createInterface({ input: process.stdin, output: process.stdout, terminal, signal });
    this.reader.on('close', () => (this.isClosed = true));
    this.answers = this.reader[Symbol.asyncIterator]();
  }

  say(...parts: readonly OptionalLines[]): void {
    this.show(printable(lines(...parts)));
  }

  /** For text that a view has already made safe, and may have coloured. */
  show(rendered: string): void {
    process.stdout.write(rendered);
  }

  /** Nothing at the end of the input. */
  async line(prompt: string): Promise<string | undefined> {
    this.reader.setPrompt(prompt);
    if (this.isClosed) process.stdout.write(prompt);
    else this.reader.prompt();
    const { value } = await this.answers.next();
    // Only a terminal shows what was typed.
    if (value === undefined || !process.stdin.isTTY) this.say(value ?? '');
    if (/^\s*(quit|exit)\s*$/i.test(value ?? '')) throw new Farewell();
    return value?.trim();
  }

  /** Asks until `understand` returns an answer. A string from it says what was wrong. `hint` shows one more hint and asks again. */
  async ask<Answer extends object>(
    prompt: string,
    hints: Hints,
    understand: (typed: string) => Promise<Answer | string>,
  ): Promise<Answer> {
    for (;;) {
      const typed = await this.line(prompt);
      if (typed === undefined) throw new Farewell();
      if (/^(hint|help|\?)$/i.test(typed)) this.say(indented(await hints.next()));
      else if (typed !== '') {
        const answer = await understand(typed);
        if (typeof answer !== 'string') return answer;
        this.say(`  Try again: ${answer}.`);
      }
    }
  }

  [Symbol.dispose](): void {
    this.reader.close();
  }
}
