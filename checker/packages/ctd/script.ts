/** A Checktestdata script as plain data. */

/** Where a command stands in the script, and how it is written there. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly source: string;
}

/** A mistake in a script. It says nothing about any input. */
export class ScriptError extends Error {
  constructor({ line, column }: Omit<Place, 'source'>, reason: string) {
    super(`line ${line}, column ${column}: ${reason}`);
  }
}

export interface Variable {
  readonly kind: 'variable';
  readonly name: string;
  readonly indices: readonly Expression[];
}

/** A value or a test. The grammar keeps the two apart. */
export type Expression =
  | Variable
  | { readonly kind: 'integer'; readonly value: bigint }
  | { readonly kind: 'float'; readonly text: string }
  /** One character for each byte. */
  | { readonly kind: 'string'; readonly bytes: string }
  | { readonly kind: 'binary'; readonly operator: string; readonly left: Expression; readonly right: Expression }
  | { readonly kind: 'minus' | 'not' | 'STRLEN' | 'MATCH'; readonly operand: Expression }
  | { readonly kind: 'ISEOF' }
  | { readonly kind: 'UNIQUE'; readonly names: readonly string[] }
  | { readonly kind: 'INARRAY'; readonly value: Expression; readonly name: string };

export type Range = readonly [low: Expression, high: Expression];

export interface Loop {
  readonly kind: 'REP' | 'WHILE';
  /** The count, or the test. */
  readonly control: Expression;
  readonly counter?: Variable;
  readonly separator?: Command;
  readonly body: Command[];
}

export type Action =
  | { readonly kind: 'SPACE' | 'NEWLINE' | 'EOF' }
  | { readonly kind: 'INT'; readonly range: Range; readonly target?: Variable }
  | {
      readonly kind: 'FLOAT';
      readonly range: Range;
      readonly places?: Range;
      readonly target?: Variable;
      readonly notation?: string;
    }
  | { readonly kind: 'STRING'; readonly text: Expression }
  | { readonly kind: 'REGEX'; readonly pattern: Expression; readonly target?: Variable }
  | { readonly kind: 'ASSERT'; readonly test: Expression }
  | { readonly kind: 'SET'; readonly assignments: readonly (readonly [Variable, Expression])[] }
  | { readonly kind: 'UNSET'; readonly names: readonly string[] }
  | { readonly kind: 'IF'; readonly test: Expression; readonly body: Command[]; readonly otherwise: Command[] }
  | Loop;

export type Command = Action & { readonly at: Place };
