/** Python's keywords, and the names that the written function itself uses. */
const TAKEN = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global if import in is
  lambda nonlocal not or pass raise return try while with yield
  abs all enumerate len read subtask each place least greatest length_of is_prime quotient remainder ratio power Values`.split(
    /\s+/,
  ),
);
const NUMBERED = /^(index|choice|edges)\d*$/;

/** Gives each name of a shape its Python variable: the name itself, wherever Python allows that. */
export function variableNamer(): (name: string) => string {
  const renamed = new Map<string, string>();
  return (name) => {
    if (/^[A-Za-z](\w*[A-Za-z0-9])?$/.test(name) && !TAKEN.has(name) && !NUMBERED.test(name)) return name;
    // No name that is kept ends with an underscore.
    if (!renamed.has(name)) renamed.set(name, `${name.replace(/[^A-Za-z]/g, '') || 'value'}_${renamed.size + 1}_`);
    return renamed.get(name)!;
  };
}
