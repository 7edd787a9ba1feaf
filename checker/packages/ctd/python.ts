/**
 * Translates a Checktestdata script into a Python program. It then runs like any other validator: under the package's limits,
 * and as a quick fork. It exits with 42 for a valid input, with 43 for an invalid one, and with 2 if the script is at fault.
 */
import { readFileSync } from 'node:fs';
import { ownFile } from '../../common/own-files.js';
import { MOST_NESTED_LOOPS, pythonString } from '../../common/python-source.js';
import { ExpressionWriter, variableOf } from './expressions.js';
import { parseScript } from './parse.js';
import { ScriptError, type Command, type Loop, type Place, type Variable } from './script.js';

/** A line of Python, and the command that it is part of. */
interface Line {
  readonly code: string;
  readonly at: Place;
}

/** How many loops, and how many blocks of any kind, are around a command. */
interface Depth {
  readonly loops: number;
  readonly blocks: number;
}

/** Python allows 100 levels of indentation. */
const MOST_NESTED_BLOCKS = 90;
const RUNTIME = ['runtime.py', 'regex.py'];

const linesOf = (at: Place, ...codes: string[]): Line[] => codes.map((code) => ({ code, at }));
const under = (at: Place, head: string, body: readonly Line[]): Line[] => [
  { code: head, at },
  ...(body.length > 0 ? body : linesOf(at, 'pass')).map((line) => ({ ...line, code: `    ${line.code}` })),
];

/** In the code, `at` is the place in `data`. `padded` has one more byte, so that a look at the end needs no check. */
class CommandWriter {
  constructor(private readonly expressions: ExpressionWriter) {}

  block(commands: readonly Command[], depth: Depth): Line[] {
    return commands.flatMap((command) => this.command(command, depth));
  }

  private store(target: Variable | undefined, value: string): string[] {
    return target ? [`${this.expressions.text(target)} = ${value}`] : [];
  }

  private command(command: Command, depth: Depth): Line[] {
    const { expressions } = this;
    const { at } = command;
    if (depth.loops > MOST_NESTED_LOOPS || depth.blocks > MOST_NESTED_BLOCKS)
      throw new ScriptError(
        at,
        `at most ${MOST_NESTED_LOOPS} loops, or ${MOST_NESTED_BLOCKS} IFs, may be inside each other`,
      );
    switch (command.kind) {
      case 'SPACE':
        return linesOf(at, "if padded[at] != 32: expected(data, at, 'a space')", 'at += 1');
      case 'NEWLINE':
        return linesOf(at, "if padded[at] != 10: expected(data, at, 'a line break')", 'at += 1');
      case 'EOF':
        return linesOf(at, "if at < size: expected(data, at, 'the end of the input')");
      case 'INT': {
        const [low, high] = command.range.map((bound) => expressions.integer(bound));
        return linesOf(
          at,
          `found = short_integer(data, at) or long_integer(data, at, ${low}, ${high})`,
          'value = int(found[0])',
          `if not ${low} <= value <= ${high}: outside(data, at, 'an integer', ${low}, ${high})`,
          'at = found.end()',
          ...this.store(command.target, 'value'),
        );
      }
      case 'FLOAT': {
        const range = command.range.map((bound) => expressions.text(bound)).join(', ');
        const places = command.places?.map((bound) => expressions.integer(bound)).join(', ');
        const options = `${pythonString(command.notation ?? '')}${places ? `, (${places})` : ''}`;
        return linesOf(
          at,
          `value, at = read_float(data, at, ${range}, ${options})`,
          ...this.store(command.target, 'value'),
        );
      }
      case 'STRING':
        return linesOf(at, `at = read_string(data, at, ${expressions.text(command.text)})`);
      case 'REGEX':
        return linesOf(
          at,
          `start, at = at, read_regex(data, at, ${expressions.text(command.pattern)})`,
          ...this.store(command.target, 'Text(data[start:at])'),
        );
      case 'ASSERT':
        return linesOf(
          at,
          `if not (${expressions.text(command.test)}): raise Mismatch(at, 'an assertion does not hold')`,
        );
      case 'SET':
        return linesOf(
          at,
          ...command.assignments.flatMap(([target, value]) => this.store(target, expressions.text(value))),
        );
      case 'UNSET':
        return linesOf(at, ...command.names.map((name) => `${variableOf(name)}.clear()`));
      case 'IF': {
        const inner = { ...depth, blocks: depth.blocks + 1 };
        const otherwise = this.block(command.otherwise, inner);
        return [
          ...under(at, `if ${expressions.text(command.test)}:`, this.block(command.body, inner)),
          ...(otherwise.length > 0 ? under(at, 'else:', otherwise) : []),
        ];
      }
      case 'REP':
      case 'WHILE':
        return this.loop(command, { loops: depth.loops + 1, blocks: depth.blocks + 1 });
    }
  }

  private loop({ kind, control, counter, separator, body, at }: Loop & { at: Place }, inner: Depth): Line[] {
    const turn = `turn${inner.loops}`;
    const lines = [
      ...(separator ? under(at, `if ${turn}:`, this.command(separator, inner)) : []),
      ...this.block(body, inner),
      ...linesOf(at, ...this.store(counter, `${turn} + 1`), ...(kind === 'WHILE' ? [`${turn} += 1`] : [])),
    ];
    const head =
      kind === 'REP'
        ? `for ${turn} in turns(${this.expressions.integer(control)}):`
        : `while ${this.expressions.text(control)}:`;
    return [...linesOf(at, `${turn} = 0`, ...this.store(counter, '0')), ...under(at, head, lines)];
  }
}

function translated(text: string): string {
  const script = parseScript(text);
  const end: Place = { line: text.trimEnd().split('\n').length, column: 1, source: 'the end of the script' };
  const expressions = new ExpressionWriter(script);
  const commands = new CommandWriter(expressions).block([...script, { kind: 'EOF', at: end }], { loops: 0, blocks: 0 });
  const start = linesOf(end, "at, size, padded = 0, len(data), data + b'\\0'", ...expressions.declarations);
  const lines = under(end, 'def read_input(data):', [...start, ...commands]);
  return [
    // These come first, so that a line's number in a traceback is its place in PLACES.
    ...lines.map(({ code }) => code),
    'PLACES = (',
    ...lines.map(({ at }) => `    (${at.line}, ${at.column}, ${pythonString(at.source)}),`),
    ')',
    ...RUNTIME.map((name) => readFileSync(ownFile(`checker/packages/ctd/${name}`), 'utf8')),
    "if __name__ == '__main__':",
    '    sys.exit(main())\n',
  ].join('\n');
}

/** Throws a `ScriptError` for a mistake that can be found without an input. */
export function scriptAsPython(text: string): string {
  try {
    return translated(text.replace(/\r\n?/g, '\n'));
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes('call stack'))) throw error;
    throw new ScriptError({ line: 1, column: 1 }, 'its brackets are nested too deeply, or a formula is too long');
  }
}
