/** Ways to reach the values of an input, in order to measure them or to edit a copy. */
import { absolute, add, greatest, least, type Int } from './integers.js';
import { assign, commit, rankOf, valueOf } from './layout.js';
import type { Block, Branch, Field, Frame, Layout, Part, Registers, Scalar } from './layout.js';
import { Table } from './table.js';

/** The place of one scalar. */
export interface Cell {
  readonly holder: Scalar[];
  readonly index: number;
}

export function copyOf<Value extends Frame[0] | Frame>(value: Value): Value {
  if (value instanceof Table) return value.toTurns() as Value;
  if (Array.isArray(value)) return value.map((inner) => copyOf(inner)) as Value;
  return typeof value === 'object' ? { ...value, frame: copyOf(value.frame) } : value;
}

/** The turns of the loop at that place, each as a frame that may be edited. */
export function turnsAt(frame: Frame, place: number): Frame[] {
  const value = frame[place];
  return value instanceof Table ? (frame[place] = value.toTurns()) : (value as Frame[]);
}

/** Calls `visit` for every part of the input, in the order of the text. A loop comes before its turns, and a `Table` is changed into turns first. */
export function visitParts(
  block: Block,
  frame: Frame,
  visit: (part: Part, frame: Frame, place: number, block: Block) => void,
): void {
  for (let place = 0; place < block.length; place++) {
    const part = block[place]!;
    const turns = part.kind === 'loop' ? turnsAt(frame, place) : [];
    visit(part, frame, place, block);
    if (part.kind === 'loop') for (const turn of turns) visitParts(part.body, turn, visit);
    else if (part.kind === 'either') {
      const branch = frame[place] as Branch;
      visitParts(part.branches[branch.choice]!, branch.frame, visit);
    }
  }
}

export function visitCells(
  block: Block,
  frame: Frame,
  visit: (field: Field, holder: Scalar[], index: number) => void,
): void {
  visitParts(block, frame, (part, holder, place) => {
    if (part.kind !== 'field') return;
    if (!part.length) return visit(part, holder as Scalar[], place);
    const list = holder[place] as Scalar[];
    for (let index = 0; index < list.length; index++) visit(part, list, index);
  });
}

/** Every value of the field in the whole input. */
export function cellsOf({ block }: Layout, frame: Frame, wanted: Field): Cell[] {
  const cells: Cell[] = [];
  visitCells(block, frame, (field, holder, index) => field === wanted && cells.push({ holder, index }));
  return cells;
}

export interface Span {
  readonly least: Int;
  readonly most: Int;
}

/** The least and the greatest rank of each wanted field that the input reaches. Tables stay as they are, which keeps it quick. */
export function spansOf(layout: Layout, whole: Frame, isWanted: (field: Field) => boolean): Map<Field, Span> {
  const spans = new Map<Field, { least: Int; most: Int }>();
  const take = (field: Field, scalars: Iterable<Scalar>): void => {
    if (!isWanted(field)) return;
    let span = spans.get(field);
    for (const scalar of scalars) {
      const rank = rankOf(field, scalar);
      if (!span) spans.set(field, (span = { least: rank, most: rank }));
      else if (rank < span.least) span.least = rank;
      else if (rank > span.most) span.most = rank;
    }
  };
  const walk = (block: Block, frame: Frame): void =>
    block.forEach((part, place) => {
      const value = frame[place];
      if (part.kind === 'field') take(part, (part.length ? value : [value]) as Scalar[]);
      else if (part.kind === 'either') walk(part.branches[(value as Branch).choice]!, (value as Branch).frame);
      else if (part.kind === 'check') return;
      else if (value instanceof Table) value.columns.forEach((column, at) => take(part.body[at] as Field, column));
      else for (const turn of value as Frame[]) walk(part.body, turn);
    });
  walk(layout.block, whole);
  return spans;
}

/** The registers at the end of the input, which hold the total of each sum. */
export function totalsOf({ block, registers: initial }: Layout, frame: Frame): Registers {
  const registers = [...initial];
  visitParts(block, frame, (part, holder, place) => {
    if (part.kind === 'check') commit([part.condition], registers);
    if (part.kind !== 'field') return;
    const scalars = (part.length ? holder[place] : [holder[place]]) as Scalar[];
    registers[part.register + 1] = scalars;
    for (const scalar of scalars) {
      assign(part, scalar, registers);
      commit(part.conditions, registers);
    }
  });
  return registers;
}

export interface Measures {
  /** They span a number's values, or a word's lengths. A field that the input does not reach has none. */
  readonly spans: ReadonlyMap<Field, Span>;
  /** The largest count or length. */
  readonly size: number;
  /** How long the input is: its tokens and letters, and its counts, since a vertex with no edge counts too. */
  readonly length: number;
  /** How far its values are from 0, and its letters from the start of their alphabet. */
  readonly mass: Int;
}

export function measure({ block }: Layout, frame: Frame): Measures {
  const spans = new Map<Field, { least: Int; most: Int }>();
  let [size, length] = [0, 0];
  let mass: Int = 0;
  visitCells(block, frame, (field, holder, index) => {
    const { item } = field;
    const scalar = holder[index]!;
    const rank = rankOf(field, scalar);
    const count = field.isCount || item.kind === 'word' ? Math.abs(Number(rank)) : 0;
    size = Math.max(size, count);
    length += 1 + count;
    mass = add(mass, absolute(rank));
    if (item.kind === 'word') for (const letter of scalar as string) mass = add(mass, item.letters.indexOf(letter));
    if (item.kind === 'choice') return;
    const value = item.kind === 'word' ? rank : (valueOf(item, scalar) as Int);
    const span = spans.get(field);
    if (span) [span.least, span.most] = [least(span.least, value), greatest(span.most, value)];
    else spans.set(field, { least: value, most: value });
  });
  visitParts(block, frame, (part, holder, place) => {
    if (Array.isArray(holder[place])) size = Math.max(size, (holder[place] as Frame[]).length);
  });
  return { spans, size, length, mass };
}
