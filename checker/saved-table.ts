/** A table that a person has typed, or saved from a spreadsheet. */
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { MIB, readLimited } from './files.js';
import { Refusal } from './refusal.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Of those that give equally many rows a second column, the first counts: a name often has a comma in it. */
const DELIMITERS = ['\t', ';', ','];
/** What `tableText` puts before a cell that a spreadsheet would take for a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@＝＋－＠])/;

function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    on_record(record, { lines }) {
      const cells = record.map((cell) => cell.trim().replace(FORMULA_GUARD, ''));
      if (cells.some(Boolean)) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

/** Without its empty rows. Throws a `Refusal` that names the cause if the file is not such a table. */
export function readSavedTable(path: string): { rows: Row[]; delimiter: string } {
  // Excel's "sep=;" line is not a row.
  const text = legacyHookDecode(readLimited(path, MIB)).replace(/^sep=.(?=[\r\n])/, '');
  if (text.includes('\0')) throw new Refusal(`${path} is not plain text. In the spreadsheet, save it as "CSV UTF-8"`);
  const unreadable = text.split(/\r\n?|\n/).findIndex((line) => line.includes('\ufffd'));
  if (unreadable >= 0)
    throw new Refusal(`${path}, line ${unreadable + 1} is not in UTF-8. Save the file as UTF-8, or as "CSV UTF-8"`);
  try {
    const tables = DELIMITERS.map((delimiter) => ({ rows: rowsOf(text, delimiter), delimiter }));
    const splitRows = (rows: readonly Row[]): number => rows.filter(({ cells }) => cells.length > 1).length;
    return tables.sort((one, other) => splitRows(other.rows) - splitRows(one.rows))[0]!;
  } catch (error) {
    throw new Refusal(`cannot read ${path}: ${(error as Error).message}`);
  }
}

/** As CSV. A cell such as =1+1 is kept from being a formula. Excel needs the BOM to read UTF-8. */
export function tableText(rows: readonly (readonly (string | number | undefined)[])[], bom = true): string {
  return stringify([...rows], { bom, escape_formulas: true });
}
