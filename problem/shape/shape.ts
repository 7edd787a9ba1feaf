import { Reader, ReadError } from '../reader.js';
import { quote } from '../text.js';
import { measure, type Measures } from './cells.js';
import { extremesOf } from './extremes.js';
import { compareInts } from './integers.js';
import { layOut } from './laying-out/lay-out.js';
import { MAX_TOKENS, partsUnder, type Frame, type Layout } from './layout.js';
import { readFrame } from './read.js';
import type { Edit } from './shrinking/simplify.js';
import type { ShapeSpec, SubtaskSpec } from './spec.js';
import { writeBytes } from './write.js';

export const isSameBytes = (one: Uint8Array, other: Uint8Array): boolean =>
  one.length === other.length && one.every((byte, place) => byte === other[place]);

/** A valid input, both parsed and written. */
export interface Input {
  readonly frame: Frame;
  readonly bytes: Uint8Array;
}

/** Below 0 if the first input is the simpler. Shrinking follows this order, and so comes to an end. */
export const compareMeasures = (one: Measures, other: Measures): number =>
  one.length - other.length || compareInts(one.mass, other.mass);

/** A problem's input, described once. It knows nothing of answers. `generators/shape/` makes inputs for it. */
export class Shape {
  readonly layout: Layout;
  /** If the shape has no count or length, a size caps its numbers instead. */
  readonly hasCounts: boolean;
  /** No larger size makes a difference. */
  readonly largestSize: number;

  /** With a subtask, only the inputs of that subtask. Throws a `ShapeError`. */
  constructor(
    readonly spec: ShapeSpec,
    subtask?: SubtaskSpec,
  ) {
    this.layout = layOut(spec, subtask?.restrictions);
    this.hasCounts = partsUnder(this.layout.block).some((part) =>
      part.kind === 'field' ? part.isCount || part.item.kind === 'word' : part.kind === 'loop' && !part.count,
    );
    const { size, maxValue } = extremesOf(this.layout);
    this.largestSize = this.hasCounts ? Math.min(size, MAX_TOKENS) : maxValue;
  }

  /** Accepts untidy spacing and blank lines. Throws a `ReadError`. */
  read(text: string): Frame {
    const reader = Reader.ofInputFile(text);
    const frame = readFrame(this.layout, reader);
    if (!reader.atEnd()) reader.fail(`the input is complete, but more follows: ${quote(reader.restOfLine())}`);
    return frame;
  }

  /** Like `read`, but takes bytes, and returns the fault instead of throwing it. */
  tryRead(input: Uint8Array): Frame | ReadError {
    try {
      return this.read(new TextDecoder().decode(input));
    } catch (error) {
      if (error instanceof ReadError) return error;
      throw error;
    }
  }

  write(frame: Frame): Uint8Array {
    return writeBytes(this.layout.block, frame);
  }

  measure(frame: Frame): Measures {
    return measure(this.layout, frame);
  }

  /** The result of an edit, if it is valid. */
  checked(edit: Edit): Input | undefined {
    const frame = edit();
    if (!frame) return undefined;
    const bytes = this.write(frame);
    const reread = this.tryRead(bytes);
    return !(reread instanceof ReadError) && isSameBytes(this.write(reread), bytes) ? { frame, bytes } : undefined;
  }
}
