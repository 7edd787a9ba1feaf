/** Reads an input by its shape. It accepts untidy spacing and blank lines, and throws a `ReadError` at the first real fault. */
import { ReadError, type Mark, type Reader } from '../reader.js';
import { abridge, counted, formatAmount, listInWords, quote } from '../text.js';
import { tokensBefore, type Turns } from './columns.js';
import { isFinite, MAX_DIGITS, unitsToDecimal, type Int } from './integers.js';
import { INDEX_REGISTER, isText, rankOf } from './layout.js';
import type { Block, Branch, Either, Field, Frame, Layout, Loop, Scalar } from './layout.js';
import { brokenWordRule, type Obstacle } from './obstacles.js';
import { Table } from './table.js';
import { tableFields, type TableField } from './table-fields.js';
import { Walk } from './walk.js';

const DECIMAL = /^-?(0|[1-9]\d{0,59})(?:\.(\d+))?$/;
/** Turns that hold no token, or that are read again for another branch, could otherwise go on for ever. */
const STEPS = { perCharacter: 8, spare: 100_000 };

class TooManySteps extends ReadError {}

function showRank({ item }: Field, rank: Int): string {
  if (item.kind === 'number' && item.places > 0) return unitsToDecimal(rank, item.places);
  return abridge(formatAmount(rank), 60);
}

class Reading extends Walk {
  private isLineOpen = false;
  private stepsLeft: number;
  private listLength = 0;
  /** Of the latest list or loop. Its rules are checked once it is read, and may blame any part of it. */
  private latestStart: Mark | undefined;
  private latestTurns: Turns = [];

  constructor(
    layout: Layout,
    private readonly reader: Reader,
  ) {
    super(layout, true);
    this.stepsLeft = STEPS.perCharacter * reader.length + STEPS.spare;
  }

  protected value(field: Field): Scalar {
    const { registers, reader } = this;
    if (field.length) {
      this.step();
      const done = (registers[INDEX_REGISTER] as number) - 1;
      if (done > 0 && field.item.kind !== 'word' && reader.atLineEnd())
        reader.failHere(
          `expected ${counted(this.listLength, 'value')} for ${field.lineLabel}, but the line ends after ${done}`,
        );
    }
    const low = field.low.evaluate(registers);
    const high = field.high.evaluate(registers);
    const scalar = field.implicit
      ? this.countAhead(field, low)
      : this.isEmptyWord(field, low, high)
        ? ''
        : this.token(field, low, high);
    const rank = rankOf(field, scalar);
    if (!(rank >= low && rank <= high) && !(field.item.kind === 'word' && field.item.pattern))
      this.failOutside(field, rank, low, high);
    return scalar;
  }

  protected openLength(): number {
    return Infinity;
  }

  protected override hasMoreTurns({ lastLine }: Loop): boolean {
    const { reader } = this;
    if (lastLine === undefined) return !reader.looking(() => reader.atEnd());
    const takeLine = (): string => reader.nextLine(`the last line, "${lastLine}"`).restOfLine().replace(/\s+/g, ' ');
    return reader.looking(takeLine) !== lastLine || takeLine() !== lastLine;
  }

  /** The first branch that fits counts. Where none does, the fault is that of the one that fits furthest. */
  protected either({ branches }: Either): Branch {
    const { reader } = this;
    const { isLineOpen } = this;
    const keyword = reader.looking(() => (!isLineOpen && reader.atEnd() ? '' : reader.peek()));
    const keywords = branches.map(([first]) =>
      first?.kind === 'field' && !first.length && first.item.kind === 'choice' ? first.item.words : undefined,
    );
    const faults: ReadError[] = [];
    for (const [choice, branch] of branches.entries()) {
      if (keywords[choice]?.some((word) => word.toUpperCase() === keyword.toUpperCase()) === false) continue;
      const [mark, registers] = [reader.mark(), [...this.registers]];
      try {
        return { choice, frame: this.block(branch)! };
      } catch (error) {
        if (!(error instanceof ReadError) || error instanceof TooManySteps) throw error;
        faults.push(error);
        reader.reset(mark);
        this.restore(registers);
        this.isLineOpen = isLineOpen;
      }
    }
    for (const fault of faults.sort((one, other) => other.line - one.line || other.column - one.column)) throw fault;
    const what = listInWords([...new Set(keywords.flat())].map((word) => `"${word}"`)).replace(
      / and (?=[^,]*$)/,
      ' or ',
    );
    this.openLine(what);
    reader.peek();
    return reader.failHere(`expected ${what}, found ${quote(keyword)}`);
  }

  protected override stoppedBy({ source, found, blamed, ...obstacle }: Obstacle): never {
    const { reader } = this;
    const { reason = `this breaks the rule "${source}"${found ? `: ${found(this.registers)}` : ''}` } = obstacle;
    if (!blamed || blamed.site === 'word') return reader.fail(reason, blamed?.place);
    const { part, place, inner } = blamed;
    let [tokens, letter] = [place, 0];
    if (part.kind === 'loop' && inner !== undefined) {
      const [row] = part.rules.find(({ takes }) => takes.endsWith('matrix'))!.taken;
      tokens = tokensBefore(part, this.latestTurns, row!.length ? place * this.latestTurns.length + inner : place, row);
      letter = row!.length ? 0 : inner;
    } else if (part.kind === 'loop') tokens = tokensBefore(part, this.latestTurns, place);
    else if (part.column) tokens = tokensBefore(part.column.loop, this.latestTurns, place, part.column.of);
    reader.reset(this.latestStart!);
    for (let token = 0; token <= tokens && !reader.atEnd(); token++) reader.word(source);
    return reader.fail(reason, letter);
  }

  protected override block(block: Block): Frame | undefined {
    this.step();
    return super.block(block);
  }

  protected override field(field: Field): Scalar | Scalar[] | undefined {
    const value = super.field(field, undefined);
    if (!field.endsLine) return value;
    if (this.isLineOpen) this.reader.endLine();
    else this.reader.takeBlankLine();
    this.isLineOpen = false;
    return value;
  }

  protected override list(field: Field, length: number): Scalar[] | undefined {
    this.listLength = length;
    if (field.listRules.length > 0) this.latestStart = this.reader.mark();
    return super.list(field, length);
  }

  protected override turns(loop: Loop, length: number): Table | Frame[] {
    const { reader } = this;
    const start = reader.mark();
    // No memory is set aside for a count that is too large for the text.
    const fields = length <= reader.length ? tableFields(loop, length, this.registers) : undefined;
    const turns = fields ? this.table(fields, length) : super.turns(loop, length)!;
    if (!loop.count && turns.length === 0) reader.fail('expected at least one case before this');
    this.latestStart = start;
    return (this.latestTurns = turns);
  }

  /** For a count that is not written. */
  private countAhead({ implicit, lineLabel }: Field, low: Int): number {
    const { reader } = this;
    if (!this.isLineOpen && low <= 0 && reader.looking(() => reader.takeBlankLine())) return 0;
    this.openLine(lineLabel);
    const tokens = reader.looking(() => reader.restOfLine()).match(/\S+/g)?.length ?? 0;
    return Math.max(0, Math.ceil((tokens - implicit!.after) / implicit!.each));
  }

  private openLine(what: string): void {
    if (!this.isLineOpen) this.reader.nextLine(what);
    this.isLineOpen = true;
  }

  /** Spaces at its ends belong to it only if its pattern allows them. */
  private text(field: Field): string {
    const text = this.reader.spacedRestOfLine();
    return text !== text.trim() && brokenWordRule(field, text) ? text.trim() : text;
  }

  private step(): void {
    if (this.stepsLeft-- < 0)
      throw new TooManySteps(this.reader.line, 1, 'a count is far too large for the length of the input');
  }

  private isEmptyWord({ item }: Field, low: Int, high: Int): boolean {
    if (item.kind !== 'word' || low > 0) return false;
    return high === 0 || (item.mayBeEmpty && this.reader.looking(() => this.reader.takeBlankLine()));
  }

  private token(field: Field, low: Int, high: Int): Scalar {
    const { reader } = this;
    const { item, label } = field;
    this.openLine(field.lineLabel);
    if (item.kind === 'choice') return reader.oneOf(item.words);
    if (item.kind === 'number' && item.places === 0)
      return reader.int(label, typeof low === 'bigint' || typeof high === 'bigint' ? MAX_DIGITS + 1 : undefined);
    const token = isText(field) ? this.text(field) : reader.word(label);
    if (item.kind === 'number') {
      const match = DECIMAL.exec(token) ?? reader.fail(`expected a decimal for ${label}, found ${quote(token)}`);
      if ((match[2] ?? '').length > item.places)
        reader.fail(`${label} may have at most ${counted(item.places, 'decimal place')}, found ${quote(token)}`);
      return token;
    }
    // A pattern says better what is wrong.
    for (let place = 0; place < token.length && !item.pattern; place++) {
      if (!item.letters.includes(token[place]!))
        reader.fail(
          `${label} may hold only the characters ${abridge(item.letters, 40)}, found ${quote(token[place]!)}`,
          place,
        );
    }
    return token;
  }

  private failOutside(field: Field, rank: Int, low: Int, high: Int): never {
    const what = field.item.kind === 'word' ? `the length of ${field.label}` : field.label;
    const bound = rank >= low ? high : low;
    if (field.implicit) this.reader.restOfLine();
    if (!isFinite(bound)) this.reader.fail(`the bounds of ${what} cannot be worked out from these numbers`);
    const side = low === high ? '' : bound === low ? 'at least ' : 'at most ';
    return this.reader.fail(
      `${what} must be ${side}${showRank(field, bound)}, found ${showRank(field, rank).replaceAll(',', '')}`,
    );
  }

  private table(fields: readonly TableField[], count: number): Table {
    const { reader } = this;
    const columns = fields.map(() => new Float64Array(count));
    const hasConditions = fields.some(({ field }) => field.conditions.length > 0);
    const outerIndex = this.registers[INDEX_REGISTER]!;
    let startsLine = !this.isLineOpen;
    for (let row = 0; row < count; row++) {
      this.registers[INDEX_REGISTER] = row + 1;
      for (let place = 0; place < fields.length; place++) {
        const { field, low, high } = fields[place]!;
        if (startsLine) reader.nextLine(field.lineLabel);
        const value = reader.int(field.label);
        if (value < low || value > high) this.failOutside(field, value, low, high);
        const obstacle = hasConditions && this.obstacleTo(field, value);
        if (obstacle) this.stop(obstacle);
        columns[place]![row] = value as number;
        startsLine = field.endsLine;
      }
    }
    this.registers[INDEX_REGISTER] = outerIndex;
    if (startsLine) reader.endLine();
    this.isLineOpen = !startsLine;
    return new Table(columns);
  }
}

/** Leaves the reader at the end of the last line that the shape describes. */
export function readFrame(layout: Layout, reader: Reader): Frame {
  return new Reading(layout, reader).file()!;
}
