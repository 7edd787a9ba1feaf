/** Reads an input by its shape. It accepts untidy spacing and blank lines, and throws a `ReadError` at the first real fault. */
import { ReadError, type Reader } from '../reader.js';
import { abridge, counted, formatAmount, listInWords, quote } from '../text.js';
import { graphFault } from './graph-faults.js';
import { isFinite, MAX_DIGITS, unitsToDecimal, type Int } from './integers.js';
import { assign, INDEX_REGISTER, rankOf, sortKey } from './layout.js';
import type {
  Block,
  Branch,
  Either,
  Field,
  Formula,
  Frame,
  Layout,
  Loop,
  Registers,
  Condition,
  Scalar,
} from './layout.js';
import { addToSums } from './conditions.js';
import { Table, tableFields, type TableField } from './table.js';
import { writeBlock } from './write.js';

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

class Reading {
  private registers: Registers;
  private isLineOpen = false;
  private stepsLeft: number;

  constructor(
    layout: Layout,
    private readonly reader: Reader,
  ) {
    this.registers = [...layout.registers];
    this.stepsLeft = STEPS.perCharacter * reader.length + STEPS.spare;
  }

  block(block: Block): Frame {
    this.step();
    const frame: Frame = new Array<Frame[0]>(block.length);
    for (let place = 0; place < block.length; place++) {
      const part = block[place]!;
      if (part.kind === 'field') frame[place] = this.field(part);
      else if (part.kind === 'loop') frame[place] = this.loop(part);
      else if (part.kind === 'either') frame[place] = this.either(part);
      else {
        this.check([part.condition]);
        frame[place] = 0;
      }
    }
    return frame;
  }

  private step(): void {
    if (this.stepsLeft-- < 0)
      throw new TooManySteps(this.reader.line, 1, 'a count is far too large for the length of the input');
  }

  private field(field: Field): Scalar | Scalar[] {
    const value = field.length ? this.list(field, this.count(field.length)) : this.scalar(field);
    if (!field.endsLine) return value;
    if (this.isLineOpen) this.reader.endLine();
    else this.reader.takeBlankLine();
    this.isLineOpen = false;
    return value;
  }

  private count(formula: Formula): number {
    const count = formula.evaluate(this.registers);
    if (!(count >= 0))
      this.reader.fail(
        `these numbers give a count that ${count < 0 ? `is negative (${count})` : 'cannot be worked out'}`,
      );
    return Number(count);
  }

  private list(field: Field, length: number): Scalar[] {
    const { registers, reader } = this;
    const outerIndex = registers[INDEX_REGISTER]!;
    const list: Scalar[] = [];
    const seen = new Set<Scalar>();
    for (let index = 1; index <= length; index++) {
      this.step();
      registers[INDEX_REGISTER] = index;
      if (index > 1 && field.item.kind !== 'word' && reader.atLineEnd())
        reader.failHere(
          `expected ${counted(length, 'value')} for ${field.lineLabel}, but the line ends after ${index - 1}`,
        );
      const scalar = this.scalar(field);
      if (field.isDistinct && seen.size === seen.add(sortKey(field, scalar)).size)
        reader.fail(`the values of ${field.label} must be distinct, but ${quote(String(scalar))} comes twice`);
      if (field.isSorted && index > 1 && sortKey(field, scalar) < sortKey(field, list.at(-1)!))
        reader.fail(
          `the values of ${field.label} must be sorted, but ${quote(String(scalar))} follows ${quote(String(list.at(-1)))}`,
        );
      list.push(scalar);
    }
    registers[INDEX_REGISTER] = outerIndex;
    return (registers[field.register + 1] = list);
  }

  private scalar(field: Field): Scalar {
    const low = field.low.evaluate(this.registers);
    const high = field.high.evaluate(this.registers);
    const scalar = this.isEmptyWord(field, low, high) ? '' : this.token(field, low, high);
    const rank = rankOf(field, scalar);
    if (!(rank >= low && rank <= high)) this.failOutside(field, rank, low, high);
    assign(field, scalar, this.registers);
    if (field.conditions.length > 0) this.check(field.conditions);
    return scalar;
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

  private check(conditions: readonly Condition[]): void {
    for (const { holds, isImplied, source } of conditions)
      if (!isImplied && !holds(this.registers)) this.reader.fail(`this breaks the rule "${source}"`);
    addToSums(conditions, this.registers);
  }

  private goesOn({ lastLine }: Loop): boolean {
    const { reader } = this;
    if (lastLine === undefined) return !reader.looking(() => reader.atEnd());
    const takeLine = (): string => reader.nextLine(`the last line, "${lastLine}"`).restOfLine().replace(/\s+/g, ' ');
    return reader.looking(takeLine) !== lastLine || takeLine() !== lastLine;
  }

  private loop(loop: Loop): Table | Frame[] {
    const vertices = loop.graph && this.count(loop.graph.vertices);
    const count = loop.count && this.count(loop.count);
    // No memory is set aside for a count that is too large for the text.
    const fields =
      count !== undefined && count <= this.reader.length ? tableFields(loop, count, this.registers) : undefined;
    const lines = loop.graph && (fields ? new Int32Array(count!) : []);
    const turns = fields ? this.table(fields, count!, lines) : this.turns(loop, count, lines);
    const fault = loop.graph && graphFault(loop.graph, vertices!, turns);
    if (fault) throw new ReadError(lines![fault.edge] ?? this.reader.line, 1, fault.reason);
    return turns;
  }

  private turns(loop: Loop, count: number | undefined, lines?: Lines): Frame[] {
    const { reader } = this;
    const outerIndex = this.registers[INDEX_REGISTER]!;
    const turns: Frame[] = [];
    const seen = new Set<string>();
    while (count === undefined ? this.goesOn(loop) : turns.length < count) {
      this.registers[INDEX_REGISTER] = turns.length + 1;
      const turn = this.block(loop.body);
      if (loop.isDistinct && seen.size === seen.add(writeBlock(loop.body, turn)).size)
        throw new ReadError(reader.line, 1, 'these rows must be distinct, but this row is the same as an earlier one');
      if (lines) lines[turns.length] = reader.line;
      turns.push(turn);
    }
    this.registers[INDEX_REGISTER] = outerIndex;
    if (count === undefined && turns.length === 0) reader.fail('expected at least one case before this');
    return turns;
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

  /** The first branch that fits counts. Where none does, the fault is that of the one that fits furthest. */
  private either({ branches }: Either): Branch {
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
        return { choice, frame: this.block(branch) };
      } catch (error) {
        if (!(error instanceof ReadError) || error instanceof TooManySteps) throw error;
        faults.push(error);
        reader.reset(mark);
        [this.registers, this.isLineOpen] = [registers, false];
      }
    }
    for (const fault of faults.sort((one, other) => other.line - one.line || other.column - one.column)) throw fault;
    const what = listInWords([...new Set(keywords.flat())].map((word) => `"${word}"`)).replace(
      / and (?=[^,]*$)/,
      ' or ',
    );
    return reader.nextLine(what).failHere(`expected ${what}, found ${quote(keyword)}`);
  }
}

/** Leaves the reader at the end of the last line that the shape describes. */
export function readFrame(layout: Layout, reader: Reader): Frame {
  return new Reading(layout, reader).block(layout.block);
}
