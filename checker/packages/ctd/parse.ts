/** Parses the text of a Checktestdata script. Every mistake is a `ScriptError` with its place. */
import { grammar, type FailedMatchResult, type Node } from 'ohm-js';
import { abridge, quote } from '../../../problem/text.js';
import { GRAMMAR } from './grammar.js';
import { ScriptError } from './script.js';
import type { Action, Command, Expression, Loop, Place, Range, Variable } from './script.js';

type Mark = { readonly kind: 'ELSE'; readonly at: Place } | { readonly kind: 'END'; readonly at: Place };
type FloatTarget = { readonly target: Variable; readonly notation?: string };

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', '\n': '' };

const built = <Result = Expression>(node: Node): Result => (node as unknown as { build(): Result }).build();
const optional = <Result>(node?: Node): Result | undefined => node?.children.map((child) => built<Result>(child))[0];
const listed = <Result>(node: Node): Result[] => node.asIteration().children.map((child) => built<Result>(child));
const namesIn = (node: Node): string[] => node.asIteration().children.map(({ sourceString }) => sourceString);
const rangeOf = (low: Node, high: Node): Range => [built(low), built(high)];

function placeIn(text: string, offset: number, source = ''): Place {
  const before = text.slice(0, offset);
  return { line: before.split('\n').length, column: offset - before.lastIndexOf('\n'), source };
}

const placeOf = ({ source, sourceString }: Node): Place =>
  placeIn(source.sourceString, source.startIdx, abridge(sourceString.replace(/\s*\n\s*/g, ' '), 100));

function located(node: Node): Command {
  return { ...built<Action>(node), at: placeOf(node) };
}

function chain(first: Node, operators: Node, rest: Node): Expression {
  return rest.children.reduce<Expression>(
    (left, right, place) => ({
      kind: 'binary',
      operator: operators.child(place).sourceString,
      left,
      right: built(right),
    }),
    built(first),
  );
}

const loop = (kind: Loop['kind'], control: Node, separator: Node, counter?: Node): Loop => ({
  kind,
  control: built(control),
  separator: optional(separator),
  counter: counter && built<Variable>(counter),
  body: [],
});

function bytesOf(string: Node): string {
  const written = Buffer.from(string.sourceString.slice(1, -1)).toString('latin1');
  return written.replace(/\\(?:([0-7]{1,3})|([ntrbf"\\\n]))/g, (escape, octal?: string, letter?: string) => {
    if (letter !== undefined) return ESCAPES[letter] ?? letter;
    const code = parseInt(octal!, 8);
    if (code > 255) throw new ScriptError(placeOf(string), `${escape} is not a byte: the largest is \\377`);
    return String.fromCharCode(code);
  });
}

/** The original program reads 010 as 8, and 08 as a float. */
function numberOf(digits: string): Expression {
  if (!digits.startsWith('0')) return { kind: 'integer', value: BigInt(digits) };
  return /[89]/.test(digits) ? { kind: 'float', text: digits } : { kind: 'integer', value: BigInt(`0o${digits}`) };
}

const LANGUAGE = grammar(GRAMMAR);
/* eslint-disable @typescript-eslint/no-unused-vars -- Ohm counts the parameters of each action. */
const SEMANTICS = LANGUAGE.createSemantics().addOperation<unknown>('build', {
  Script: (commands, _end) => commands.children.map(located),
  Command_countedRepeat: (_word, _open, counter, _comma, count, separator, _close) =>
    loop('REP', count, separator, counter),
  Command_repeat: (_word, _open, count, separator, _close) => loop('REP', count, separator),
  Command_countedWhile: (_word, _open, counter, _comma, test, separator, _close) =>
    loop('WHILE', test, separator, counter),
  Command_while: (_word, _open, test, separator, _close) => loop('WHILE', test, separator),
  Command_if: (_word, _open, test, _close): Action => ({ kind: 'IF', test: built(test), body: [], otherwise: [] }),
  Command_mark: (word) => ({ kind: word.sourceString }),
  Separator: (_comma, command) => located(command),
  Simple_plain: (word) => ({ kind: word.sourceString }),
  Simple_integer: (_word, _open, low, _comma, high, target, _close): Action => ({
    kind: 'INT',
    range: rangeOf(low, high),
    target: optional(target),
  }),
  Simple_places: (_word, _open, low, _first, high, _second, fewest, _third, most, target, _close): Action => ({
    kind: 'FLOAT',
    range: rangeOf(low, high),
    places: rangeOf(fewest, most),
    ...optional<FloatTarget>(target),
  }),
  Simple_float: (_word, _open, low, _comma, high, target, _close): Action => ({
    kind: 'FLOAT',
    range: rangeOf(low, high),
    ...optional<FloatTarget>(target),
  }),
  Simple_string: (_word, _open, text, _close): Action => ({ kind: 'STRING', text: built(text) }),
  Simple_regex: (_word, _open, pattern, target, _close): Action => ({
    kind: 'REGEX',
    pattern: built(pattern),
    target: optional(target),
  }),
  Simple_assert: (_word, _open, test, _close): Action => ({ kind: 'ASSERT', test: built(test) }),
  Simple_set: (_word, _open, assignments, _close): Action => ({ kind: 'SET', assignments: listed(assignments) }),
  Simple_unset: (_word, _open, names, _close): Action => ({ kind: 'UNSET', names: namesIn(names) }),
  Target: (_comma, variable) => built(variable),
  FloatTarget: (target, _comma, notation): FloatTarget => ({
    target: built(target),
    notation: notation.children[0]?.sourceString,
  }),
  Assignment: (variable, _sign, value) => [built(variable), built(value)],

  Test: chain,
  Fact_not: (_sign, test): Expression => ({ kind: 'not', operand: built(test) }),
  Fact_comparison: (left, sign, right): Expression => ({
    kind: 'binary',
    operator: sign.sourceString,
    left: built(left),
    right: built(right),
  }),
  Fact_bracket: (_open, test, _close) => built(test),
  Fact_end: (_word): Expression => ({ kind: 'ISEOF' }),
  Fact_match: (_word, _open, letters, _close): Expression => ({ kind: 'MATCH', operand: built(letters) }),
  Fact_unique: (_word, _open, names, _close): Expression => ({ kind: 'UNIQUE', names: namesIn(names) }),
  Fact_member: (_word, _open, value, _comma, array, _close): Expression => ({
    kind: 'INARRAY',
    value: built(value),
    name: built<Variable>(array).name,
  }),

  Sum: chain,
  Product: chain,
  Power: chain,
  Factor_minus: (_sign, value): Expression => ({ kind: 'minus', operand: built(value) }),
  Factor_bracket: (_open, value, _close) => built(value),
  Length: (_word, _open, text, _close): Expression => ({ kind: 'STRLEN', operand: built(text) }),
  Variable: (name, _open, indices, _close): Variable => ({
    kind: 'variable',
    name: name.sourceString,
    indices: indices.children.flatMap((list) => listed<Expression>(list)),
  }),
  integer: (digits) => numberOf(digits.sourceString),
  float(_whole, _rest): Expression {
    return { kind: 'float', text: this.sourceString };
  },
  string(_open, _characters, _close): Expression {
    return { kind: 'string', bytes: bytesOf(this) };
  },
});
/* eslint-enable @typescript-eslint/no-unused-vars */

/** Puts the commands between a REP, a WHILE or an IF and its END inside it. */
function nested(flat: readonly (Command | Mark)[]): Command[] {
  const script: Command[] = [];
  const open: { readonly command: Command; list: Command[] }[] = [];
  for (const command of flat) {
    const inner = open.at(-1);
    if (command.kind === 'END') {
      if (!open.pop()) throw new ScriptError(command.at, 'this END has no REP, WHILE or IF to close');
    } else if (command.kind === 'ELSE') {
      if (inner?.command.kind !== 'IF' || inner.list !== inner.command.body)
        throw new ScriptError(command.at, 'this ELSE does not belong to an IF');
      inner.list = inner.command.otherwise;
    } else {
      (inner?.list ?? script).push(command);
      if ('body' in command) open.push({ command, list: command.body });
    }
  }
  const unclosed = open.at(-1)?.command.at;
  if (unclosed) throw new ScriptError(unclosed, `${unclosed.source} has no END`);
  return script;
}

function syntaxError(text: string, match: FailedMatchResult): ScriptError {
  const offset = match.getRightmostFailurePosition();
  const token = /^(\{\{[\w.]+\}\}|\w+|\S)/u.exec(text.slice(offset))?.[0];
  const at = placeIn(text, offset);
  if (token?.startsWith('{{')) return new ScriptError(at, `problem.yaml has no constant for ${token}`);
  const found = token === undefined ? 'but the script ends' : `found ${quote(token)}`;
  const expected = match.shortMessage.replace(/^Line \d+, col \d+: expected /, '');
  if (token === '"' && expected.includes('a value')) return new ScriptError(at, 'this string is not closed');
  const what = expected.includes('"NEWLINE"') ? 'a command, such as INT or SPACE' : expected;
  return new ScriptError(at, `expected ${what}, ${found}`);
}

export function parseScript(text: string): Command[] {
  const match = LANGUAGE.match(text);
  if (match.failed()) throw syntaxError(text, match);
  return nested(built<(Command | Mark)[]>(SEMANTICS(match) as unknown as Node));
}
