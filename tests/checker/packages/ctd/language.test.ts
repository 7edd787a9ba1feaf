import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scriptAsPython } from '../../../../checker/packages/ctd/python.js';
import { testWith } from '../../../support/programs.js';

const withPython = testWith('python3');
const DRIVER = `
import json, sys
results = []
for source, inputs in json.load(sys.stdin):
    validator = {'__name__': 'validator'}
    exec(source, validator)
    results.append(['%d %s' % validator['check'](one.encode()) for one in inputs])
print(json.dumps(results))
`;

/** The exit code and the message for each input of each script, from one start of Python. */
function outcomes(cases: (readonly [script: string, inputs: string[]])[]) {
  const input = JSON.stringify(cases.map(([script, inputs]) => [scriptAsPython(script), inputs]));
  return JSON.parse(execFileSync('python3', ['-c', DRIVER], { input }).toString()) as string[][];
}

const LANGUAGE: [script: string, valid: string[], invalid: string[]][] = [
  ['', [''], ['\n']],
  [
    'INT(-5, 10) NEWLINE # "',
    ['-5\n', '0\n', '10\n'],
    ['-6\n', '11\n', '-0\n', '01\n', '+1\n', '1', '1\r\n', '1\n\n', ''],
  ],
  ['INT(10^5000, 10^5000 + 1)', [`1${'0'.repeat(4999)}1`], [`1${'0'.repeat(4999)}2`, '9'.repeat(1e6)]],
  [
    'FLOAT(-1, 0.3)',
    ['0.3', '-1', '-0', '30e-2', '1E-400'],
    ['0.30000000000000000001', '.1', '0.', '00.1', '0e', '0e01'],
  ],
  ['FLOAT(0, 9, x, FIXED) STRING("e1") FLOAT(0, 9, y, SCIENTIFIC)', ['1.5e12e0'], ['1.5e12']],
  ['FLOATP(0, 99, 1, 2)', ['1.5', '10.25', '1.5e1'], ['1', '1.255', '0.5e1', '10.5e0', '1e1']],
  ['FLOAT(0, 1, x) ASSERT(x + 0.2 == 0.3 && x / 3 * 3 == x && -x^2 == -0.01 && 1 - x > x)', ['0.1'], ['0.11']],
  ['ASSERT(-7 / 2 == -3 && 7 / -2 == -3 && -7 % 2 == -1 && 7 % -2 == 1 && 7 / 2.0 == 3.5)', [''], []],
  ['ASSERT(2^3^2 == 64 && -2^2 == -4 && 9 - (3 - 1) - 1 == 6 && 1 + 2 * 3 == 7 && 010 == 8)', [''], []],
  ['INT(0, 9, a) ASSERT(a == 1 || a == 2 && a > 1)', ['2'], ['1']],
  ['INT(0, 9, a) ASSERT(!a > 1 && a < 5)', ['1', '5'], ['3']],
  [
    String.raw`STRING("\101\t\"\\\q\
é") ASSERT(STRLEN("é") == 2)`,
    ['A\t"\\\\qé'],
    ['A'],
  ],
  ['REGEX("[a-z]+", s) SPACE STRING(s) ASSERT(s < "b" && s != "")', ['ab ab'], ['ab ac', 'b b']],
  ['REGEX("1|10|[]x[:upper:]-]{2}") REGEX("$")', ['1', '10', ']-', 'xQ'], ['100', 'x', 'xq']],
  [String.raw`REGEX("^a.\.[^\n]*")`, ['a\n.b'], ['a\nxb', 'ab.\n']],
  ['REGEX("(a|aa)*(a*)*b")', ['aab'], ['a'.repeat(5000)]],
  ['INT(0, 9, n) REPI(i, n, SPACE) INT(i, i) END ASSERT(i == n)', ['0'], ['1']],
  ['REPI(i, 3, SPACE) INT(i, 9) END ASSERT(i == 3) REP(0) SPACE END', ['0 1 2'], ['0 1 1', '0 1 2 ']],
  ['WHILEI(i, !ISEOF, STRING(",")) INT(1, 9) END ASSERT(i <= 2)', ['', '1,2'], ['1,2,3', '1,']],
  ['SET(s = "ab") WHILE(MATCH(s)) IF(MATCH("a")) STRING("a1") ELSE STRING("b2") END END', ['a1b2'], ['a2', 'c']],
  ['REPI(i, 2, SPACE) INT(0, 9, x[i]) SPACE INT(0, 9, y[i]) END ASSERT(UNIQUE(x, y))', ['1 2 1 3'], ['1 2 1 2']],
  ['SET(x[0] = 1, y[1] = 2) ASSERT(!UNIQUE(x, y))', [''], []],
  ['SET(a[1, 2] = 5, a[2, 1] = 6, a[1, 2] = 7, a = "") INT(0, 9, v) ASSERT(INARRAY(v, a))', ['6', '7'], ['5', '0']],
  ['SET(a[0] = 1) UNSET(a) INT(0, 9, a[1]) ASSERT(UNIQUE(a) && !INARRAY(1.0, a))', ['2'], ['1']],
  ['INT(0, 9, at) SET(data = at, if = data) SPACE INT(if, if) EOF', ['1 1'], ['1 2']],
];

withPython('each form of the language takes what it should, and nothing else', () => {
  const found = outcomes(LANGUAGE.map(([script, valid, invalid]) => [script, [...valid, ...invalid]]));
  for (const [place, [script, valid, invalid]] of LANGUAGE.entries())
    expect(
      found[place]!.map((outcome) => parseInt(outcome)),
      script,
    ).toEqual([...valid.map(() => 42), ...invalid.map(() => 43)]);
});

withPython('an invalid input is told with its place, what was expected, and the command', () => {
  const script = 'INT(1, 9, n) NEWLINE\nREP(n, SPACE)\n  INT(1, n)\nEND ASSERT(n != 1)';
  expect(outcomes([[script, ['2\n1 3', '2\n1\t2', '2\n1 2\n', '1\n1']]])[0]).toEqual([
    '43 line 2, column 3: expected an integer from 1 to 2, found "3" (script line 3: INT(1, n))',
    '43 line 2, column 2: expected a space, found a tab (script line 2: SPACE)',
    '43 line 2, column 4: expected the end of the input, found a line break (script line 4: the end of the script)',
    '43 line 2, column 2: an assertion does not hold (script line 4: ASSERT(n != 1))',
  ]);
});

withPython('a fault that shows only in a run is blamed on the script, with its place', () => {
  const tooLong = 'a number would have more than the limit of 2,000,000 digits';
  const faults = {
    'INT(1, m)': 'm has no value',
    'INT(1, a[2, 3])': 'a[2,3] has no value',
    'ASSERT(UNIQUE(a))': 'a has no value',
    'INT(1, 1e9)': 'expected an integer, found a float',
    'SET(a = 1 / 0)': 'it divides by 0',
    'SET(a = "x" * 2)': 'a string cannot be used in arithmetic',
    'ASSERT(1 == "1")': 'a string cannot be compared with a number',
    'SET(a = 2^-1)': 'an exponent must be from 0 to 2^64 - 1, found -1',
    'INT(1, 9^(9^(9^9)))': tooLong,
    'INT(1, 9^387420489)': tooLong,
    'SET(a = 0.5^(10^12))': tooLong,
    'SET(a = 1e999999999 + 1)': tooLong,
    'SET(a = 1 / 1e-999999999)': tooLong,
    'SET(a = 2^-(10^40000))': 'an exponent must be from 0 to 2^64 - 1, found about -10^40000',
    'STRING(5)': 'expected a string, found a number',
    'REGEX("(a")': 'the pattern is faulty: a ( is not closed',
    'REGEX("\\d")':
      'the pattern is faulty: a \\ must be followed by a symbol, not a letter or digit. For \\d, write [0-9]',
  };
  expect(outcomes(Object.keys(faults).map((command) => [`SPACE\n  ${command}`, [' 5']])).flat()).toEqual(
    Object.entries(faults).map(([command, why]) => `2 line 2, column 3 of the script: in ${command}, ${why}`),
  );
});

test.each([
  ['SPACE\r\nint(1, 2)', 'line 2, column 1: expected a command, such as INT or SPACE, found "int"'],
  ['INT(1, {{most}})', 'line 1, column 8: problem.yaml has no constant for {{most}}'],
  ['INT(1, 2, N)', 'line 1, column 11: expected a name in lower case, found "N"'],
  ['STRING("a)', 'line 1, column 8: this string is not closed'],
  ['STRING("\\400")', 'line 1, column 8: \\400 is not a byte'],
  ['SPACE REP(2) SPACE', 'line 1, column 7: REP(2) has no END'],
  ['SPACE END', 'line 1, column 7: this END has no REP, WHILE or IF to close'],
  ['IF(ISEOF) ELSE ELSE END', 'line 1, column 16: this ELSE does not belong to an IF'],
  [`${'REP(1) '.repeat(19)}SPACE${' END'.repeat(19)}`, 'at most 18 loops'],
  [`SET(a = ${'('.repeat(5000)}1${')'.repeat(5000)})`, 'nested too deeply'],
])('a mistake in a script is named (%#)', (script, message) => expect(() => scriptAsPython(script)).toThrow(message));

withPython('a pattern takes its longest match', () => {
  const { pattern } = fc.letrec<{ pattern: string; part: string }>((tie) => ({
    pattern: fc.array(tie('part'), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('')),
    part: fc
      .tuple(
        fc.oneof(
          { maxDepth: 2 },
          fc.constantFrom('a', 'b', '[ab]', '[^a]'),
          fc.tuple(tie('pattern'), tie('pattern')).map((choices) => `(${choices.join('|')})`),
        ),
        fc.constantFrom('', '', '*', '+', '?', '{2}', '{1,2}'),
      )
      .map((pieces) => pieces.join('')),
  }));
  const texts = fc.sample(fc.stringMatching(/^[ab]{0,5}$/), { seed: 1, numRuns: 12 });
  const patterns = fc.sample(pattern, { seed: 1, numRuns: 25 });
  const found = outcomes(patterns.map((one) => [`REGEX("${one}") STRING("!")`, texts]));
  for (const [place, one] of patterns.entries()) {
    // The column of the refusal tells how much the pattern took.
    const longest = (text: string) =>
      [5, 4, 3, 2, 1, 0].find((length) => length <= text.length && new RegExp(`^${one}$`).test(text.slice(0, length)));
    const taken = found[place]!.map((outcome) =>
      outcome.includes('STRING') ? Number(/column (\d+)/.exec(outcome)![1]) - 1 : undefined,
    );
    expect(taken, one).toEqual(texts.map(longest));
  }
});
