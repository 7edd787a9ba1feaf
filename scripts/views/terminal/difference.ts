/** A failed test as a student needs to see it: the input, and the expected output against the solution's. */
import widthOf from 'string-width';
import { asBuffer } from '../../../checker/common/files.js';
import { counted } from '../../../problem/text.js';
import { printable } from './printable.js';
import { paint } from './style.js';

const SHORT = { lines: 15, inputBytes: 1000, lineBytes: 100 };
const LINES_AROUND = 2;
const LINE_FEED = 10;
const USUAL_TOLERANCE = 1e-4;
const TOKEN = /[^ \t-\r]+/g;

/** A range of bytes in a text. An empty range marks the end of the text. */
interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Difference {
  readonly inAnswer: Span;
  readonly inOutput: Span;
}

function* tokensOf(bytes: Buffer): Generator<Span & { line: number }, undefined> {
  let [line, end] = [1, 0];
  for (const { 0: token, index: start } of bytes.toString('latin1').matchAll(TOKEN)) {
    for (; end < start; end++) if (bytes[end] === LINE_FEED) line++;
    end += token.length;
    yield { start, end, line };
  }
}

/**
 * The tokens that a message of `compareTokens` speaks of. Any other message gives nothing.
 * The message decides, since only the comparison knows its tolerance and whether case matters.
 */
export function differenceIn(message: string, answer: Uint8Array, output: Uint8Array): Difference | undefined {
  const named = /^output line (\d+), token (\d+): expected /.exec(message);
  if (!named && !/^(the output ends too soon|output line \d+: the answer is complete)/.test(message)) return undefined;
  const [wanted, got] = [tokensOf(asBuffer(answer)), tokensOf(asBuffer(output))];
  let [inAnswer, inOutput] = [
    { start: 0, end: 0 },
    { start: 0, end: 0 },
  ];
  for (let placeInLine = 0; ;) {
    const [one, other] = [wanted.next().value, got.next().value];
    inAnswer = one ?? { start: inAnswer.end, end: inAnswer.end };
    inOutput = other ?? { start: inOutput.end, end: inOutput.end };
    if (!one || !other || (other.line === Number(named?.[1]) && ++placeInLine === Number(named![2])))
      return { inAnswer, inOutput };
  }
}

function countLines(bytes: Buffer): number {
  let count = bytes.length === 0 || bytes.at(-1) === LINE_FEED ? 0 : 1;
  for (let at = -1; (at = bytes.indexOf(LINE_FEED, at + 1)) >= 0;) count++;
  return count;
}

const shown = (bytes: Buffer): string => printable(bytes.toString().replace(/\r$/, '')).replaceAll('\t', ' ');

/** A long line is cut to the part around its mark. The second text goes under it. */
function lineView(line: Buffer, mark?: Span): [text: string, marker?: string] {
  const from = line.length > SHORT.lineBytes ? Math.max(0, (mark?.start ?? 0) - SHORT.lineBytes / 2) : 0;
  const to = from + SHORT.lineBytes;
  const [before, after] = [from > 0 ? '… ' : '', to < line.length ? ' …' : ''];
  const text = before + shown(line.subarray(from, to)) + after;
  if (!mark) return [text];
  const indent = ' '.repeat(widthOf(before + shown(line.subarray(from, mark.start))));
  const token = shown(line.subarray(mark.start, Math.min(mark.end, to)));
  return [text, indent + paint('red', token === '' ? ' ^ ends here' : '^'.repeat(widthOf(token)))];
}

/** Numbered lines. A short text is shown whole. A long one is cut to the lines around the mark, or to its start. */
function excerpt(title: string, text: Uint8Array, mark?: Span): string[] {
  const bytes = asBuffer(text);
  const total = countLines(bytes);
  if (total === 0) return [paint('bold', title), '  (nothing)'];
  const marked = mark && countLines(bytes.subarray(0, mark.start + 1));
  const [first, last] =
    marked && total > SHORT.lines
      ? [Math.max(1, marked - LINES_AROUND), Math.min(total, marked + LINES_AROUND)]
      : [1, Math.min(total, SHORT.lines)];
  const rows = [paint('bold', title) + (last - first + 1 < total ? ` (${counted(total, 'line')} in all)` : '')];
  const margin = (label: string | number): string => String(label).padStart(String(last).length);
  for (let number = 1, start = 0; number <= last; number++) {
    const found = bytes.indexOf(LINE_FEED, start);
    const end = found < 0 ? bytes.length : found;
    if (number >= first) {
      const own = mark && number === marked ? { start: mark.start - start, end: mark.end - start } : undefined;
      const [line, marker] = lineView(bytes.subarray(start, end), own);
      rows.push(`${own ? '>' : ' '} ${margin(number)} | ${line}`.trimEnd());
      if (marker) rows.push(`  ${margin('')} | ${marker}`);
    }
    start = end + 1;
  }
  return rows;
}

export function inputLines(input: Uint8Array): string[] {
  const count = countLines(asBuffer(input));
  if (input.length <= SHORT.inputBytes && count <= SHORT.lines) return excerpt('Input', input);
  return [`${paint('bold', 'Input')} (too long to show: ${counted(count, 'line')}, ${counted(input.length, 'byte')})`];
}

/** Two numbers that a statement with a tolerance would take as equal. */
export function areNearlyEqual(answer: Uint8Array, output: Uint8Array, { inAnswer, inOutput }: Difference): boolean {
  const tokens = [
    asBuffer(answer).toString('latin1', inAnswer.start, inAnswer.end),
    asBuffer(output).toString('latin1', inOutput.start, inOutput.end),
  ];
  const [wanted, got] = tokens.map((token) => (token === '' ? NaN : Number(token))) as [number, number];
  return tokens.join().includes('.') && Math.abs(wanted - got) <= USUAL_TOLERANCE * Math.max(1, Math.abs(wanted));
}

export function outputLines(answer: Uint8Array, output: Uint8Array, difference?: Difference): string[] {
  return [
    ...excerpt('Expected', answer, difference?.inAnswer),
    ...excerpt('Your output', output, difference?.inOutput),
  ];
}
