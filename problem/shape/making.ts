/**
 * A walk that makes an input, by drawing it or by repairing an edited one. A list or a loop is first made value by value, with no
 * thought of the rules on the whole. Then it is mended. If anything else depends on the values that have changed, it is walked a
 * second time with the mended values given, and only what no longer fits is made anew.
 */
import type { Random } from '../random.js';
import { columnOf, numbersOf, putColumn, putNumbers, type Turns } from './columns.js';
import { isFinite } from './integers.js';
import {
  hasIndexInBounds,
  isInteger,
  keysOf,
  partsUnder,
  rangeOf,
  sourceOf,
  type Field,
  type Frame,
  type Loop,
  type Scalar,
} from './layout.js';
import { areWithin, inOrder, mendedValues } from './mending.js';
import { obstacleOf, type Obstacle } from './obstacles.js';
import { widestRange } from './ranges.js';
import type { FreeRange } from './rule.js';
import { Table } from './table.js';
import { Walk, type Given } from './walk.js';

const hasMends = ({ listRules, demands }: Field): boolean => listRules.length + demands.length > 0;

/** Any value of its range may stand at any of its places. `loop` is given for the field of a column. */
export function isFree(field: Field, loop?: Loop): boolean {
  if (field.conditions.length > 0 || hasIndexInBounds(field)) return false;
  if (!loop) return true;
  const isOutside = (other: Field): boolean => !other.isVariable && !partsUnder(loop.body).includes(sourceOf(other));
  return loop.body.includes(field) && [...field.low.fields, ...field.high.fields].every(isOutside);
}

export abstract class Making extends Walk {
  /** Without it, mending changes as little as it can. */
  protected abstract readonly random: Random | undefined;

  /** These two make the values before they are mended. */
  protected plainList(field: Field, length: number, given?: readonly Scalar[]): Scalar[] | undefined {
    return super.list(field, length, given);
  }

  protected plainTurns(loop: Loop, length: number, given?: Given<Frame>): Table | Frame[] | undefined {
    return super.turns(loop, length, given);
  }

  /** Returns a function that takes back what has been made since. */
  protected checkpoint(): () => void {
    const registers = [...this.registers];
    return () => this.restore(registers);
  }

  protected override list(field: Field, length: number, given?: readonly Scalar[]): Scalar[] | undefined {
    if (!hasMends(field)) return this.plainList(field, length, given);
    const goBack = isFree(field) && field.wordRules.length === 0 ? undefined : this.checkpoint();
    const list = this.plainList(field, length, given);
    if (!list) return undefined;
    goBack?.();
    const range = goBack ? widestRange([field], this.registers, length) : rangeOf(field, this.registers);
    const mended = mendedValues(field, list, range, this.registers, this.random);
    if (!Array.isArray(mended)) return this.stop(mended);
    return goBack ? this.plainList(field, length, mended) : mended;
  }

  protected override turns(loop: Loop, length: number, given?: Given<Frame>): Table | Frame[] | undefined {
    // The edges of a graph are built as a whole, and cannot be changed one end at a time.
    const columns = loop.columns.filter((column) => hasMends(column) && !column.column!.of.isEnd);
    const rules = loop.rules.filter(
      ({ taken, takes }) =>
        taken.length > 0 && taken.every((field) => !field.isEnd && (takes !== 'integers' || isInteger(field))),
    );
    if (columns.length + rules.length === 0) return this.plainTurns(loop, length, given);
    const changed = [...columns.map(({ column }) => column!.of), ...rules.flatMap(({ taken }) => taken)];
    const standsAlone = (field: Field): boolean =>
      isFree(field, loop) && !field.isUsed && !hasMends(field) && field.wordRules.length === 0;
    const goBack = loop.count && changed.every(standsAlone) ? undefined : this.checkpoint();
    let turns = this.plainTurns(loop, length, given);
    if (!turns) return undefined;
    if (!(turns instanceof Table)) {
      goBack?.();
      turns = sortedRows(loop, turns, columns);
    }
    const obstacle = this.mend(loop, turns, columns, rules);
    if (obstacle) return this.stop(obstacle);
    return goBack && !(turns instanceof Table) ? this.plainTurns(loop, length, turns) : turns;
  }

  private mend(loop: Loop, turns: Turns, columns: readonly Field[], rules: Loop['rules']): Obstacle | undefined {
    const { registers, random } = this;
    for (const column of columns) {
      const { of: field } = column.column!;
      const mended = mendedValues(
        column,
        columnOf(loop, turns, field),
        this.rangeIn(loop, field, turns),
        registers,
        random,
      );
      if (!Array.isArray(mended)) return mended;
      putColumn(loop, turns, field, mended);
    }
    for (const rule of rules) {
      const ranges = rule.taken.map((field) =>
        rule.takes === 'signed matrix'
          ? { low: field.low.evaluate(registers), high: field.high.evaluate(registers) }
          : this.rangeIn(loop, field, turns),
      );
      const numbers = numbersOf(loop, turns, rule);
      if (!ranges.every(({ low, high }) => isFinite(low) && isFinite(high))) continue;
      if (!rule.repair(numbers, ranges, random)) return obstacleOf(loop, rule);
      const isMatrix = rule.takes.endsWith('matrix');
      if (
        rule.takes !== 'matrix' &&
        isInteger(rule.taken[0]!) &&
        !numbers.every((own, place) => areWithin(own, ranges[isMatrix ? 0 : place]!))
      )
        return obstacleOf(loop, rule);
      putNumbers(loop, turns, rule, numbers);
    }
    return undefined;
  }

  private rangeIn(loop: Loop, field: Field, { length }: Turns): FreeRange {
    if (isFree(field, loop)) return rangeOf(field, this.registers);
    const fields = partsUnder(loop.body).filter((part) => part.kind === 'field');
    return widestRange(fields.slice(0, fields.indexOf(field) + 1), this.registers, length);
  }
}

/** A value that depends on its row cannot be sorted by itself, so its row goes with it. */
function sortedRows(loop: Loop, turns: Frame[], columns: readonly Field[]): Frame[] {
  for (const { column, listRules } of columns) {
    const [field, rule] = [column!.of, listRules.find((one) => 'order' in one)];
    if (rule && !field.length && loop.body.includes(field) && !isFree(field, loop))
      return inOrder(turns, rule.order!(keysOf(field, columnOf(loop, turns, field))));
  }
  return turns;
}
