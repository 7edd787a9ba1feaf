/**
 * Translates a Checktestdata script into a Python program. It then runs like any other validator: under the package's limits,
 * and as a quick fork. It exits with 42 for a valid input, with 43 for an invalid one, and with 2 if the script is at fault.
 */
import { readFileSync } from 'node:fs';
import { ownFile } from '../../common/own-files.js';
import { MOST_NESTED_LOOPS, pythonString } from '../../common/python-source.js';
import { ExpressionWriter, variableOf } from './expressions.js';
import { parseScript } from './parse.js';
import { ScriptError, type Phrase, type ScriptPlace } from './script.js';

/** A line of Python, and the command that it is part of. */
interface Line {
  readonly code: string;
  readonly at: ScriptPlace;
}

/** How many loops, and how many blocks of any kind, are around a command. */
interface Depth {
  readonly loops: number;
  readonly blocks: number;
}

/** Python allows 100 levels of indentation. */
const MOST_NESTED_BLOCKS = 90;
const RUNTIME = ['runtime.py', 'regex.py'];

const linesOf = (at: ScriptPlace, ...codes: string[]): Line[] => codes.map((code) => ({ code, at }));
const under = (at: ScriptPlace, head: string, body: readonly Line[]): Line[] => [
  { code: head, at },
  ...(body.length > 0 ? body : linesOf(at, 'pass')).map((line) => ({ ...line, code: `    ${line.code}` })),
];

/** What these commands read is always the same. */
const PLAIN: Readonly<Record<string, readonly string[]>> = {
  SPACE: ["if padded[at] != 32: expected(data, at, 'a space')", 'at += 1'],
  NEWLINE: ["if padded[at] != 10: expected(data, at, 'a line break')", 'at += 1'],
  EOF: ["if at < size: expected(data, at, 'the end of the input')"],
};

/** In the code, `at` is the place in `data`. `padded` has one more byte, so that a look at the end needs no check. */
class CommandWriter {
  /** The commands that are not written yet. The next one is last. */
  private readonly rest: Phrase[];

  constructor(
    script: readonly Phrase[],
    private readonly expressions: ExpressionWriter,
  ) {
    this.rest = script.toReversed();
  }

  /** The commands before the next ELSE or END at this depth. */
  block(depth: Depth): Line[] {
    const commands: Line[][] = [];
    while (this.rest.length > 0 && !/^Command_(else|end)$/.test(this.rest.at(-1)!.rule))
      commands.push(this.command(this.rest.pop()!, depth));
    return commands.flat();
  }

  /** Takes the END of the command at `opening`. Without one, the script must end here. */
  close(opening?: ScriptPlace): void {
    const next = this.rest.pop();
    if (next?.rule === 'Command_else') throw new ScriptError(next.place(), 'this ELSE does not belong to an IF');
    if (next && !opening) throw new ScriptError(next.place(), 'this END has no REP, WHILE or IF to close');
    if (!next && opening) throw new ScriptError(opening, `${opening.source} has no END`);
  }

  private store(target: Phrase | undefined, value: string): string[] {
    return target ? [`${this.expressions.text(target)} = ${value}`] : [];
  }

  private command(command: Phrase, depth: Depth): Line[] {
    const { rule, parts } = command;
    const at = command.place();
    if (depth.loops > MOST_NESTED_LOOPS || depth.blocks > MOST_NESTED_BLOCKS)
      throw new ScriptError(
        at,
        `at most ${MOST_NESTED_LOOPS} loops, or ${MOST_NESTED_BLOCKS} IFs, may be inside each other`,
      );
    if (rule.startsWith('Simple')) return linesOf(at, ...this.simple(command));
    const inner = { ...depth, blocks: depth.blocks + 1 };
    if (rule === 'Command_if') return this.condition(parts[0]!, at, inner);
    return this.loop(command, at, { ...inner, loops: depth.loops + 1 });
  }

  private simple({ rule, text, parts }: Phrase): readonly string[] {
    const value = (index: number): string => this.expressions.text(parts[index]!);
    const integer = (index: number): string => this.expressions.integer(parts[index]!);
    switch (rule) {
      case 'Simple_integer': {
        const [low, high] = [integer(0), integer(1)];
        return [
          `found = short_integer(data, at) or long_integer(data, at, ${low}, ${high})`,
          'value = int(found[0])',
          `if not ${low} <= value <= ${high}: outside(data, at, 'an integer', ${low}, ${high})`,
          'at = found.end()',
          ...this.store(parts[2], 'value'),
        ];
      }
      case 'Simple_float':
      case 'Simple_places': {
        const range = `${value(0)}, ${value(1)}`;
        const places = rule === 'Simple_places' ? `, (${integer(2)}, ${integer(3)})` : '';
        const [target, notation] = parts.slice(places ? 4 : 2);
        const options = pythonString(notation?.text ?? '') + places;
        return [`value, at = read_float(data, at, ${range}, ${options})`, ...this.store(target, 'value')];
      }
      case 'Simple_string':
        return [`at = read_string(data, at, ${value(0)})`];
      case 'Simple_regex':
        return [`start, at = at, read_regex(data, at, ${value(0)})`, ...this.store(parts[1], 'Text(data[start:at])')];
      case 'Simple_assert':
        return [`if not (${value(0)}): raise Mismatch(at, 'an assertion does not hold')`];
      case 'Simple_set':
        return parts.flatMap(({ parts: [target, given] }) => this.store(target, this.expressions.text(given!)));
      case 'Simple_unset':
        return parts.map((name) => `${variableOf(name.text)}.clear()`);
      default:
        return PLAIN[text]!;
    }
  }

  private condition(test: Phrase, at: ScriptPlace, inner: Depth): Line[] {
    const lines = under(at, `if ${this.expressions.text(test)}:`, this.block(inner));
    if (this.rest.at(-1)?.rule === 'Command_else') this.rest.pop();
    const otherwise = this.block(inner);
    this.close(at);
    return [...lines, ...(otherwise.length > 0 ? under(at, 'else:', otherwise) : [])];
  }

  private loop({ rule, text, parts }: Phrase, at: ScriptPlace, inner: Depth): Line[] {
    const [counter, control, separator] = rule.startsWith('Command_counted') ? parts : [undefined, ...parts];
    const [turn, isWhile] = [`turn${inner.loops}`, text.startsWith('WHILE')];
    const lines = [
      ...(separator ? under(at, `if ${turn}:`, this.command(separator, inner)) : []),
      ...this.block(inner),
      ...linesOf(at, ...this.store(counter, `${turn} + 1`), ...(isWhile ? [`${turn} += 1`] : [])),
    ];
    this.close(at);
    const head = isWhile
      ? `while ${this.expressions.text(control!)}:`
      : `for ${turn} in turns(${this.expressions.integer(control!)}):`;
    return [...linesOf(at, `${turn} = 0`, ...this.store(counter, '0')), ...under(at, head, lines)];
  }
}

function translated(text: string): string {
  const script = parseScript(text);
  const end: ScriptPlace = { line: text.trimEnd().split('\n').length, column: 1, source: 'the end of the script' };
  const expressions = new ExpressionWriter(script);
  const writer = new CommandWriter(script, expressions);
  const commands = [...writer.block({ loops: 0, blocks: 0 }), ...linesOf(end, ...PLAIN.EOF!)];
  writer.close();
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
