/** A shape's formulas and conditions as Python expressions, over the functions of runtime.py. */
import { resolve } from '../../../../problem/shape/formulas/resolve.js';
import { isConstant, type Typed } from '../../../../problem/shape/formulas/typed.js';
import { isMany, sourceOf, type Field, type Formula } from '../../../../problem/shape/layout.js';
import type { Call, Expression } from '../../../../problem/shape/spec.js';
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

export interface Place {
  readonly variableOf: (field: Field) => string;
  /** What `index` stands for here. */
  readonly index: string;
}

type Scope = Place & { readonly names: ReadonlyMap<string, Field> };

/** The variables that hold each value of a list in turn and the one before it, where a condition names the list as if it were one value. */
export const [EACH, BEFORE] = ['each', 'before'];

export const previousOf = (field: Field): string => (isMany(field) ? BEFORE : `read.kept[${sourceOf(field).previous}]`);

const resolved = (expression: Expression, { names }: Pick<Scope, 'names'>): Typed =>
  resolve(expression, { names, hasIndex: true, registers: [] });

/** Requires: the formula stands in a shape. */
export const typedOf = ({ written }: Formula<unknown>): Typed => resolved(written!.expression, written!);

/** A bound that the shape leaves out has no limit. */
export const textOf = ({ written }: Formula<unknown>, place: Place): string =>
  written ? codeOf(written.expression, { ...place, names: written.names }).text : "float('inf')";

function isPositiveConstant(expression: Expression, scope: Scope): boolean {
  const formula = resolved(expression, scope);
  return isConstant(formula) && Number(formula.evaluate([])) > 0;
}

function callCode(expression: Call, scope: Scope): Code {
  const { operator, args } = expression;
  const [first, second] = args as [Expression, Expression];
  const code = (arg: Expression): Code => codeOf(arg, scope);
  const field = first.kind === 'name' ? scope.names.get(first.name)! : undefined;
  const list = field ? scope.variableOf(field) : '';
  switch (operator) {
    case 'element':
      return called('element', atom(field!.column?.of.length ? `${list}.rows` : list), ...args.slice(1).map(code));
    case 'total': {
      const { places } = resolved(expression, scope);
      return atom(places > 0 ? `round(${list}.total, ${places})` : `${list}.total`);
    }
    case 'count':
      return called(
        `${isMany(field!) ? list : `Values([${list}])`}.${field!.item.kind === 'word' ? 'times_in_words' : 'times'}`,
        code(second),
      );
    case 'previous':
      return atom(previousOf(field!));
    case 'gcd':
      return called('gcd_of', ...args.map(code));
    case 'min':
    case 'max': {
      const name = operator === 'min' ? 'least' : 'greatest';
      return args.length === 1 ? atom(`${list}.${name}`) : called(name, ...args.map(code));
    }
    case 'abs':
      return called('abs', code(first));
    case 'len': {
      const count = resolved(expression, scope).linear?.field;
      if (count?.implicit) return atom(scope.variableOf(count));
      return called(
        first.kind === 'call' ? 'length_of' : 'len',
        field && resolved(first, scope).type === 'number' ? atom(list) : code(first),
      );
    }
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
function codeOf(expression: Expression, scope: Scope): Code {
  switch (expression.kind) {
    case 'number': {
      const { value } = expression;
      return atom(typeof value === 'bigint' ? pythonInteger(value) : String(value));
    }
    case 'text':
      return atom(pythonString(expression.value));
    case 'name': {
      const field = scope.names.get(expression.name)!;
      return atom(isMany(field) ? EACH : scope.variableOf(field));
    }
    case 'rule':
      throw new Error('a rule is given to its field, and is no part of a formula');
    case 'index':
      return atom(scope.index);
    case 'call':
      return callCode(expression, scope);
  }
}
