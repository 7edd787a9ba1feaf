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

export type Arithmetic = '+' | '-' | '*' | '/' | '%' | '^' | 'min' | 'max' | 'abs';
export type Comparison = '<' | '<=' | '>' | '>=' | '==' | '!=';
/** `len`, `total`, `element`, and `min` or `max` of one argument, take a whole list. */
export type Operator = Arithmetic | Comparison | 'and' | 'or' | 'not' | 'prime' | 'len' | 'total' | 'element';

export type Expression = { readonly at?: TextPlace; readonly source?: string } & (
  | { readonly kind: 'number'; readonly value: Int; readonly places?: number }
  | { readonly kind: 'text'; readonly value: string }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'index' }
  | { readonly kind: 'call'; readonly operator: Operator; readonly args: readonly Expression[] }
);

export type ItemSpec =
  /** A decimal if its bounds show places. A missing bound means no limit, and such a shape cannot be drawn. */
  | { readonly kind: 'number'; readonly low?: Expression; readonly high?: Expression }
  /** `low` and `high` bound its length. */
  | { readonly kind: 'word'; readonly letters: string; readonly low: Expression; readonly high?: Expression }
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
      readonly rules?: readonly string[];
      readonly rows: readonly RowSpec[];
    }
  /** Without a last line, it goes on to the end of the file. */
  | { readonly kind: 'until'; readonly lastLine?: string; readonly rows: readonly RowSpec[] }
  | GraphSpec
  | { readonly kind: 'either'; readonly branches: readonly (readonly RowSpec[])[] }
  | { readonly kind: 'require'; readonly condition: Expression }
);

/** Something that holds throughout a file. */
export type Restriction =
  | { readonly kind: 'condition'; readonly condition: Expression }
  | {
      readonly kind: 'sum';
      readonly term: Expression;
      readonly bound: Expression;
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
