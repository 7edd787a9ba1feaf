import { expect, test } from 'vitest';
import { compareTokens } from '../../../checker/compare/tokens.js';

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
  ['1', 'nan', { absoluteTolerance: 1 }, 'WA'],
])('the answer %j against %j with %j is %s', (answer, output, rules, verdict) => {
  expect(compareTokens(Buffer.from(answer), Buffer.from(output), rules).verdict).toBe(verdict);
});
