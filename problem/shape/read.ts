/** Reads an input by its shape. It accepts untidy spacing and blank lines, and throws a `ReadError` at the first real fault. */
import { ReadError, type Mark, type Reader } from '../reader.js';
import { abridge, counted, formatAmount, listInWords, quote } from '../text.js';
import { isFinite, MAX_DIGITS, unitsToDecimal, type Int } from './integers.js';
import { INDEX_REGISTER, rankOf } from './layout.js';
import type { Block, Branch, Either, Field, Frame, Layout, Loop, Scalar } from './layout.js';
import { Table } from './table.js';
import { tableFields, type TableField } from './table-fields.js';
import { Walk, type Obstacle } from './walk.js';

const DECIMAL = /^-?(0|[1-9]\d{0,59})(?:\.(\d+))?$/;
/** Turns that hold no token, or that are read again for another branch, could otherwise go on for ever. */
const STEPS = { perCharacter: 8, spare: 100_000 };

/** Is given the line of each turn of a loop. */
type Lines = number[] | Int32Array;

class TooManySteps extends ReadError {}

function showRank({ item }: Field, rank: Int): string {
  if (item.kind === 'number' && item.places > 0) return unitsToDecimal(rank, item.places);
  return abridge(formatAmount(rank), 60);
}

class Reading extends Walk {
  private isLineOpen = false;
  private stepsLeft: number;
  private listLength = 0;
  /** Where the latest list starts, and where the turns of the latest loop end. A rule is checked later, and may blame any of them. */
  private listStart: readonly [Mark, isLineOpen: boolean] | undefined;
  private latestLines: Lines | undefined;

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
    const scalar = this.isEmptyWord(field, low, high) ? '' : this.token(field, low, high);
    const rank = rankOf(field, scalar);
    if (!(rank >= low && rank <= high)) this.failOutside(field, rank, low, high);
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
    const keyword = reader.looking(() => (reader.atEnd() ? '' : reader.peek()));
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
        this.isLineOpen = false;
      }
    }
    for (const fault of faults.sort((one, other) => other.line - one.line || other.column - one.column)) throw fault;
    const what = listInWords([...new Set(keywords.flat())].map((word) => `"${word}"`)).replace(
      / and (?=[^,]*$)/,
      ' or ',
    );
    return reader.nextLine(what).failHere(`expected ${what}, found ${quote(keyword)}`);
  }

  protected override stoppedBy({ source, reason = `this breaks the rule "${source}"`, blamed }: Obstacle): never {
    if (blamed?.part.kind === 'loop')
      throw new ReadError(this.latestLines![blamed.place] ?? this.reader.line, 1, reason);
    if (blamed?.site === 'list') {
      const { part, place } = blamed;
      this.reader.reset(this.listStart![0]);
      this.isLineOpen = this.listStart![1];
      this.sequence(part, place + 1, () => this.value(part));
    }
    return this.reader.fail(reason, blamed?.site === 'word' ? blamed.place : 0);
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
    if (field.listRules.length > 0) this.listStart = [this.reader.mark(), this.isLineOpen];
    return super.list(field, length);
  }

  protected override turns(loop: Loop, length: number): Table | Frame[] {
    const { reader } = this;
    // No memory is set aside for a count that is too large for the text.
    const fields = length <= reader.length ? tableFields(loop, length, this.registers) : undefined;
    const hasRules = (loop.graph ?? loop).rules.length > 0;
    const lines = hasRules ? (fields ? new Int32Array(length) : []) : undefined;
    const turnAt = (index: number): Frame | undefined => {
      const turn = this.turn(loop, undefined);
      if (lines) lines[index] = reader.line;
      return turn;
    };
    const turns = fields ? this.table(fields, length, lines) : this.sequence(loop, length, turnAt)!;
    if (!loop.count && turns.length === 0) reader.fail('expected at least one case before this');
    this.latestLines = lines;
    return turns;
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
    if (!this.isLineOpen) reader.nextLine(field.lineLabel);
    this.isLineOpen = true;
    if (item.kind === 'choice') return reader.oneOf(item.words);
    if (item.kind === 'number' && item.places === 0)
      return reader.int(label, typeof low === 'bigint' || typeof high === 'bigint' ? MAX_DIGITS + 1 : undefined);
    const token = reader.word(label);
    if (item.kind === 'number') {
      const match = DECIMAL.exec(token) ?? reader.fail(`expected a decimal for ${label}, found ${quote(token)}`);
      if ((match[2] ?? '').length > item.places)
        reader.fail(`${label} may have at most ${counted(item.places, 'decimal place')}, found ${quote(token)}`);
      return token;
    }
    for (let place = 0; place < token.length; place++) {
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
    if (!isFinite(bound)) this.reader.fail(`the bounds of ${what} cannot be worked out from these numbers`);
    const side = low === high ? '' : bound === low ? 'at least ' : 'at most ';
    return this.reader.fail(
      `${what} must be ${side}${showRank(field, bound)}, found ${showRank(field, rank).replaceAll(',', '')}`,
    );
  }

  private table(fields: readonly TableField[], count: number, lines?: Lines): Table {
    const { reader } = this;
    const columns = fields.map(() => new Float64Array(count));
    let startsLine = true;
    for (let row = 0; row < count; row++) {
      for (let place = 0; place < fields.length; place++) {
        const { field, low, high } = fields[place]!;
        if (startsLine) reader.nextLine(field.lineLabel);
        const value = reader.int(field.label);
        if (value < low || value > high) this.failOutside(field, value, low, high);
        columns[place]![row] = value as number;
        startsLine = field.endsLine;
      }
      if (lines) lines[row] = reader.line;
    }
    reader.endLine();
    return new Table(columns);
  }
}

/** Leaves the reader at the end of the last line that the shape describes. */
export function readFrame(layout: Layout, reader: Reader): Frame {
  return new Reading(layout, reader).file()!;
}
