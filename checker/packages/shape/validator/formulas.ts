/** A shape's formulas and conditions as Python expressions, over the functions of runtime.py. */
import { isConstant, resolveNumber, type Resolved } from '../../../../problem/shape/formulas.js';
import type { Field } from '../../../../problem/shape/layout.js';
import type { Expression } from '../../../../problem/shape/spec.js';
import {
  atom,
  BINDS,
  called,
  infix,
  operand,
  prefixed,
  pythonInteger,
  pythonString,
  type Code,
} from '../../../common/python-source.js';

type Call = Extract<Expression, { kind: 'call' }>;

export interface Scope {
  readonly names: ReadonlyMap<string, Field>;
  readonly variableOf: (name: string) => string;
  /** What `index` stands for here. */
  readonly index: string;
}

/** The variable that holds each value of a list in turn, where a condition names the list as if it were one value. */
export const EACH = 'each';

export const resolved = (expression: Expression, { names }: Scope): Resolved =>
  resolveNumber(expression, { names, hasIndex: true });

function isPositiveConstant(expression: Expression, scope: Scope): boolean {
  const formula = resolved(expression, scope);
  return isConstant(formula) && formula.evaluate([]) > 0;
}

function callCode(expression: Call, scope: Scope): Code {
  const { operator, args } = expression;
  const [first, second] = args as [Expression, Expression];
  const code = (arg: Expression): Code => codeOf(arg, scope);
  const list = first.kind === 'name' ? scope.variableOf(first.name) : '';
  switch (operator) {
    case 'element':
      return called(`${list}.at`, code(second));
    case 'total':
      return atom(`${list}.total`);
    case 'min':
    case 'max': {
      const name = operator === 'min' ? 'least' : 'greatest';
      return args.length === 1 ? atom(`${list}.${name}`) : called(name, ...args.map(code));
    }
    case 'abs':
      return called('abs', code(first));
    case 'len':
      return called(first.kind === 'call' ? 'length_of' : 'len', code(first));
    case 'prime':
      return called('is_prime', code(first));
    case 'not':
      return prefixed('not ', code(first), BINDS.not);
    case 'and':
    case 'or':
      return infix(code(first), operator, code(second), BINDS[operator]);
    case '+':
    case '-':
      if (operator === '-' && first.kind === 'number' && first.value === 0)
        return prefixed('-', code(second), BINDS.sign);
      return infix(code(first), operator, code(second), BINDS.sum);
    case '*':
      return infix(code(first), operator, code(second), BINDS.product);
    case '/':
    case '%': {
      const isDecimal = operator === '/' && resolved(expression, scope).places > 0;
      const [sign, name] = isDecimal ? ['/', 'ratio'] : operator === '/' ? ['//', 'quotient'] : ['%', 'remainder'];
      return isPositiveConstant(second, scope)
        ? infix(code(first), sign, code(second), BINDS.product)
        : called(name, code(first), code(second));
    }
    case '^': {
      const formula = resolved(expression, scope);
      if (!isConstant(formula) || formula.places > 0) return called('power', code(first), code(second));
      return { text: `${operand(code(first), BINDS.atom)}**${operand(code(second), BINDS.power)}`, binds: BINDS.power };
    }
    case '<':
    case '<=':
    case '>':
    case '>=':
    case '==':
    case '!=':
      return infix(code(first), operator, code(second), BINDS.comparison);
  }
}

/** Requires: the expression is of a shape that has been laid out, and so has no mistake. */
export function codeOf(expression: Expression, scope: Scope): Code {
  switch (expression.kind) {
    case 'number': {
      const { value } = expression;
      return atom(typeof value === 'bigint' ? pythonInteger(value) : String(value));
    }
    case 'text':
      return atom(pythonString(expression.value));
    case 'name':
      return atom(scope.names.get(expression.name)!.length ? EACH : scope.variableOf(expression.name));
    case 'index':
      return atom(scope.index);
    case 'call':
      return callCode(expression, scope);
  }
}
