/** A script's values and tests as Python expressions, over the functions of runtime.py. */
import {
  atom,
  BINDS,
  called,
  infix,
  prefixed,
  pythonInteger,
  pythonString,
  pythonTuple,
  type Code,
} from '../../common/python-source.js';
import { ScriptError, type Phrase } from './script.js';

const FUNCTIONS: Readonly<Record<string, string>> = { '/': 'quotient', '%': 'remainder', '^': 'power' };
const ARITHMETIC: Readonly<Record<string, number>> = { '+': BINDS.sum, '-': BINDS.sum, '*': BINDS.product };

/** The rules that can store a float or a string, and which of their parts is the variable. */
const MIXED_TARGETS: Readonly<Record<string, number>> = {
  Assignment: 0,
  Simple_regex: 1,
  Simple_float: 2,
  Simple_places: 4,
};
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', '\n': '' };

/** One character for each byte. */
function bytesOf(string: Phrase): string {
  const written = Buffer.from(string.text.slice(1, -1)).toString('latin1');
  return written.replace(/\\(?:([0-7]{1,3})|([ntrbf"\\\n]))/g, (escape, octal?: string, letter?: string) => {
    if (letter !== undefined) return ESCAPES[letter] ?? letter;
    const code = parseInt(octal!, 8);
    if (code > 255) throw new ScriptError(string.place(), `${escape} is not a byte: the largest is \\377`);
    return String.fromCharCode(code);
  });
}

/** Nothing for any other value. The original program reads 010 as 8, and 08 as a float. */
function integerIn({ rule, text, parts }: Phrase): bigint | undefined {
  if (rule === 'Factor_bracket') return integerIn(parts[1]!);
  if (rule !== 'integer' || /^0.*[89]/.test(text)) return undefined;
  return BigInt(text.startsWith('0') ? `0o${text}` : text);
}

/** Python works out a power of two such numbers once, as it compiles. `power` checks the size of any other. */
const isSmall = (value: Phrase): boolean => (integerIn(value) ?? Infinity) <= 1000;

const nameOf = (variable: Phrase): string => variable.parts[0]!.text;

export class ExpressionWriter {
  /** The variables that are kept as arrays, each with its class. Any other is a plain variable of Python, which is quicker. */
  private readonly arrays = new Map<string, string>();
  /** The variables that may hold something other than an integer. */
  private readonly mixed = new Set<string>();
  /** From the code of each float and string to its name, so that it is made only once. */
  private readonly literals = new Map<string, string>();

  constructor(script: readonly Phrase[]) {
    for (const command of script) this.noteVariables(command);
  }

  private noteVariables(phrase: Phrase): void {
    const { rule, parts } = phrase;
    const indexed = rule === 'Variable' && parts.length > 1 ? [parts[0]!] : [];
    for (const { text } of rule === 'Fact_unique' || rule === 'Simple_unset' ? parts : indexed)
      if (!this.arrays.has(text)) this.arrays.set(text, 'Array');
    if (rule === 'Fact_member') this.arrays.set(nameOf(parts[1]!), 'SearchedArray');
    const target = parts[MIXED_TARGETS[rule] ?? -1];
    if (target) this.mixed.add(nameOf(target));
    for (const part of parts) this.noteVariables(part);
  }

  /** What must come before all the code that was written so far. */
  get declarations(): string[] {
    return [
      ...[...this.arrays].map(([name, type]) => `${variableOf(name)} = ${type}(${pythonString(name)})`),
      ...[...this.literals].map(([code, name]) => `${name} = ${code}`),
    ];
  }

  text(expression: Phrase): string {
    return this.code(expression).text;
  }

  /** With a check of its type, unless that is plain from the script. */
  integer(expression: Phrase): string {
    return this.isInteger(expression) ? this.text(expression) : `whole(${this.text(expression)})`;
  }

  private isInteger(value: Phrase): boolean {
    const { rule, parts } = value;
    if (rule === 'Variable') return !this.mixed.has(nameOf(value));
    if (rule === 'binary') return this.isInteger(parts[0]!) && this.isInteger(parts[2]!);
    if (rule === 'Factor_minus' || rule === 'Factor_bracket') return this.isInteger(parts[1]!);
    return rule === 'Length' || integerIn(value) !== undefined;
  }

  private literal(code: string): Code {
    if (!this.literals.has(code)) this.literals.set(code, `literal${this.literals.size + 1}`);
    return atom(this.literals.get(code)!);
  }

  private variable(name: string, indices: readonly Phrase[]): Code {
    if (!this.arrays.has(name)) return atom(variableOf(name));
    const keys = indices.map((index) => this.integer(index));
    return atom(`${variableOf(name)}[${keys.length === 1 ? keys[0] : pythonTuple(keys)}]`);
  }

  private binary(left: Phrase, operator: string, right: Phrase): Code {
    const [one, other] = [this.code(left), this.code(right)];
    if (operator === '^' && isSmall(left) && isSmall(right))
      return { text: `${one.text}**${other.text}`, binds: BINDS.power };
    if (operator in FUNCTIONS) return called(FUNCTIONS[operator]!, one, other);
    if (operator === '&&') return infix(one, 'and', other, BINDS.and);
    if (operator === '||') return infix(one, 'or', other, BINDS.or);
    return infix(one, operator, other, ARITHMETIC[operator] ?? BINDS.comparison);
  }

  private code(expression: Phrase): Code {
    const { rule, text, parts } = expression;
    const part = (index: number): Code => this.code(parts[index]!);
    const integer = integerIn(expression);
    if (integer !== undefined) return atom(pythonInteger(integer));
    switch (rule) {
      case 'integer':
      case 'float':
        return this.literal(`Real(${pythonString(text)})`);
      case 'string':
        return this.literal(`Text(b${pythonString(bytesOf(expression))})`);
      case 'Variable':
        return this.variable(nameOf(expression), parts.slice(1));
      case 'binary':
      case 'Fact_comparison':
        return this.binary(parts[0]!, parts[1]!.text, parts[2]!);
      case 'Factor_bracket':
        return part(1);
      case 'Factor_minus':
        return prefixed('-', part(1), BINDS.sign);
      case 'Length':
        return called('len', called('bytes_of', part(1)));
      case 'Fact_not':
        return prefixed('not ', part(0), BINDS.not);
      case 'Fact_match':
        return atom(`(at < size and data[at] in bytes_of(${part(0).text}))`);
      case 'Fact_end':
        return { text: 'at == size', binds: BINDS.comparison };
      case 'Fact_unique':
        return called('is_unique', ...parts.map((name) => atom(variableOf(name.text))));
      case 'Fact_member':
        return called(`${variableOf(nameOf(parts[1]!))}.holds`, part(0));
      default:
        throw new Error(`the rule ${rule} has no translation`);
    }
  }
}

/** The grammar allows only letters and digits in a name. runtime.py knows the prefix, to name a variable that has no value. */
export const variableOf = (name: string): string => `v_${name}`;
