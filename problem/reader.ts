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

export type Mark = readonly [number, number, number, boolean, number, number];

const LINE_FEED = 10;
const MINUS = 45;
const ZERO = 48;
const SAFE_DIGITS = 15;
const USUAL_DIGITS = 60;
export const isBlank = (code: number): boolean => code === 32 || (code >= 9 && code <= 13);

/**
 * Reads tokens one at a time, so that 64 MiB of junk costs no more than its first token.
 * In an `input`, line breaks matter but spelling is loose ("+07", "normal"). In an `output`, spelling is strict but line breaks are free.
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

  /** Throws a `ReadError` for a file that is not text, or has unusual line ends. */
  static ofInputFile(text: string): Reader {
    if (text.includes('\0')) throw new ReadError(1, 1, 'the file is UTF-16 or binary: save it as plain UTF-8 text');
    if (/^[^\n]*\r[^\s]/.test(text))
      throw new ReadError(1, 1, 'lines end with CR alone: save the file with LF or CRLF');
    return new Reader(text, 'input');
  }

  get length(): number {
    return this.text.length;
  }

  /** Where it stands, for `reset`. */
  mark(): Mark {
    return [this.offset, this.cursorLine, this.cursorLineStart, this.isLineBegun, this.tokenLine, this.tokenColumn];
  }

  reset(mark: Mark): void {
    [this.offset, this.cursorLine, this.cursorLineStart, this.isLineBegun, this.tokenLine, this.tokenColumn] = mark;
  }

  /** Reads ahead, and then goes back. */
  looking<Result>(read: () => Result): Result {
    const mark = this.mark();
    const result = read();
    this.reset(mark);
    return result;
  }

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
    if (!this.atLineEnd() && this.isLineBegun)
      this.failHere(`expected the end of the line, found ${quote(this.upcoming())}`);
  }

  atLineEnd(): boolean {
    this.skipBlanks(false);
    return this.offset === this.text.length || this.text.charCodeAt(this.offset) === LINE_FEED;
  }

  /** Moves on to the end of the next line, if that is blank or missing. Requires: the current line has no token left. */
  takeBlankLine(): boolean {
    const mark = this.mark();
    if (this.isLineBegun && this.atLineEnd() && this.offset < this.text.length) {
      this.cursorLine++;
      this.cursorLineStart = ++this.offset;
    }
    if (this.atLineEnd()) return (this.isLineBegun = true);
    this.reset(mark);
    return false;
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

  /** All that is left of the line with its spaces, but for the one after an earlier token. */
  spacedRestOfLine(): string {
    const { text } = this;
    while (this.offset > this.cursorLineStart && text[this.offset - 1] === ' ') this.offset--;
    if (this.isLineBegun && /[ \t]/.test(text.charAt(this.offset))) this.offset++;
    const end = text.indexOf('\n', this.offset);
    return this.take(text.slice(this.offset, end < 0 ? undefined : end).replace(/\r$/, ''));
  }

  oneOf<Word extends string>(words: readonly Word[]): Word {
    const what = words.join(' or ');
    const token = this.word(what);
    const isAlike = (word: string): boolean => this.kind === 'input' && word.toUpperCase() === token.toUpperCase();
    return (
      words.find((word) => word === token) ??
      words.find(isAlike) ??
      this.fail(`expected ${what}, found ${quote(token)}`)
    );
  }

  bigint(what: string, min?: number | bigint, max?: number | bigint): bigint {
    return this.longInteger(what, USUAL_DIGITS, min, max);
  }

  /** An integer that is a bigint only where it has to be. Short ones are read without making a string. */
  int(what: string, maxDigits = USUAL_DIGITS): number | bigint {
    const { text } = this;
    this.skipBlanks(this.kind === 'output');
    const start = text.charCodeAt(this.offset) === MINUS ? this.offset + 1 : this.offset;
    let end = start;
    let value = 0;
    for (let digit; (digit = text.charCodeAt(end) - ZERO) >= 0 && digit <= 9; end++) value = 10 * value + digit;
    const isPlain = end > start && end - start <= SAFE_DIGITS && (end === text.length || isBlank(text.charCodeAt(end)));
    if (!isPlain || this.kind === 'output') {
      const long = this.longInteger(what, maxDigits);
      return Number.isSafeInteger(Number(long)) ? Number(long) : long;
    }
    const sign = start > this.offset ? -1 : 1;
    this.pass(end - this.offset);
    return sign * value + 0;
  }

  private longInteger(what: string, maxDigits: number, min?: number | bigint, max?: number | bigint): bigint {
    const token = this.word(what);
    const spelling = this.kind === 'input' ? /^[+-]?\d+$/ : /^(0|-?[1-9]\d*)$/;
    if (!spelling.test(token)) this.fail(`expected ${what}, found ${quote(token)}`);
    if (token.length > maxDigits) this.fail(`${what} has ${formatAmount(token.length)} digits, which is too many`);
    const value = BigInt(token);
    if (min !== undefined && value < min) this.fail(`${what} must be at least ${formatAmount(min)}, found ${token}`);
    if (max !== undefined && value > max) this.fail(`${what} must be at most ${formatAmount(max)}, found ${token}`);
    return value;
  }

  integer(what: string, min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER): number {
    const mark = this.mark();
    const value = this.int(what);
    if (typeof value === 'number' && value >= min && value <= max) return value;
    // Read it again with `bigint`, which has the error messages.
    this.reset(mark);
    return Number(this.bigint(what, min, max));
  }

  /** Throws a `ReadError` at the token read last, or the character at `index` in it. */
  fail(reason: string, index = 0): never {
    throw new ReadError(this.tokenLine, this.tokenColumn + index, reason);
  }

  /** Throws a `ReadError` at the current place. */
  failHere(reason: string): never {
    throw new ReadError(this.cursorLine, this.offset - this.cursorLineStart + 1, reason);
  }

  private take(token: string): string {
    this.pass(token.length);
    return token;
  }

  private pass(tokenLength: number): void {
    this.isLineBegun = true;
    this.tokenLine = this.cursorLine;
    this.tokenColumn = this.offset - this.cursorLineStart + 1;
    this.offset += tokenLength;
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
