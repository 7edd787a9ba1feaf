import { Reader } from '../../problem/reader.js';
import { quote } from '../../problem/text.js';
import { asBuffer } from '../files.js';
import type { Check } from '../package.js';

export interface TokenRules {
  readonly ignoresCase?: boolean;
  /** With either tolerance, a token of the answer that is a number is compared as one, and meeting either is enough. */
  readonly absoluteTolerance?: number;
  readonly relativeTolerance?: number;
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/;

const lowerAscii = (token: string): string => token.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

function matches(
  got: string,
  wanted: string,
  { ignoresCase, absoluteTolerance, relativeTolerance }: TokenRules,
): boolean {
  if (got === wanted) return true;
  if ((absoluteTolerance ?? relativeTolerance) === undefined || !NUMBER.test(wanted)) {
    return ignoresCase === true && lowerAscii(got) === lowerAscii(wanted);
  }
  const allowed = Math.max(absoluteTolerance ?? 0, (relativeTolerance ?? 0) * Math.abs(Number(wanted)));
  return NUMBER.test(got) && Math.abs(Number(got) - Number(wanted)) <= allowed;
}

/** Compares bytes, split at ASCII white space, whatever lines they are on. */
export function compareTokens(answer: Uint8Array, output: Uint8Array, rules: TokenRules = {}): Check {
  if (Buffer.compare(answer, output) === 0) return { verdict: 'AC' };
  const expected = new Reader(asBuffer(answer).toString('latin1'), 'output');
  const actual = new Reader(asBuffer(output).toString('latin1'), 'output');
  const wrong = (message: string): Check => ({ verdict: 'WA', message });
  for (let count = 1; !expected.atEnd(); count++) {
    const wanted = expected.word('a token');
    if (actual.atEnd()) return wrong(`the output ends where token ${count}, ${quote(wanted)}, is expected`);
    const got = actual.word('a token');
    if (!matches(got, wanted, rules))
      return wrong(`output line ${actual.line}, token ${count}: expected ${quote(wanted)}, found ${quote(got)}`);
  }
  return actual.atEnd()
    ? { verdict: 'AC' }
    : wrong(`output line ${actual.upcomingLine}: the answer is complete, but ${quote(actual.peek())} follows`);
}
