/** An input of a shape as a game sees it: each name holds its value, or a list with a value for each turn of its loop. */
import { toInt, type Int } from '../integers.js';
import { partsUnder, type Block, type Field, type Frame, type Layout, type Scalar } from '../layout.js';
import { rangesOf } from '../ranges.js';
import { ShapeError } from '../spec.js';
import { Table } from '../table.js';

export type NamedValues = Readonly<Record<string, unknown>>;

const namesIn = (block: Block): string[] =>
  partsUnder(block).flatMap((part) => (part.kind === 'field' ? (part.name ?? []) : []));

function requirePlain({ block, fields }: Layout): void {
  for (const part of partsUnder(block)) {
    if (part.kind === 'either') throw new ShapeError('the shape of a game cannot have "either"', part.at);
    if (part.kind === 'loop' && namesIn(part.body).length === 0)
      throw new ShapeError('in the shape of a game, the rows that repeat need a name', part.at);
  }
  const twice = fields.find(({ name }, place) => name && fields.findIndex((other) => other.name === name) < place);
  if (twice)
    throw new ShapeError(
      `a position has one value for each name, but the name ${twice.name} is used twice. Rename one of them`,
      twice.at,
    );
}

const inFrame = (value: unknown): Scalar => (typeof value === 'bigint' ? toInt(value) : (value as Scalar));

export class NameMapping {
  /** They may hold integers that a `number` cannot, so all their values are bigints. */
  private readonly longNames: ReadonlySet<string | undefined>;

  /** Throws a `ShapeError`. */
  constructor(private readonly layout: Layout) {
    requirePlain(layout);
    const isLong = (rank: Int | undefined): boolean => typeof rank === 'bigint';
    this.longNames = new Set(
      [...rangesOf(layout)]
        .filter(
          ([{ item }, { min, max }]) => item.kind === 'number' && item.places === 0 && (isLong(min) || isLong(max)),
        )
        .map(([{ name }]) => name),
    );
  }

  valuesOf(frame: Frame, block = this.layout.block): NamedValues {
    const values: Record<string, unknown> = {};
    for (const [place, part] of block.entries()) {
      const held = frame[place];
      if (part.kind === 'field' && part.name !== undefined) values[part.name] = this.valueOf(part, held);
      if (part.kind !== 'loop') continue;
      if (held instanceof Table) {
        for (const [column, name] of namesIn(part.body).entries()) values[name] = Array.from(held.columns[column]!);
        continue;
      }
      const turns = (held as Frame[]).map((turn) => this.valuesOf(turn, part.body));
      for (const name of namesIn(part.body)) values[name] = turns.map((turn) => turn[name]);
    }
    return values;
  }

  /** Names that the shape does not have are ignored. */
  frameOf(values: NamedValues, block = this.layout.block): Frame {
    return block.map((part): Frame[0] => {
      if (part.kind === 'field') {
        if (part.name === undefined) return part.length ? [] : (part.item as { words: readonly string[] }).words[0]!;
        const value = values[part.name];
        if (value === undefined)
          throw new Error(`a position must keep every name of the shape, but has no ${part.name}`);
        return part.length ? Array.from(value as unknown[], inFrame) : inFrame(value);
      }
      if (part.kind !== 'loop') return 0;
      const columns = namesIn(part.body).map((name) => [name, values[name] as unknown[] | undefined] as const);
      const turn: Record<string, unknown> = {};
      return Array.from({ length: columns[0]![1]?.length ?? 1 }, (_, index) => {
        for (const [name, column] of columns) turn[name] = column?.[index];
        return this.frameOf(turn, part.body);
      });
    });
  }

  private valueOf({ name, length }: Field, held: unknown): unknown {
    if (!this.longNames.has(name)) return held;
    return length ? (held as Int[]).map(BigInt) : BigInt(held as Int);
  }
}
