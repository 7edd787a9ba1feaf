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
import type { Command, Expression, Variable } from './script.js';

type Binary = Extract<Expression, { kind: 'binary' }>;

const FUNCTIONS: Readonly<Record<string, string>> = { '/': 'quotient', '%': 'remainder', '^': 'power' };
const ARITHMETIC: Readonly<Record<string, number>> = { '+': BINDS.sum, '-': BINDS.sum, '*': BINDS.product };

/** Python works out a power of two such numbers once, as it compiles. `power` checks the size of any other. */
const isSmall = (expression: Expression): boolean => expression.kind === 'integer' && expression.value <= 1000n;

/** Every command and expression in a part of a script, at any depth. */
function nodesIn(part: unknown): (Command | Expression)[] {
  if (typeof part !== 'object' || part === null) return [];
  const inner = Object.values(part).flatMap(nodesIn);
  return 'kind' in part ? [part as Command | Expression, ...inner] : inner;
}

export class ExpressionWriter {
  /** The variables that are kept as arrays, each with its class. Any other is a plain variable of Python, which is quicker. */
  private readonly arrays = new Map<string, string>();
  /** The variables that may hold something other than an integer. */
  private readonly mixed = new Set<string>();
  /** From the code of each float and string to its name, so that it is made only once. */
  private readonly literals = new Map<string, string>();

  constructor(script: readonly Command[]) {
    for (const node of nodesIn(script)) {
      const names = 'names' in node ? node.names : node.kind === 'variable' && node.indices[0] ? [node.name] : [];
      for (const name of names.filter((one) => !this.arrays.has(one))) this.arrays.set(name, 'Array');
      if (node.kind === 'INARRAY') this.arrays.set(node.name, 'SearchedArray');
      if ((node.kind === 'FLOAT' || node.kind === 'REGEX') && node.target) this.mixed.add(node.target.name);
      if (node.kind === 'SET') for (const [{ name }] of node.assignments) this.mixed.add(name);
    }
  }

  /** What must come before all the code that was written so far. */
  get declarations(): string[] {
    return [
      ...[...this.arrays].map(([name, type]) => `${variableOf(name)} = ${type}(${pythonString(name)})`),
      ...[...this.literals].map(([code, name]) => `${name} = ${code}`),
    ];
  }

  text(expression: Expression): string {
    return this.code(expression).text;
  }

  /** With a check of its type, unless that is plain from the script. */
  integer(expression: Expression): string {
    return this.isInteger(expression) ? this.text(expression) : `whole(${this.text(expression)})`;
  }

  private isInteger(expression: Expression): boolean {
    if (expression.kind === 'variable') return !this.mixed.has(expression.name);
    if (expression.kind === 'binary') return this.isInteger(expression.left) && this.isInteger(expression.right);
    if (expression.kind === 'minus') return this.isInteger(expression.operand);
    return expression.kind === 'integer' || expression.kind === 'STRLEN';
  }

  private literal(code: string): Code {
    if (!this.literals.has(code)) this.literals.set(code, `literal${this.literals.size + 1}`);
    return atom(this.literals.get(code)!);
  }

  private variable({ name, indices }: Variable): Code {
    if (!this.arrays.has(name)) return atom(variableOf(name));
    const keys = indices.map((index) => this.integer(index));
    return atom(`${variableOf(name)}[${keys.length === 1 ? keys[0] : pythonTuple(keys)}]`);
  }

  private binary({ operator, left, right }: Binary): Code {
    const [one, other] = [this.code(left), this.code(right)];
    if (operator === '^' && isSmall(left) && isSmall(right))
      return { text: `${one.text}**${other.text}`, binds: BINDS.power };
    if (operator in FUNCTIONS) return called(FUNCTIONS[operator]!, one, other);
    if (operator === '&&') return infix(one, 'and', other, BINDS.and);
    if (operator === '||') return infix(one, 'or', other, BINDS.or);
    return infix(one, operator, other, ARITHMETIC[operator] ?? BINDS.comparison);
  }

  private code(expression: Expression): Code {
    switch (expression.kind) {
      case 'integer':
        return atom(pythonInteger(expression.value));
      case 'float':
        return this.literal(`Real(${pythonString(expression.text)})`);
      case 'string':
        return this.literal(`Text(b${pythonString(expression.bytes)})`);
      case 'variable':
        return this.variable(expression);
      case 'binary':
        return this.binary(expression);
      case 'minus':
        return prefixed('-', this.code(expression.operand), BINDS.sign);
      case 'not':
        return prefixed('not ', this.code(expression.operand), BINDS.not);
      case 'STRLEN':
        return called('len', called('bytes_of', this.code(expression.operand)));
      case 'MATCH':
        return atom(`(at < size and data[at] in bytes_of(${this.text(expression.operand)}))`);
      case 'ISEOF':
        return { text: 'at == size', binds: BINDS.comparison };
      case 'UNIQUE':
        return called('is_unique', ...expression.names.map((name) => atom(variableOf(name))));
      case 'INARRAY':
        return called(`${variableOf(expression.name)}.holds`, this.code(expression.value));
    }
  }
}

/** The grammar allows only letters and digits in a name. runtime.py knows the prefix, to name a variable that has no value. */
export const variableOf = (name: string): string => `v_${name}`;
