import type { Field } from '../../../../problem/shape/layout.js';
import { pythonString } from '../../../common/python-source.js';

/** Python's keywords, and the names that the written function itself uses. */
const TAKEN = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global if import in is
  lambda nonlocal not or pass raise return try while with yield
  abs all enumerate float len round read each before place element least greatest length_of gcd_of is_prime quotient remainder ratio
  power Values NO_NUMBER`.split(/\s+/),
);
const NUMBERED = /^(index|choice|edges|rows)\d*$/;

/** Gives each field of a shape its Python variable: its own name, wherever Python allows that. */
export function variableNamer(): (field: Field) => string {
  const renamed = new Map<string, string>();
  return (field) => {
    const { name, register, isVariable, column } = field;
    // The reader keeps it, since a choice of `either` that does not fit must leave it as it was.
    if (isVariable) return `read.kept[${pythonString(name!)}]`;
    // No name that is kept starts or ends with an underscore.
    if (name === undefined || column) return `_${column ? 'all' : 'count'}_${register}`;
    if (/^[A-Za-z](\w*[A-Za-z0-9])?$/.test(name) && !TAKEN.has(name) && !NUMBERED.test(name)) return name;
    if (!renamed.has(name)) renamed.set(name, `${name.replace(/[^A-Za-z]/g, '') || 'value'}_${renamed.size + 1}_`);
    return renamed.get(name)!;
  };
}
