/** A Checktestdata script after parsing. */

/** Where a command stands in the script, and how it is written there. */
export interface ScriptPlace {
  readonly line: number;
  readonly column: number;
  readonly source: string;
}

/** A mistake in a script. It says nothing about any input. */
export class ScriptError extends Error {
  constructor({ line, column }: Omit<ScriptPlace, 'source'>, reason: string) {
    super(`line ${line}, column ${column}: ${reason}`);
  }
}

/** What one rule of grammar.ts has matched. */
export interface Phrase {
  /** Such as `Simple_integer`. Two values with an operator between them are a `binary`. */
  readonly rule: string;
  readonly text: string;
  /** In the order of the rule, without its quoted words and signs. */
  readonly parts: readonly Phrase[];
  /** Takes time in the length of the script. */
  place(): ScriptPlace;
}
