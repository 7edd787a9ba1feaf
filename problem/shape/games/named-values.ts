/** An input of a shape as a game sees it: each name holds its value, or a list with a value for each turn of its loop. */
import { toInt } from '../integers.js';
import { partsUnder, type Block, type Field, type Frame, type Layout, type Loop, type Scalar } from '../layout.js';
import { ShapeError } from '../spec.js';
import { Table } from '../table.js';

export type NamedValues = Readonly<Record<string, unknown>>;

/** How a game holds a name. A `count` is left out, because it is the length of what it counts. */
export type Holding = 'count' | 'bigint' | 'plain';

/** A list whose length is a count. It lies inside `depth` other lists. */
interface Counted {
  readonly name: string;
  readonly depth: number;
}

function requirePlain({ block, fields }: Layout): void {
  for (const part of partsUnder(block)) {
    if (part.kind === 'either') throw new ShapeError('the shape of a game cannot have "either"', part.at);
    if (part.kind === 'field' && part.implicit)
      throw new ShapeError('in the shape of a game, every list needs a count', part.at);
    if (part.kind === 'loop' && !partsUnder(part.body).some((inner) => inner.kind === 'field' && inner.name))
      throw new ShapeError('in the shape of a game, the rows that repeat need a name', part.at);
  }
  const twice = fields.find(({ name }, place) => name && fields.findIndex((other) => other.name === name) < place);
  if (twice)
    throw new ShapeError(
      `a position has one value for each name, but the name ${twice.name} is used twice. Rename one of them`,
      twice.at,
    );
}

function required(values: NamedValues, name: string): unknown {
  if (values[name] === undefined) throw new Error(`a position must keep every name of the shape, but has no ${name}`);
  return values[name];
}

const inFrame = (value: unknown): Scalar => (typeof value === 'bigint' ? toInt(value) : (value as Scalar));

export class NameMapping {
  private readonly bigints: ReadonlySet<string | undefined>;
  private readonly counts = new Map<string | undefined, Counted>();
  private readonly namesByLoop = new WeakMap<Loop, readonly string[]>();

  /** Throws a `ShapeError`. */
  constructor(
    private readonly layout: Layout,
    private readonly holdingOf: (name: string) => Holding,
  ) {
    requirePlain(layout);
    const names = layout.fields.flatMap(({ name }) => name ?? []);
    this.bigints = new Set(names.filter((name) => holdingOf(name) === 'bigint'));
    for (const block of [
      layout.block,
      ...partsUnder(layout.block).flatMap((part) => (part.kind === 'loop' ? [part.body] : [])),
    ]) {
      for (const part of block) {
        if (part.kind !== 'field' || part.name === undefined || holdingOf(part.name) !== 'count') continue;
        const counted = this.countedBy(part, block);
        if (!counted) throw new ShapeError(`${part.name} is a count, but it is not the length of anything`);
        this.counts.set(part.name, counted);
      }
    }
  }

  /** `block` may be that of a subtask, which has the same names. */
  valuesOf(frame: Frame, block = this.layout.block): NamedValues {
    const values: Record<string, unknown> = {};
    for (let place = 0; place < block.length; place++) {
      const part = block[place]!;
      const held = frame[place];
      if (part.kind === 'field' && part.name !== undefined && !this.counts.has(part.name))
        values[part.name] = this.valueOf(part.name, held);
      if (part.kind !== 'loop') continue;
      const turns = held instanceof Table ? [] : (held as Frame[]).map((turn) => this.valuesOf(turn, part.body));
      for (const [column, name] of this.namesIn(part).entries()) {
        values[name] =
          held instanceof Table
            ? this.valueOf(name, Array.from(held.columns[column]!))
            : turns.map((turn) => turn[name]);
      }
    }
    return values;
  }

  /** Names that the shape does not have are ignored. */
  frameOf(values: NamedValues, block = this.layout.block): Frame {
    return block.map((part): Frame[0] => {
      if (part.kind === 'field') return this.heldBy(part, values);
      return part.kind === 'loop' ? this.turnsOf(part, values) : 0;
    });
  }

  private turnsOf(loop: Loop, values: NamedValues): Frame[] {
    const names = this.namesIn(loop);
    const columns = names.map((name) => required(values, name) as readonly unknown[]);
    // Most long loops are edges. Their turns need no names.
    const isFlat = loop.body.every(
      (part, place) => part.kind === 'field' && !part.length && part.name && part.name === names[place],
    );
    const turns: Frame[] = [];
    const turn: Record<string, unknown> = {};
    for (let index = 0; index < columns[0]!.length; index++) {
      if (!isFlat) names.forEach((name, place) => (turn[name] = columns[place]![index]));
      turns.push(isFlat ? columns.map((column) => inFrame(column[index])) : this.frameOf(turn, loop.body));
    }
    return turns;
  }

  private namesIn(loop: Loop): readonly string[] {
    if (!this.namesByLoop.has(loop)) {
      const names = partsUnder(loop.body).flatMap((part) => (part.kind === 'field' ? (part.name ?? []) : []));
      this.namesByLoop.set(
        loop,
        names.filter((name) => this.holdingOf(name) !== 'count'),
      );
    }
    return this.namesByLoop.get(loop)!;
  }

  private countedBy(count: Field, block: Block, depth = 0): Counted | undefined {
    for (const part of block) {
      if (part.kind === 'field' && part.length?.linear?.field === count) return { name: part.name!, depth };
      if (part.kind !== 'loop') continue;
      if (part.count?.linear?.field === count) return { name: this.namesIn(part)[0]!, depth };
      const inner = this.countedBy(count, part.body, depth + 1);
      if (inner) return inner;
    }
    return undefined;
  }

  private valueOf(name: string, held: unknown): unknown {
    if (!this.bigints.has(name)) return held;
    return Array.isArray(held) ? held.map(BigInt) : BigInt(held as Scalar);
  }

  private heldBy({ name, length, item, low }: Field, values: NamedValues): Scalar | Scalar[] {
    if (name === undefined) return length ? [] : (item as { words: readonly string[] }).words[0]!;
    const counted = this.counts.get(name);
    let value = required(values, counted?.name ?? name);
    if (!counted) return length ? [...(value as unknown[])].map(inFrame) : inFrame(value);
    for (let depth = 0; depth < counted.depth; depth++) value = (value as unknown[] | undefined)?.[0];
    // A loop with no turn holds none of the lists.
    return (value as unknown[] | undefined)?.length ?? low.evaluate([]);
  }
}
