/** The rows are a square matrix, and each value equals its mirror image across the diagonal, or is minus that image. */
import { counted } from '../../text.js';
import { add, clamp, modulo, subtract, type Int } from '../integers.js';
import type { FreeRange, RowsRule, Rule } from '../rule.js';

interface Mirror {
  readonly takes: RowsRule['takes'];
  readonly imageOf: (value: Int, range: FreeRange) => Int;
  /** The same in Python. */
  readonly python: string;
}

/** Such values are remainders, as in a matrix modulo a prime. */
const hasNoSign = ({ low }: FreeRange): boolean => low >= 0;

const mirrored = (keyword: string, { takes, imageOf, python }: Mirror): RowsRule => ({
  takes,
  isRare: true,
  fault({ numbers: rows, ranges: [range] }) {
    const uneven = rows.findIndex(({ length }) => length !== rows.length);
    if (uneven >= 0)
      return {
        at: uneven,
        reason: `the matrix must be square, but it has ${counted(rows.length, 'row')}, and this row has ${counted(rows[uneven]!.length, 'value')}`,
      };
    for (const [at, row] of rows.entries())
      for (let inner = 0; inner <= at; inner++)
        if (row[inner] !== imageOf(rows[inner]![at]!, range!))
          return {
            at,
            inner,
            reason: `the matrix must be ${keyword}, but this value does not fit the one in row ${inner + 1}, column ${at + 1}`,
          };
    return undefined;
  },
  repair(rows, [range]) {
    if (rows.some(({ length }) => length !== rows.length)) return false;
    for (const [at, row] of rows.entries()) {
      // In a range such as -5..9, only some values have an image.
      for (let inner = at; takes !== 'matrix' && inner < row.length; inner++)
        row[inner] = imageOf(clamp(imageOf(row[inner]!, range!), range!.low, range!.high), range!);
      for (let inner = 0; inner < at; inner++) row[inner] = imageOf(rows[inner]![at]!, range!);
      if (row[at] !== imageOf(row[at]!, range!)) row[at] = 0;
    }
    return true;
  },
  // Each value below the diagonal could have been any of those that the matrix has.
  evidence: ({ numbers: rows }) =>
    ((rows.length * (rows.length - 1)) / 2) * Math.log2(new Set(rows.flatMap((row) => Array.from(row))).size || 1),
  python: `
for at, row in enumerate(numbers):
    if len(row) != len(numbers):
        return at, 'the matrix must be square, but this row has %d values' % len(row)
for at, (row, column) in enumerate(zip(numbers, zip(*numbers))):
    if list(row) != [${python} for value in column]:
        return at, 'the matrix must be ${keyword}, but this row does not fit column %d' % (at + 1)`,
});

export const symmetric: Rule = {
  keyword: 'symmetric',
  examples: [
    'n:1..1000\nrepeat n symmetric { a[n]:0..1 }',
    'n:1..1000\nrepeat n symmetric {\n row:[01]{n}\n require row[index] == "0"\n}',
  ],
  rows: mirrored('symmetric', { takes: 'matrix', imageOf: (value) => value, python: 'value' }),
};

export const antisymmetric: Rule = {
  keyword: 'antisymmetric',
  examples: ['n:1..1000\nrepeat n antisymmetric { a[n]:-1..1 }'],
  rows: mirrored('antisymmetric', {
    takes: 'signed matrix',
    imageOf: (value, range) => (hasNoSign(range) ? modulo(subtract(0, value), add(range.high, 1)) : subtract(0, value)),
    python: '-value % (high + 1) if low >= 0 else -value',
  }),
};
