/**
 * The one walk through a shape. It goes through the fields and loops in the order of the text, gives names their values, and
 * checks conditions and rules. It does not know where a value comes from. A source of values extends it:
 *
 * - `read.ts` takes them from a text;
 * - `generators/shape/draw.ts`, from chance;
 * - `generators/shape/enumerate.ts`, from an odometer;
 * - `shrinking/refit.ts`, from an earlier input.
 *
 * Each step gives what it has made, or nothing if an obstacle has stopped it. `given` is what stood there in an earlier input.
 */
import type { Turns } from './columns.js';
import { commit, INDEX_REGISTER, looksLikeEnd } from './layout.js';
import type { Block, Branch, Condition, Either, Field, Formula, Frame, Layout, Loop } from './layout.js';
import type { Registers, Scalar } from './layout.js';
import {
  brokenCondition,
  brokenGraphRule,
  brokenListRule,
  brokenRowsRule,
  obstacleTo,
  type Obstacle,
} from './obstacles.js';
import { Table } from './table.js';
import { writeBlock } from './write.js';

/** A list or a loop may be long, so what is given for it need not be kept as an array. */
export interface Given<Item> {
  at(index: number): Item | undefined;
}

const NO_FIELDS: readonly Field[] = [];

export abstract class Walk {
  protected readonly registers: Registers;

  /** A text that `isWritten` already needs none of the checks that only steer the making of one. */
  constructor(
    protected readonly layout: Layout,
    private readonly isWritten = false,
  ) {
    this.registers = [...layout.registers];
  }

  file(given?: Frame): Frame | undefined {
    this.restore(this.layout.registers);
    return this.block(this.layout.block, given);
  }

  /** A value within the field's bounds. */
  protected abstract value(field: Field, given: Scalar | undefined): Scalar | undefined;

  /** The number of turns of a loop that has no count. */
  protected abstract openLength(loop: Loop, given: readonly Frame[] | undefined): number;

  /** Chooses a branch, and walks it as a block. */
  protected abstract either(either: Either, given: Branch | undefined): Branch | undefined;

  /** Is told what has stopped the walk. */
  protected stoppedBy?(obstacle: Obstacle): void;

  protected stop(obstacle: Obstacle): undefined {
    this.stoppedBy?.(obstacle);
    return undefined;
  }

  protected restore(registers: Readonly<Registers>): void {
    registers.forEach((value, register) => (this.registers[register] = value));
  }

  protected block(block: Block, given?: Frame): Frame | undefined {
    const frame: Frame = new Array<Frame[0]>(block.length);
    for (let place = 0; place < block.length; place++) {
      const part = block[place]!;
      const old = given?.[place];
      let value: Frame[0] | undefined;
      if (part.kind === 'field') value = this.field(part, old as Scalar | Scalar[] | undefined);
      else if (part.kind === 'loop')
        value = this.loop(part, old instanceof Table ? old.toTurns() : (old as Frame[] | undefined));
      else if (part.kind === 'either') value = this.either(part, old as Branch | undefined);
      else value = this.check([part.condition]);
      if (value === undefined) return undefined;
      frame[place] = value;
    }
    return frame;
  }

  protected field(field: Field, given: Scalar | Scalar[] | undefined): Scalar | Scalar[] | undefined {
    if (!field.length) return this.scalar(field, given as Scalar | undefined);
    const length = this.count(field.length, field);
    const list = length === undefined ? undefined : this.list(field, length, given as Scalar[] | undefined);
    const broken = list && brokenListRule(field, list);
    if (broken) return this.stop(broken);
    return list && (this.registers[field.register + 1] = list);
  }

  protected list(field: Field, length: number, given?: readonly Scalar[]): Scalar[] | undefined {
    return this.sequence(field, length, (index) => this.scalar(field, given?.[index]));
  }

  protected turns(loop: Loop, length: number, given?: Given<Frame>): Table | Frame[] | undefined {
    return this.sequence(loop, length, (index) => this.turn(loop, given?.at(index)));
  }

  protected turn(loop: Loop, given: Frame | undefined): Frame | undefined {
    const turn = this.block(loop.body, given);
    if (!turn || loop.count || this.isWritten || !looksLikeEnd(loop, writeBlock(loop.body, turn))) return turn;
    return this.stop({ source: 'a case must not be empty or look like the last line', at: loop.at });
  }

  /** The values of a list, or the turns of a loop, with `index` and the previous values set for each. */
  protected sequence<Item>(
    part: Field | Loop,
    length: number,
    itemAt: (index: number, earlier: readonly Item[]) => Item | undefined,
  ): Item[] | undefined {
    const { registers } = this;
    const outerIndex = registers[INDEX_REGISTER]!;
    const remembered = part.kind === 'loop' ? part.remembered : part.previous === undefined ? NO_FIELDS : [part];
    for (const { register } of remembered) registers[register] = NaN;
    let items: Item[] | undefined = [];
    while (items && this.goesOn(items.length, length, part)) {
      registers[INDEX_REGISTER] = items.length + 1;
      for (const { register, previous } of remembered) registers[previous!] = registers[register]!;
      const item = itemAt(items.length, items);
      if (item === undefined) items = undefined;
      else items.push(item);
    }
    registers[INDEX_REGISTER] = outerIndex;
    return items;
  }

  /** For a source that learns the length of a loop only at its end. */
  protected hasMoreTurns?(loop: Loop): boolean;

  protected verticesOf({ graph }: Loop): number {
    return Number(graph?.vertices.evaluate(this.registers) ?? 0);
  }

  /** It also makes the field's name stand for the value. */
  protected obstacleTo(field: Field, scalar: Scalar): Obstacle | undefined {
    return obstacleTo(field, scalar, this.registers, this.isWritten);
  }

  protected brokenGraphRule(loop: Loop, turns: Turns): Obstacle | undefined {
    return brokenGraphRule(loop, turns, this.registers);
  }

  private goesOn(done: number, length: number, part: Field | Loop): boolean {
    return done < length && (part.kind === 'field' || part.count !== undefined || (this.hasMoreTurns?.(part) ?? true));
  }

  private scalar(field: Field, given: Scalar | undefined): Scalar | undefined {
    const scalar = this.value(field, given);
    if (scalar === undefined) return undefined;
    const obstacle = this.obstacleTo(field, scalar);
    if (obstacle) return this.stop(obstacle);
    if (field.conditions.length > 0) commit(field.conditions, this.registers);
    return scalar;
  }

  private check(conditions: readonly Condition[]): 0 | undefined {
    const broken = brokenCondition(conditions, this.registers, this.isWritten);
    if (broken) return this.stop(broken);
    commit(conditions, this.registers);
    return 0;
  }

  private count(formula: Formula, { at }: Field | Loop): number | undefined {
    const count = formula.evaluate(this.registers);
    if (count >= 0) return Number(count);
    const reason = `these numbers give a count that ${count < 0 ? `is negative (${count})` : 'cannot be worked out'}`;
    return this.stop({ source: 'a count must not be negative', at, reason });
  }

  private loop(loop: Loop, given: readonly Frame[] | undefined): Table | Frame[] | undefined {
    if (loop.graph && this.count(loop.graph.vertices, loop) === undefined) return undefined;
    const length = loop.count ? this.count(loop.count, loop) : this.openLength(loop, given);
    const turns = length === undefined ? undefined : this.turns(loop, length, given);
    const broken = turns && (this.brokenGraphRule(loop, turns) ?? brokenRowsRule(loop, turns, this.registers));
    return broken ? this.stop(broken) : turns;
  }
}
