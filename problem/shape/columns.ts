/** Takes the values of one field out of the turns of a loop, and puts them back. */
import { textOfCodes } from '../text.js';
import { visitParts } from './cells.js';
import type { Int } from './integers.js';
import {
  isInteger,
  keysOf,
  lettersOf,
  rankOf,
  scalarOfRank,
  type Field,
  type Frame,
  type Loop,
  type Scalar,
  type Values,
} from './layout.js';
import type { RowsRule } from './rule.js';
import { Table } from './table.js';

export type Turns = Table | readonly Frame[];

function visitColumn(
  { body }: Loop,
  turns: readonly Frame[],
  field: Field,
  visit: (holder: Frame, place: number) => void,
): void {
  const place = body.indexOf(field);
  for (const turn of turns) {
    if (place >= 0) visit(turn, place);
    else visitParts(body, turn, (part, holder, at) => part === field && visit(holder, at));
  }
}

export function columnOf(loop: Loop, turns: Turns, field: Field): Values {
  const values: Values = [];
  if (turns instanceof Table) {
    const column = turns.columns[loop.body.indexOf(field)]!;
    values.length = column.length;
    for (let row = 0; row < column.length; row++) values[row] = column[row]!;
  } else if (!field.length) visitColumn(loop, turns, field, (holder, place) => values.push(holder[place] as Scalar));
  else {
    const rowEnds: number[] = (values.rowEnds = []);
    visitColumn(loop, turns, field, (holder, place) => {
      for (const scalar of holder[place] as Scalar[]) values.push(scalar);
      rowEnds.push(values.length);
    });
  }
  return values;
}

/** Requires: there are as many values as `columnOf` gives. */
export function putColumn(loop: Loop, turns: Turns, field: Field, values: readonly Scalar[]): void {
  if (turns instanceof Table) return turns.columns[loop.body.indexOf(field)]!.set(values as number[]);
  let done = 0;
  visitColumn(loop, turns, field, (holder, place) => {
    holder[place] = field.length ? values.slice(done, (done += (holder[place] as Scalar[]).length)) : values[done++]!;
  });
}

/** What a rule sees of a row or a list. The ranks of a word are the places of its letters in the alphabet. */
export function ranksOf(field: Field, values: readonly Scalar[]): Int[] {
  if (field.item.kind !== 'word')
    return isInteger(field) ? (values as Int[]) : values.map((scalar) => rankOf(field, scalar));
  const [letters, text] = [lettersOf(field), values.join('')];
  const ranks = new Array<Int>(text.length);
  for (let place = 0; place < text.length; place++) ranks[place] = letters.indexOf(text[place]!);
  return ranks;
}

/** The reverse of `ranksOf`. Words get the lengths of the `old` ones. */
export function scalarsOf(field: Field, ranks: readonly Int[], old: readonly Scalar[]): Scalar[] {
  if (field.item.kind !== 'word')
    return isInteger(field) ? (ranks as Int[]) : ranks.map((rank) => scalarOfRank(field, rank));
  const letters = lettersOf(field);
  const codes = new Uint16Array(ranks.length);
  for (let place = 0; place < codes.length; place++) codes[place] = letters.charCodeAt(ranks[place] as number);
  const text = textOfCodes(codes);
  let done = 0;
  return old.map((word) => text.slice(done, (done += (word as string).length)));
}

type Taking = Pick<RowsRule, 'takes'> & { readonly taken: readonly Field[] };

const takesMatrix = ({ takes }: Taking): boolean => takes === 'matrix' || takes === 'signed matrix';
const rowIn = (turn: Frame, place: number): Scalar[] =>
  (Array.isArray(turn[place]) ? turn[place] : [turn[place]]) as Scalar[];

/** As `Rows.numbers`. */
export function numbersOf(loop: Loop, turns: Turns, rule: Taking): Int[][] {
  if (!takesMatrix(rule)) return rule.taken.map((field) => keysOf(field, columnOf(loop, turns, field)) as Int[]);
  const [field] = rule.taken as [Field];
  return (turns as Frame[]).map((turn) => ranksOf(field, rowIn(turn, loop.body.indexOf(field))));
}

/** Requires: the rule takes a matrix, or integers. */
export function putNumbers(loop: Loop, turns: Turns, rule: Taking, numbers: readonly Int[][]): void {
  if (!takesMatrix(rule)) return rule.taken.forEach((field, place) => putColumn(loop, turns, field, numbers[place]!));
  const [field] = rule.taken as [Field];
  const place = loop.body.indexOf(field);
  for (const [row, turn] of (turns as Frame[]).entries()) {
    const scalars = scalarsOf(field, numbers[row]!, rowIn(turn, place));
    turn[place] = field.length ? scalars : scalars[0]!;
  }
}

/** How many tokens of the loop come before value number `place` of the field, or without a field, before that turn. */
export function tokensBefore({ body }: Loop, turns: Turns, place: number, field?: Field): number {
  if (turns instanceof Table) return place * body.length + (field ? body.indexOf(field) : 0);
  let [tokens, left] = [0, field ? place : Infinity];
  for (const turn of field ? turns : turns.slice(0, place)) {
    visitParts(body, turn, (part, holder, at) => {
      if (part.kind !== 'field' || part.implicit) return;
      for (const scalar of rowIn(holder, at))
        if ((left -= Number(part === field)) >= 0) tokens += String(scalar).match(/\S+/g)?.length ?? 0;
    });
  }
  return tokens;
}
