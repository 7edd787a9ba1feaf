/**
 * Reads and writes a case by its composed rows. Every solution of a game carries this, so it works on the rows as they are:
 * laying them out and reading them as any other shape would add 48 KB to each.
 * Checked against that reader in tests/catalogue/shapes.test.ts.
 */
import { readEdges, type Graph } from '../../graphs.js';
import type { Reader } from '../../reader.js';
import { isName, type CaseField, type CaseRow } from './compose.js';
import type { Int } from '../integers.js';
import type { Expression } from '../spec.js';

/** A case, or one turn of a `repeat`, by name. */
export type Values = Readonly<Record<string, unknown>>;

/** The way to a value, by names and places from 0: `['marks', 2, 'cell']`. */
export type Path = readonly (string | number)[];

export interface Fault {
  readonly reason: string;
  readonly at: Path;
}

function within(fault: Fault | undefined, step: Path[0]): Fault | undefined {
  return fault?.at[0] === step ? { ...fault, at: fault.at.slice(1) } : undefined;
}

class CaseReading {
  /** The latest value of each name. */
  private readonly known = new Map<string, unknown>();

  constructor(private readonly input: Reader) {}

  rows(rows: readonly CaseRow[], fault?: Fault): Values {
    const values: Record<string, unknown> = {};
    for (const row of rows) {
      if (row.kind !== 'line') {
        values[row.name] = this.section(row, within(fault, row.name));
        continue;
      }
      const first = row.fields.find(({ length }) => !length || this.amount(length) > 0);
      if (first) this.input.nextLine(first.lineLabel);
      for (const field of row.fields) {
        const value = this.field(field, within(fault, field.name));
        this.known.set(field.name, value);
        if (field.type !== 'count') values[field.name] = value;
      }
    }
    return this.unlessBlamed(values, fault);
  }

  private unlessBlamed<Value>(value: Value, fault: Fault | undefined): Value {
    return fault?.at.length === 0 ? this.input.fail(fault.reason) : value;
  }

  private bound(bound: Expression | undefined): Int | undefined {
    return bound?.kind === 'name' ? (this.known.get(bound.name) as Int) : (bound as { value: Int } | undefined)?.value;
  }

  private amount(bound: Expression): number {
    return Number(this.bound(bound));
  }

  private section(row: Exclude<CaseRow, { kind: 'line' }>, fault?: Fault): Graph | Values[] {
    if (row.kind === 'graph') {
      const graph = readEdges(this.input, this.amount(row.vertices), this.amount(row.edges), row.traits.isDirected);
      return this.unlessBlamed(graph, fault);
    }
    const turns: Values[] = [];
    for (const count = this.amount(row.count); turns.length < count;)
      turns.push(this.rows(row.rows, within(fault, turns.length)));
    return this.unlessBlamed(turns, fault);
  }

  private field(field: CaseField, fault?: Fault): unknown {
    if (!field.length) return this.unlessBlamed(this.scalar(field), fault);
    const length = this.amount(field.length);
    // A list that grows takes several times the memory of a short row. No text holds more tokens than characters.
    const list = new Array<unknown>(Math.max(0, Math.min(length, this.input.length)));
    for (let place = 0; place < length; place++)
      list[place] = this.unlessBlamed(this.scalar(field), within(fault, place));
    return this.unlessBlamed(list, fault);
  }

  private scalar({ item, label, type }: CaseField): Int | string {
    if (item.kind === 'choice') return this.input.oneOf(item.words);
    const value = this.input.bigint(label, this.bound(item.low), this.bound(item.high));
    return type === 'bigint' ? value : Number(value);
  }
}

/** With a fault, it throws that as a `ReadError` at the last token of the value to blame. */
export function readRows(rows: readonly CaseRow[], input: Reader, fault?: Fault): Values {
  return new CaseReading(input).rows(rows, fault);
}

/** The number of things that a count stands for, unless they are all inside a `repeat` with no turn. */
export function countIn(rows: readonly CaseRow[], values: Values, name: string): number | undefined {
  for (const row of rows) {
    if (row.kind === 'line') {
      const list = row.fields.find(({ length }) => isName(length, name));
      if (list) return (values[list.name] as unknown[]).length;
    } else if (row.kind === 'graph') {
      if (isName(row.vertices, name)) return (values[row.name] as Graph).vertexCount;
      if (isName(row.edges, name)) return (values[row.name] as Graph).edges.length;
    } else {
      const turns = values[row.name] as Values[];
      const count = isName(row.count, name) ? turns.length : turns[0] && countIn(row.rows, turns[0], name);
      if (count !== undefined) return count;
    }
  }
  return undefined;
}

function writeField(rows: readonly CaseRow[], values: Values, { name, type, item, length }: CaseField): string {
  if (type === 'count') return String(countIn(rows, values, name) ?? (item as { low: { value: Int } }).low.value);
  return length ? (values[name] as unknown[]).join(' ') : String(values[name]);
}

/** Every line ends with a line break. */
export function writeRows(rows: readonly CaseRow[], values: Values): string {
  let text = '';
  for (const row of rows) {
    if (row.kind === 'graph') text += (values[row.name] as Graph).edges.map(([from, to]) => `${from} ${to}\n`).join('');
    else if (row.kind === 'repeat')
      text += (values[row.name] as Values[]).map((turn) => writeRows(row.rows, turn)).join('');
    else {
      let line = '';
      for (const field of row.fields) {
        const tokens = writeField(rows, values, field);
        line += line && tokens ? ` ${tokens}` : tokens;
      }
      text += `${line}\n`;
    }
  }
  return text;
}
