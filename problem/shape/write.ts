/** The clean text of an input: one space between tokens, and a line break after every line. */
import type { Block, Branch, Field, Frame, Scalar } from './layout.js';
import { Table } from './table.js';

const [LINE_FEED, SPACE, MINUS, ZERO] = [10, 32, 45, 48];
const MAX_SMALL = 2 ** 31 - 1;
const SMALL_TOKEN_BYTES = 13;
/** A game writes many short cases as text, and making a buffer for each would take longer than filling it. */
const TEXT_BUFFER = new Uint8Array(16_384);
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

function longestToken(column: Float64Array): number {
  let [least, most] = [0, 0];
  for (let row = 0; row < column.length; row++) {
    const value = column[row]!;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return Math.max(String(least).length, String(most).length);
}

class Writer {
  private length = 0;
  private isLineOpen = false;

  constructor(private bytes: Uint8Array) {}

  get result(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  block(block: Block, frame: Frame): void {
    for (let place = 0; place < block.length; place++) {
      const part = block[place]!;
      const value = frame[place];
      if (part.kind === 'field') {
        if (part.length) for (const scalar of value as Scalar[]) this.token(scalar);
        else if (!part.implicit) this.token(value as Scalar);
        if (part.endsLine) this.endLine();
      } else if (part.kind === 'either') {
        this.block(part.branches[(value as Branch).choice]!, (value as Branch).frame);
      } else if (part.kind === 'loop') {
        if (value instanceof Table) this.table(part.body as Field[], value);
        else for (const turn of value as Frame[]) this.block(part.body, turn);
        if (part.lastLine === undefined) continue;
        this.token(part.lastLine);
        this.endLine();
      }
    }
  }

  private table(fields: readonly Field[], { columns, length }: Table): void {
    // Room for all of it, since growing later would hold a large input twice.
    const rowBytes = columns.reduce((sum, column) => sum + longestToken(column) + 1, 0);
    this.makeRoom(length * rowBytes + SMALL_TOKEN_BYTES);
    for (let row = 0; row < length; row++) {
      for (let place = 0; place < columns.length; place++) {
        this.token(columns[place]![row]!);
        if (fields[place]!.endsLine) this.endLine();
      }
    }
  }

  private makeRoom(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    const larger = new Uint8Array(Math.max(2 * this.bytes.length, this.length + more));
    larger.set(this.result);
    this.bytes = larger;
  }

  private endLine(): void {
    this.makeRoom(1);
    this.bytes[this.length++] = LINE_FEED;
    this.isLineOpen = false;
  }

  private token(scalar: Scalar): void {
    if (scalar === '') return;
    this.makeRoom(SMALL_TOKEN_BYTES);
    if (this.isLineOpen) this.bytes[this.length++] = SPACE;
    this.isLineOpen = true;
    if (typeof scalar === 'number' && Math.abs(scalar) <= MAX_SMALL) return this.smallInteger(scalar | 0);
    const text = String(scalar);
    this.makeRoom(3 * text.length);
    if (typeof scalar === 'string') this.length += encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
    else for (let place = 0; place < text.length; place++) this.bytes[this.length++] = text.charCodeAt(place);
  }

  /** Making a string of each number would be most of the work. */
  private smallInteger(value: number): void {
    const { bytes } = this;
    if (value < 0) bytes[this.length++] = MINUS;
    let rest = Math.abs(value) | 0;
    let end = this.length + 1;
    for (let bound = 10; bound <= rest; bound *= 10) end++;
    for (let place = end - 1; place >= this.length; place--) {
      const tenth = (rest / 10) | 0;
      bytes[place] = ZERO + rest - 10 * tenth;
      rest = tenth;
    }
    this.length = end;
  }
}

/** The result may lie in `buffer`. */
export function writeBytes(block: Block, frame: Frame, buffer = new Uint8Array(64)): Uint8Array {
  const writer = new Writer(buffer);
  writer.block(block, frame);
  return writer.result;
}

export const writeBlock = (block: Block, frame: Frame): string => decoder.decode(writeBytes(block, frame, TEXT_BUFFER));
