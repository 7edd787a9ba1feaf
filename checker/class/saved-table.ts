/** A table that a person has typed, or saved from a spreadsheet. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { MIB, readLimited } from '../common/files.js';
import { Refusal } from '../common/refusal.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface SavedTable {
  readonly heading?: Row;
  /** Those below the heading that are not empty, and do not repeat it. */
  readonly rows: readonly Row[];
  readonly delimiter: string;
}

/** Of those that fit equally well, the first counts: a name often has a comma in it. */
const DELIMITERS = ['\t', ';', ','];
const MAX_TABLE_BYTES = MIB;
const SAVE_AGAIN = 'Save it as "CSV UTF-8"';
/** How .xlsx, .ods and .xls files start. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;
/** What `tableText` puts before a cell that a spreadsheet would take for a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@\t\r＝＋－＠])/;

function rowsOf(text: string, delimiter: string, skipsErrors: boolean): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    trim: delimiter !== '\t',
    skip_records_with_error: skipsErrors,
    on_record(record, { lines }) {
      const cells = record.map((cell) => cell.trim().replace(FORMULA_GUARD, ''));
      if (cells.some(Boolean)) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

/** The one that gives a heading of several columns, or else splits the most rows. Under a wrong one, quotes may not pair up. */
function delimiterOf(text: string, isHeading: (row: Row) => boolean): string {
  const fits = DELIMITERS.map((delimiter) => {
    const split = rowsOf(text, delimiter, true).filter(({ cells }) => cells.length > 1);
    return split.some(isHeading) ? Infinity : split.length;
  });
  return DELIMITERS[fits.indexOf(Math.max(...fits))]!;
}

/** Every row that is not empty. `isHeading` helps to tell the delimiter. */
export function readRows(path: string, isHeading: (row: Row) => boolean): { rows: Row[]; delimiter: string } {
  const bytes = readLimited(path, MAX_TABLE_BYTES);
  if (WORKBOOK.test(bytes.toString('hex', 0, 4)))
    throw new Refusal(`${path} is a workbook, not a CSV file. ${SAVE_AGAIN}`);
  // Excel's "sep=;" line is not a row.
  const text = legacyHookDecode(bytes).replace(/^sep=.(?=[\r\n])/, '');
  const unreadable = text.split(/\r\n?|\n/).findIndex((line) => /[\0\ufffd]/.test(line));
  if (unreadable >= 0) throw new Refusal(`${path}, line ${unreadable + 1} is not UTF-8 text. ${SAVE_AGAIN}`);
  try {
    const delimiter = delimiterOf(text, isHeading);
    // A list that was copied from a chat may still have the fence of its code block.
    return { rows: rowsOf(text, delimiter, false).filter(({ cells }) => !cells[0]!.startsWith('```')), delimiter };
  } catch (error) {
    throw new Refusal(`cannot read ${path} as CSV: ${(error as Error).message}`);
  }
}

/** The rows of each sheet of an .xlsx file that has any. */
export async function readSheets(path: string): Promise<{ title: string; rows: Row[] }[]> {
  const bytes = readLimited(path, MAX_TABLE_BYTES);
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(bytes).catch(() => {
    throw new Refusal(`cannot read ${path}: it is damaged, has a password, or is no .xlsx workbook. ${SAVE_AGAIN}`);
  });
  const textOf = (cell: unknown): string =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String((cell as string | number | null) ?? '');
  return sheets
    .map(({ sheet, data }) => ({
      title: sheet,
      rows: data
        .map((row, at) => ({ line: at + 1, cells: row.map(textOf) }))
        .filter(({ cells }) => cells.some(Boolean)),
    }))
    .filter(({ rows }) => rows.length > 0);
}

/** A long table repeats its heading on each page. */
export const rowsBelow = (heading: Row, rows: readonly Row[]): Row[] =>
  rows.filter(({ line, cells }) => line > heading.line && cells.join() !== heading.cells.join());

/** Throws a `Refusal` that names the cause if the file is not such a table. */
export function readSavedTable(path: string, isHeading: (row: Row) => boolean): SavedTable {
  const { rows, delimiter } = readRows(path, isHeading);
  const heading = rows.find(isHeading);
  return { heading, rows: heading ? rowsBelow(heading, rows) : rows, delimiter };
}

/** What a row under a table is called when it adds up the others. */
export const isSummary = (cell: string): boolean =>
  /^((grand |sub)?totals?|sum|count|average|mean|median|gesamt|summe)\b[\s:=]*(\d.*|students|participants)?$/i.test(
    cell,
  );

/** Where the heading has this title, in any case, or -1. */
export const columnOf = ({ cells }: Row, title: string): number =>
  cells.findIndex((cell) => cell.toLowerCase() === title);

/** As CSV. A cell such as =1+1 is kept from being a formula. Excel needs the BOM to read UTF-8. */
export function tableText(rows: unknown[][], bom = true): string {
  return stringify(rows, { bom, escape_formulas: true });
}
