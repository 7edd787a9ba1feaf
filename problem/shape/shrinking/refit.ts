/**
 * Repairs an input after an edit: values move into their bounds, and lists are cut or filled to their lengths.
 * The result is often valid, and the caller must check.
 */
import { clamp, isFinite, spreadOut } from '../integers.js';
import {
  assign,
  hasIndexInBounds,
  highestRank,
  INDEX_REGISTER,
  LETTERS_PER_TOKEN,
  lowestRank,
  MAX_TOKENS,
  rankOf,
  scalarOfRank,
  sortedList,
} from '../layout.js';
import type { Block, Branch, Field, Frame, Layout, Loop, Registers, Scalar } from '../layout.js';

class Misfit extends Error {}

class Refitting {
  private readonly registers: Registers;
  private tokensLeft = MAX_TOKENS;

  constructor(layout: Layout) {
    this.registers = [...layout.registers];
  }

  block(block: Block, old: Frame = []): Frame {
    return block.map((part, place) => {
      const value = old[place];
      if (part.kind === 'field')
        return part.length ? this.list(part, value as Scalar[]) : this.scalar(part, value as Scalar);
      if (part.kind === 'loop') return this.loop(part, value as Frame[]);
      if (part.kind === 'check') return 0;
      const { choice = 0, frame } = (value ?? {}) as Partial<Branch>;
      return { choice, frame: this.block(part.branches[choice]!, frame) };
    });
  }

  private spend(tokens: number): number {
    if (!(tokens >= 0 && (this.tokensLeft -= tokens) >= 0)) throw new Misfit();
    return tokens;
  }

  private scalar(field: Field, old?: Scalar): Scalar {
    const { item } = field;
    const was = old === undefined ? 0 : rankOf(field, old);
    const [low, high] = [lowestRank(field, this.registers), highestRank(field, this.registers)];
    const rank = clamp(was, low, high);
    if (!(low <= high && isFinite(rank))) throw new Misfit();
    if (item.kind === 'word') this.spend(Number(rank) / LETTERS_PER_TOKEN);
    let scalar = old;
    if (item.kind === 'word')
      scalar = ((old ?? '') as string).slice(0, Number(rank)).padEnd(Number(rank), (old as string) || item.letters[0]);
    else if (scalar === undefined || rank !== was) scalar = scalarOfRank(field, rank);
    assign(field, scalar, this.registers);
    return scalar;
  }

  private sequence<Item>(length: number, itemAt: (index: number) => Item): Item[] {
    const outerIndex = this.registers[INDEX_REGISTER]!;
    const items: Item[] = [];
    for (this.spend(length); items.length < length;) {
      this.registers[INDEX_REGISTER] = items.length + 1;
      items.push(itemAt(items.length));
    }
    this.registers[INDEX_REGISTER] = outerIndex;
    return items;
  }

  private list(field: Field, old: Scalar[] = []): Scalar[] {
    const { registers } = this;
    const length = Number(field.length!.evaluate(registers));
    let list = this.sequence(length, (index) => this.scalar(field, old[index % old.length]));
    if (field.isDistinct && field.item.kind === 'number' && !hasIndexInBounds(field)) {
      const ranks = list.map((scalar, index) => rankOf(field, old[index] ?? scalar));
      list =
        spreadOut(ranks, lowestRank(field, registers), highestRank(field, registers))?.map((rank) =>
          scalarOfRank(field, rank),
        ) ?? list;
    }
    return (registers[field.register + 1] = field.isSorted ? sortedList(field, list) : list);
  }

  private loop({ body, count, graph }: Loop, old: Frame[] = []): Frame[] {
    const length = count ? Number(count.evaluate(this.registers)) : Math.max(1, old.length);
    return this.sequence(length, (index) => {
      const turn = old[index % old.length];
      if (index < old.length || !graph?.isConnected) return this.block(body, turn);
      const newVertex = graph.firstVertex + Number(graph.vertices.evaluate(this.registers)) - (length - index);
      return this.block(body, [newVertex - 1, newVertex, ...(turn?.slice(2) ?? [])]);
    });
  }
}

/** Nothing if some bound cannot be met, or the input would grow too large. */
export function refit(layout: Layout, frame: Frame): Frame | undefined {
  try {
    return new Refitting(layout).block(layout.block, frame);
  } catch (error) {
    if (error instanceof Misfit) return undefined;
    throw error;
  }
}
