import { formatAmount, quote } from './text.js';

/** A fault in a text, with its place (from 1). */
export class ReadError extends Error {
  constructor(
    readonly line: number,
    readonly column: number,
    readonly reason: string,
  ) {
    super(`line ${line}, column ${column}: ${reason}`);
  }
}

const LINE_FEED = 10;
export const isBlank = (code: number): boolean => code === 32 || (code >= 9 && code <= 13);

/**
 * Reads tokens one at a time, so that 64 MiB of junk costs no more than its first token.
 * An `input` keeps to its lines and is forgiven its spelling ("+07", "normal"); in an `output` it is the other way round.
 */
export class Reader {
  private offset = 0;
  private cursorLine = 1;
  private cursorLineStart = 0;
  private isLineBegun = false;
  private tokenLine = 1;
  private tokenColumn = 1;

  constructor(
    private readonly text: string,
    private readonly kind: 'input' | 'output',
  ) {}

  /** The line of the token read last. */
  get line(): number {
    return this.tokenLine;
  }

  /** After `atEnd` or `peek`, the line of the next token. */
  get upcomingLine(): number {
    return this.cursorLine;
  }

  /** Moves to the next line that is not blank. Fails if the current one has tokens left. */
  nextLine(what: string): this {
    this.endLine();
    if (this.atEnd()) this.failHere(`expected ${what}, but the ${this.kind} ends`);
    return this;
  }

  endLine(): void {
    this.skipBlanks(false);
    const extra = this.isLineBegun ? this.upcoming() : '';
    if (extra !== '') this.failHere(`expected the end of the line, found ${quote(extra)}`);
  }

  /** Whether only blanks are left. Moves past blank lines. */
  atEnd(): boolean {
    this.skipBlanks(true);
    return this.offset === this.text.length;
  }

  /** The token that `word` would read, or "" if there is none. */
  peek(): string {
    this.skipBlanks(this.kind === 'output');
    return this.upcoming();
  }

  word(what: string): string {
    const token = this.peek();
    if (token === '') this.failHere(`expected ${what}, but the ${this.kind === 'input' ? 'line' : 'output'} ends`);
    return this.take(token);
  }

  /** All that is left of the line, without the blanks around it. */
  restOfLine(): string {
    this.skipBlanks(false);
    const end = this.text.indexOf('\n', this.offset);
    return this.take(this.text.slice(this.offset, end < 0 ? undefined : end).trimEnd());
  }

  oneOf<Word extends string>(words: readonly Word[]): Word {
    const what = words.join(' or ');
    const token = this.word(what);
    const spelt = this.kind === 'input' ? token.toUpperCase() : token;
    return words.find((word) => word === spelt) ?? this.fail(`expected ${what}, found ${quote(token)}`);
  }

  bigint(what: string, min?: number | bigint, max?: number | bigint): bigint {
    const token = this.word(what);
    const spelling = this.kind === 'input' ? /^[+-]?\d+$/ : /^(0|-?[1-9]\d*)$/;
    if (!spelling.test(token)) this.fail(`expected ${what}, found ${quote(token)}`);
    if (token.length > 60) this.fail(`${what} has ${formatAmount(token.length)} digits, which is too many`);
    const value = BigInt(token);
    if (min !== undefined && value < min) this.fail(`${what} must be at least ${formatAmount(min)}, found ${token}`);
    if (max !== undefined && value > max) this.fail(`${what} must be at most ${formatAmount(max)}, found ${token}`);
    return value;
  }

  integer(what: string, min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER): number {
    return Number(this.bigint(what, min, max));
  }

  /** Blames the token read last, or the character at `index` in it. */
  fail(reason: string, index = 0): never {
    throw new ReadError(this.tokenLine, this.tokenColumn + index, reason);
  }

  private failHere(reason: string): never {
    throw new ReadError(this.cursorLine, this.offset - this.cursorLineStart + 1, reason);
  }

  private take(token: string): string {
    this.isLineBegun = true;
    this.tokenLine = this.cursorLine;
    this.tokenColumn = this.offset - this.cursorLineStart + 1;
    this.offset += token.length;
    return token;
  }

  private upcoming(): string {
    let end = this.offset;
    while (end < this.text.length && !isBlank(this.text.charCodeAt(end))) end++;
    return this.text.slice(this.offset, end);
  }

  private skipBlanks(acrossLines: boolean): void {
    for (; isBlank(this.text.charCodeAt(this.offset)); this.offset++) {
      if (this.text.charCodeAt(this.offset) !== LINE_FEED) continue;
      if (!acrossLines) return;
      this.isLineBegun = false;
      this.cursorLine++;
      this.cursorLineStart = this.offset + 1;
    }
  }
}
