import type { Random } from '../random.js';
import { ReadError, Reader } from '../reader.js';
import { quote } from '../text.js';
import { measure, type Measures } from './cells.js';
import { drawFrame } from './draw.js';
import { MAX_TOKENS, type DrawSettings } from './draw-fields.js';
import { structuresOf } from './draw-graphs.js';
import { COLUMNS, ROW_SPELLERS, SPELLERS } from './draw-values.js';
import { everyFrame } from './enumerate.js';
import { extremesOf } from './extremes.js';
import { add, clamp, compareInts, subtract } from './integers.js';
import { layOut } from './lay-out.js';
import { edgeEndsUnder, hasFixedLength, partsUnder, type Frame, type Layout, type Part } from './layout.js';
import { mutated } from './mutate.js';
import { readFrame } from './read.js';
import type { Edit } from './simplify.js';
import type { ShapeSpec, SubtaskSpec } from './spec.js';
import { writeBytes } from './write.js';

const MUTATION_TRIES = 50;

const isGridRow = (part: Part): boolean =>
  part.kind === 'field' && part.item.kind === 'word' && part.item.letters.length > 1 && hasFixedLength(part);

const isSame = (one: Uint8Array, other: Uint8Array): boolean =>
  one.length === other.length && one.every((byte, place) => byte === other[place]);

/** A valid input, both parsed and written. */
export interface Input {
  readonly frame: Frame;
  readonly bytes: Uint8Array;
}

/** Below 0 if the first input is the simpler. Shrinking follows this order, and so comes to an end. */
export const compareMeasures = (one: Measures, other: Measures): number =>
  one.length - other.length || compareInts(one.mass, other.mass);

/** A problem's input, described once. All that it makes is valid for it. It knows nothing of answers. */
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
    const { size, magnitude } = extremesOf(this.layout);
    this.largestSize = this.hasCounts ? Math.min(size, MAX_TOKENS) : magnitude;
  }

  /** The names of the structures that `draw` has for this shape. */
  get structures(): string[] {
    const parts = partsUnder(this.layout.block);
    const edgeEnds = edgeEndsUnder(this.layout.block);
    const names = parts.flatMap((part) => {
      if (part.kind === 'loop' && part.graph) return structuresOf(part.graph);
      if (part.kind === 'loop') return part.body.some(isGridRow) ? Object.keys(ROW_SPELLERS) : [];
      if (part.kind !== 'field' || part.isCount || part.name === undefined || edgeEnds.includes(part)) return [];
      return Object.keys(part.item.kind === 'word' ? SPELLERS : COLUMNS);
    });
    return [...new Set(['random', ...names])];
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

  draw(random: Random, settings: DrawSettings): Frame {
    if (this.hasCounts) return drawFrame(this.layout, random, settings);
    return drawFrame(this.layout, random, {
      ...settings,
      magnitude: Math.min(settings.size, settings.magnitude ?? Infinity),
    });
  }

  /** Every input with counts up to `size`, whose other numbers are among the `values` nearest to 0. A graph comes in one order. */
  enumerate(size: number, values: number): Iterable<Frame> {
    return everyFrame(this.layout, {
      letters: values,
      turns: Math.max(1, size),
      ranks({ item, isCount, pointsInto, isDistinct }, [low, high], _, length) {
        if (item.kind === 'choice' || (pointsInto && high <= size)) return [low, high];
        if (item.kind === 'word' || isCount) return [low, clamp(size, low, high)];
        const more = Math.max(values, isDistinct ? length : 0) - 1;
        const first = clamp(-(more >> 1), low, clamp(subtract(high, more), low, high));
        return [first, add(first, more)];
      },
    });
  }

  /** The result of an edit, if it is valid. */
  checked(edit: Edit): Input | undefined {
    const frame = edit();
    if (!frame) return undefined;
    const bytes = this.write(frame);
    const reread = this.tryRead(bytes);
    return !(reread instanceof ReadError) && isSame(this.write(reread), bytes) ? { frame, bytes } : undefined;
  }

  /** A valid input that differs a little, if one can be found. */
  mutate(frame: Frame, random: Random, mostTries = MUTATION_TRIES): Input | undefined {
    const bytes = this.write(frame);
    for (let tries = 0; tries < mostTries; tries++) {
      const input = this.checked(() => mutated(this.layout, frame, random));
      if (input && !isSame(input.bytes, bytes)) return input;
    }
    return undefined;
  }
}
