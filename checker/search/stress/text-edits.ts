/**
 * Guesses at smaller inputs of an unknown format. Most are wrong, and the validator throws those out.
 * Each edit is a function, so that passing over it costs nothing.
 */
import { blocksOf, smallerNumbers } from '../../../problem/shrinking.js';

export type TokenLines = readonly (readonly string[])[];
export type TextEdit = () => TokenLines;

interface TokenPlace {
  readonly line: number;
  readonly token: number;
}

const MAX_HEADER_TOKENS = 5;
const MAX_COUNTS_TRIED = 3;

export function parseText(text: string): TokenLines {
  return text
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => line.split(/[ \t\r]+/).filter(Boolean));
}

export function printText(text: TokenLines): string {
  return text.map((line) => `${line.join(' ')}\n`).join('');
}

const withToken = (text: TokenLines, { line, token }: TokenPlace, value: string): TokenLines =>
  text.with(line, text[line]!.with(token, value));
const countAt = (text: TokenLines, { line, token }: TokenPlace): number =>
  /^\d{1,9}$/.test(text[line]![token]!) ? Number(text[line]![token]) : NaN;
const lowered = (text: TokenLines, count: TokenPlace | undefined, by: number): TokenLines =>
  count ? withToken(text, count, String(countAt(text, count) - by)) : text;

/** Numbers that may say how much follows: the first of a line, and those on a short line that is unlike the one above. */
function countPlaces(text: TokenLines): TokenPlace[] {
  return text.flatMap((tokens, line) => {
    const isHeader =
      tokens.length <= MAX_HEADER_TOKENS && (tokens.length === 1 || tokens.length !== text[line - 1]?.length);
    const places = tokens.slice(0, isHeader ? undefined : 1).map((_, token) => ({ line, token }));
    return places.filter(
      (place) => countAt(text, place) > 0 && (isHeader || countAt(text, place) === tokens.length - 1),
    );
  });
}

/** A count of n is followed, at once or at the end of the file, by n or n - 1 items of equally many lines. */
function* countedLines(text: TokenLines): Generator<TextEdit> {
  for (const place of countPlaces(text)) {
    const count = countAt(text, place);
    const below = text.length - place.line - 1;
    for (const [items, height] of [
      [count, below / count],
      [count, 1],
      [count - 1, 1],
    ] as const) {
      if (!Number.isInteger(height) || height === 0 || items * height > below) continue;
      for (const first of new Set([place.line + 1, text.length - items * height])) {
        for (const [start, end] of blocksOf(items)) {
          yield () => lowered(text, place, end - start).toSpliced(first + start * height, (end - start) * height);
        }
      }
    }
  }
}

/** The file starts with a number of cases that differ in length: drop the first or the last, wherever it may end. */
function* unevenCases(text: TokenLines): Generator<TextEdit> {
  const place = { line: 0, token: 0 };
  if (text[0]?.length !== 1 || !(countAt(text, place) > 1)) return;
  for (let height = 1; height < text.length - 1; height++) {
    yield () => lowered(text, place, 1).toSpliced(1, height);
    yield () => lowered(text, place, 1).slice(0, -height);
    yield () => withToken(text, place, '1').slice(0, 1 + height);
  }
}

function* uncountedLines(text: TokenLines): Generator<TextEdit> {
  for (const [start, end] of blocksOf(text.length)) yield () => text.toSpliced(start, end - start);
}

/** How a line is seen as a row of items: its tokens, its tokens after a count, or the characters of its last token. */
interface RowView {
  width(tokens: readonly string[]): number;
  cut(tokens: readonly string[], start: number, end: number): string[];
}

const ROW_VIEWS: readonly RowView[] = [
  { width: (tokens) => tokens.length, cut: (tokens, start, end) => tokens.toSpliced(start, end - start) },
  {
    width: (tokens) => (Number(tokens[0]) === tokens.length - 1 ? tokens.length - 1 : 0),
    cut: (tokens, start, end) => tokens.toSpliced(start + 1, end - start),
  },
  {
    width: (tokens) =>
      tokens.length <= 2 && !/^-?\d{1,9}$/.test(tokens.at(-1) ?? '') ? (tokens.at(-1)?.length ?? 0) : 0,
    cut: (tokens, start, end) => tokens.with(-1, tokens.at(-1)!.slice(0, start) + tokens.at(-1)!.slice(end)),
  },
];

/** Neighbours that must go together, such as two brackets, may lie across the edge of a block. */
function* cutsOf(width: number): Generator<[start: number, end: number]> {
  yield* blocksOf(width);
  for (let start = 0; start + 2 <= width; start++) yield [start, start + 2];
}

/** Cuts items from a row, or the same columns from a run of equal rows (parallel arrays, a grid), and lowers their count. */
function* rowItems(text: TokenLines): Generator<TextEdit> {
  const places = countPlaces(text);
  for (const view of ROW_VIEWS) {
    for (const [line, tokens] of text.entries()) {
      const width = view.width(tokens);
      if (width < 2) continue;
      const counts = places
        .filter((place) => place.line <= line && countAt(text, place) === width)
        .slice(-MAX_COUNTS_TRIED);
      let height = 1;
      const isTop = view.width(text[line - 1] ?? []) !== width || counts.some((place) => place.line === line - 1);
      while (isTop && view.width(text[line + height] ?? []) === width) height++;

      for (const [start, end] of cutsOf(width)) {
        const cutRows = (base: TokenLines, rows: number): TokenLines =>
          base.map((row, at) => (at >= line && at < line + rows ? view.cut(row, start, end) : row));
        for (const count of [...counts.toReversed(), undefined]) {
          const base = (): TokenLines => lowered(text, count, end - start);
          for (const rows of new Set([height, 1])) yield () => cutRows(base(), rows);
          if (count && height === width) yield () => cutRows(base(), height).toSpliced(line + start, end - start);
        }
      }
    }
  }
}

function* lowerNumbers(text: TokenLines): Generator<TextEdit> {
  for (const [line, tokens] of text.entries()) {
    for (const [token, word] of tokens.entries()) {
      const [, whole, fraction = ''] = /^(-?\d{1,40})(\.\d+)?$/.exec(word) ?? [];
      if (whole === undefined) continue;
      if (/[1-9]/.test(fraction)) yield () => withToken(text, { line, token }, whole + fraction.replace(/\d/g, '0'));
      for (const smaller of smallerNumbers(BigInt(whole)))
        yield () => withToken(text, { line, token }, smaller + fraction);
    }
  }
}

/** Every edit makes the text shorter or a number smaller, so applying them ends. */
export const EDIT_KINDS: readonly ((text: TokenLines) => Iterable<TextEdit>)[] = [
  countedLines,
  rowItems,
  unevenCases,
  uncountedLines,
  lowerNumbers,
];
