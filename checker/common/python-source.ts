/** Pieces of Python source, for the programs that the judge writes. Someone else's text becomes a literal or a comment, never code. */

export type Lines = readonly string[];

/** Python refuses to compile a longer decimal literal, or a function with more loops inside each other. */
const MOST_DIGITS = 4000;
export const MOST_NESTED_LOOPS = 18;

const hexOf = (character: string, digits: number): string =>
  character.codePointAt(0)!.toString(16).padStart(digits, '0');

function escaped(character: string): string {
  if (character === '\\' || character === "'") return `\\${character}`;
  if (character <= '\xff') return `\\x${hexOf(character, 2)}`;
  return `\\U${hexOf(character, 8)}`;
}

/** In ASCII. A second brace is escaped too, since a package's tools would take `{{name}}` for a constant. */
export const pythonString = (text: string): string => `'${text.replace(/[^ -~]|[\\']|(?<=\{)\{/gu, escaped)}'`;

export function pythonInteger(value: number | bigint): string {
  const digits = BigInt(value).toString();
  return digits.length <= MOST_DIGITS ? digits : BigInt(value).toString(16).replace(/^-?/, '$&0x');
}

export const pythonComment = (line: string): string => `# ${line.replace(/[\p{Cc}\p{Cs}]/gu, ' ')}`.trimEnd();

export const pythonTuple = (items: readonly string[]): string =>
  `(${items.join(', ')}${items.length === 1 ? ',' : ''})`;

export const indented = (lines: Lines): string[] => (lines.length > 0 ? lines : ['pass']).map((line) => `    ${line}`);

/** An expression, and how tightly its outermost operator binds. */
export interface Code {
  readonly text: string;
  readonly binds: number;
}

export const BINDS = { or: 1, and: 2, not: 3, comparison: 4, sum: 5, product: 6, sign: 7, power: 8, atom: 9 } as const;

export const atom = (text: string): Code => ({ text, binds: BINDS.atom });
export const called = (name: string, ...args: Code[]): Code =>
  atom(`${name}(${args.map(({ text }) => text).join(', ')})`);

/** Brackets only where they are needed: Python takes few levels of them, and so does a reader. */
export const operand = ({ text, binds }: Code, atLeast: number): string => (binds >= atLeast ? text : `(${text})`);

export function infix(left: Code, operator: string, right: Code, binds: number): Code {
  // Python would read `a < b == c` as a chain.
  const first = operand(left, binds === BINDS.comparison ? binds + 1 : binds);
  return { text: `${first} ${operator} ${operand(right, binds + 1)}`, binds };
}

export const prefixed = (operator: string, code: Code, binds: number): Code => ({
  text: `${operator}${operand(code, binds)}`,
  binds,
});
