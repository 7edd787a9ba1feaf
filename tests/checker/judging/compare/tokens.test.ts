import { expect, test } from 'vitest';
import { compareTokens } from '../../../../checker/judging/compare/tokens.js';

test.each([
  ['1 2\n3\n', '1\r\n2  3', {}, 'AC'],
  ['1 2', '1', {}, 'WA'],
  ['1', '1 2', {}, 'WA'],
  ['1', '1.0', {}, 'WA'],
  ['Yes', 'YES', {}, 'WA'],
  ['Yes', 'YES', { ignoresCase: true }, 'AC'],
  ['é', 'É', { ignoresCase: true }, 'WA'],
  ['1', '1.05', { absoluteTolerance: 0.1 }, 'AC'],
  ['1000', '1001', { absoluteTolerance: 0.1 }, 'WA'],
  ['1000', '1.001e3', { relativeTolerance: 0.01 }, 'AC'],
  ['0', '.001', { relativeTolerance: 0.01 }, 'WA'],
  ['16', '0x10', { absoluteTolerance: 1 }, 'WA'],
  ['1000000000000000000', '1000000000000000001', { absoluteTolerance: 0, relativeTolerance: 0 }, 'WA'],
  ['1000000000000000000', '1e18', { absoluteTolerance: 0 }, 'AC'],
  ['-1000000000000000000', '-1000000000000000002', { absoluteTolerance: 1.5 }, 'WA'],
  ['1000000000000000063', '1000000000000000065', { absoluteTolerance: 2 }, 'AC'],
  ['1e18', '1000000000000000010', { relativeTolerance: 1e-17 }, 'AC'],
  ['1e18', '1000000000000000011', { relativeTolerance: 1e-17 }, 'WA'],
  ['1', '1.1', { absoluteTolerance: 0.1 }, 'AC'],
  ['0', '-0.0e999999999999', { absoluteTolerance: 0 }, 'AC'],
  ['0', '1e999999999999', { absoluteTolerance: 1 }, 'WA'],
  ['1', 'nan', { absoluteTolerance: 1 }, 'WA'],
])('the answer %j against %j with %j is %s', (answer, output, rules, verdict) => {
  expect(compareTokens(Buffer.from(answer), Buffer.from(output), rules).verdict).toBe(verdict);
});

test.each([
  ['1\n2\n3 4\n', '1\n2\n3 5\n', 'output line 3, token 2: expected "4", found "5"'],
  ['1 2 3', '\n1\n\n9 3', 'output line 4, token 1: expected "2", found "9"'],
  ['1 2', '1 3', 'output line 1, token 2: expected "2", found "3"'],
  ['1\n2\n', '1\n', 'the output ends too soon: the expected output continues with "2" on line 2'],
])('the answer %j against %j is told by line, and by place in that line', (answer, output, message) => {
  expect(compareTokens(Buffer.from(answer), Buffer.from(output)).message).toBe(message);
});
