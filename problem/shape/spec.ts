/** A shape as it is written down, in a `.shape` file or by a game. It is plain data. */
import type { Int } from './integers.js';

export interface TextPlace {
  readonly line: number;
  readonly column: number;
}

/** A mistake in a shape, or limits that no input meets. */
export class ShapeError extends Error {
  constructor(
    readonly reason: string,
    readonly at?: TextPlace,
    /** For a name that is not known: what was typed, and the names that there are. */
    readonly unknown?: { readonly name: string; readonly known: readonly string[] },
  ) {
    super(at ? `line ${at.line}, column ${at.column}: ${reason}` : reason);
  }
}

export type Arithmetic = '+' | '-' | '*' | '/' | '%' | '^' | 'min' | 'max' | 'abs' | 'gcd';
export type Comparison = '<' | '<=' | '>' | '>=' | '==' | '!=';
/** The first argument of each is the name of a list, a column or a word. So is a single argument of `min` or `max`. */
type OnAName = 'len' | 'total' | 'count' | 'element' | 'previous';
export type Operator = Arithmetic | Comparison | OnAName | 'and' | 'or' | 'not' | 'prime';

export type Expression = { readonly at?: TextPlace; readonly source?: string } & (
  | { readonly kind: 'number'; readonly value: Int; readonly places?: number }
  | { readonly kind: 'text'; readonly value: string }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'index' }
  /** As in `distinct(a)`. */
  | { readonly kind: 'rule'; readonly keyword: string; readonly names: readonly string[] }
  | { readonly kind: 'call'; readonly operator: Operator; readonly args: readonly Expression[] }
);

export type Call = Extract<Expression, { kind: 'call' }>;

/** From `least` to `most` characters out of `letters`. Then comes one of the runs of `next`, or the end. */
export interface PatternRun {
  readonly letters: string;
  readonly least: number;
  readonly most: number;
  readonly next: readonly number[];
  /** The fewest and the most characters that can follow it. */
  readonly rest: readonly [least: number, most: number];
}

/** A regular expression, as an automaton. `PATTERN_END` stands among the places of runs. */
export interface Pattern {
  readonly source: string;
  readonly runs: readonly PatternRun[];
  readonly first: readonly number[];
}

export const PATTERN_END = -1;

export type ItemSpec =
  /** A decimal if its bounds show places. A missing bound means no limit, and such a shape cannot be drawn. */
  | { readonly kind: 'number'; readonly low?: Expression; readonly high?: Expression }
  /** `low` and `high` bound its length. */
  | {
      readonly kind: 'word';
      readonly letters: string;
      readonly low: Expression;
      readonly high?: Expression;
      readonly pattern?: Pattern;
    }
  | { readonly kind: 'choice'; readonly words: readonly string[] };

export interface FieldSpec {
  /** A fixed word has none. */
  readonly name?: string;
  /** What messages call it, in place of its name: "the number of heaps". */
  readonly label?: string;
  /** What messages call a whole list, or a line that starts with this field: "the heaps". Default: the label. */
  readonly lineLabel?: string;
  readonly item: ItemSpec;
  /** Makes it a list. */
  readonly length?: Expression;
  /** The list has no count: it has from `length` to so many values, and its line shows how many. */
  readonly mostLength?: Expression;
  /** The keywords of its rules. */
  readonly rules?: readonly string[];
  readonly at?: TextPlace;
}

export interface GraphSpec {
  readonly kind: 'graph';
  readonly at?: TextPlace;
  readonly vertices: Expression;
  /** Without it, the graph is a tree. */
  readonly edges?: Expression;
  readonly firstVertex: 0 | 1;
  readonly isDirected?: boolean;
  readonly rules?: readonly string[];
  readonly ends: readonly [string, string];
  readonly endLabels?: Pick<FieldSpec, 'label' | 'lineLabel'>;
  /** What follows the ends on an edge's line. */
  readonly more: readonly FieldSpec[];
  readonly rows: readonly RowSpec[];
}

export type RowSpec = { readonly at?: TextPlace } & (
  | { readonly kind: 'line'; readonly fields: readonly FieldSpec[] }
  | {
      readonly kind: 'repeat';
      readonly count: Expression;
      /** As `FieldSpec.mostLength`. */
      readonly mostCount?: Expression;
      readonly rules?: readonly string[];
      readonly rows: readonly RowSpec[];
    }
  /** Without a last line, it goes on to the end of the file. */
  | { readonly kind: 'until'; readonly lastLine?: string; readonly rows: readonly RowSpec[] }
  | GraphSpec
  | { readonly kind: 'either'; readonly branches: readonly (readonly RowSpec[])[] }
  /** Rows that are all written on one line. */
  | { readonly kind: 'inline'; readonly rows: readonly RowSpec[] }
  | { readonly kind: 'require'; readonly condition: Expression }
  | { readonly kind: 'update'; readonly name: string; readonly value: Expression; readonly isNew: boolean }
);

/** Something that holds throughout a file. */
export type Restriction =
  | { readonly kind: 'condition'; readonly condition: Expression }
  | {
      readonly kind: 'sum';
      readonly term: Expression;
      readonly bound: Expression;
      readonly isStrict?: boolean;
      readonly source: string;
      readonly at?: TextPlace;
    };

export interface SubtaskSpec {
  readonly name: string;
  readonly points: number;
  readonly restrictions: readonly Restriction[];
  readonly at?: TextPlace;
}

export interface ShapeSpec {
  readonly rows: readonly RowSpec[];
  readonly restrictions?: readonly Restriction[];
  readonly subtasks?: readonly SubtaskSpec[];
}

export const constant = (value: Int): Expression => ({ kind: 'number', value });
export const call = (operator: Operator, ...args: Expression[]): Expression => ({ kind: 'call', operator, args });

/** A list of no values, which ends its line. */
export const blankField = (at?: TextPlace): FieldSpec => ({
  length: constant(0),
  item: { kind: 'choice', words: ['-'] },
  at,
});

export function namesIn(expression: Expression): string[] {
  if (expression.kind === 'rule') return [...expression.names];
  return expression.kind === 'name'
    ? [expression.name]
    : expression.kind === 'call'
      ? expression.args.flatMap(namesIn)
      : [];
}

export function conjuncts(condition: Expression): Expression[] {
  return condition.kind === 'call' && condition.operator === 'and' ? condition.args.flatMap(conjuncts) : [condition];
}
