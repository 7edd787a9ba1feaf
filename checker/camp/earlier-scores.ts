/** Reads the scoreboard.csv of another day, as `camp` or `serve` wrote it or as a spreadsheet saved it. */
import { parse, type InfoRecord, type Options } from 'csv-parse/sync';
import { abridge } from '../../problem/text.js';
import { asText } from '../build/source-text.js';
import { MIB, readLimited } from '../files.js';
import { Refusal } from '../refusal.js';

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const MAX_BYTES = 16 * MIB;
const DELIMITERS = [',', ';', '\t'];
const SAVE_AGAIN = 'Save it as "CSV UTF-8"';
/** How .xlsx, .ods and .xls files start. */
const WORKBOOK = /^(PK\x03\x04|\xd0\xcf\x11\xe0)/; // eslint-disable-line no-control-regex
/** The apostrophe that keeps a name such as =1+1 from being a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@\t\r＝＋－＠])/;
const SUMMARY = /^(grand )?(total|totals|sum|average|mean|median):?$/i;

const columnOf = ({ cells }: Row, title: string): number => cells.findIndex((cell) => cell.toLowerCase() === title);
const isHeader = (row: Row): boolean => columnOf(row, 'name') >= 0 && columnOf(row, 'score') >= 0;

function rowsOf(path: string, text: string, delimiter: string, more: Options = {}): Row[] {
  try {
    const options = { delimiter, info: true, relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
    const records = parse(text, { ...options, ...more, record_delimiter: ['\r\n', '\n', '\r'] }) as unknown as {
      record: string[];
      info: InfoRecord;
    }[];
    return records.map(({ record, info }) => ({ line: info.lines, cells: record.map((cell) => cell.trim()) }));
  } catch (error) {
    throw new Refusal(`cannot read ${path} as CSV: ${(error as Error).message}`);
  }
}

/** Under a wrong delimiter, the quotes of a file may not pair up. */
function hasHeader(text: string, delimiter: string): boolean {
  return rowsOf('', text, delimiter, { skip_records_with_error: true }).some(isHeader);
}

function scoreIn(cell: string, delimiter: string, place: string): number {
  // Between commas, a point is what the judge itself writes before decimals.
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(cell) && (delimiter !== ',' || cell.includes(',')))
    throw new Refusal(
      `${place} is "${cell}", which could be thousands or decimals. Write it as ${cell.replace(/\D/, '')} or as ${cell}0`,
    );
  if (!/^[+-]?\d+([.,]\d+)?(e[+-]?\d{1,2})?$/i.test(cell))
    throw new Refusal(
      `${place} is ${cell === '' ? 'empty' : `"${abridge(cell, 40)}"`}. Write a number, such as 70 or 0`,
    );
  return Number(cell.replace(',', '.'));
}

/** Each student's score, from the columns `name` and `score`. Throws a `Refusal` that names the line at fault. */
export function readScores(path: string): Map<string, number> {
  const bytes = readLimited(path, MAX_BYTES);
  if (WORKBOOK.test(bytes.toString('latin1', 0, 4))) throw new Refusal(`${path} is a workbook. ${SAVE_AGAIN}`);
  const text = asText(bytes);
  const delimiter = DELIMITERS.find((one) => hasHeader(text, one)) ?? ',';
  const rows = rowsOf(path, text, delimiter);
  const header = rows.find(isHeader);
  if (!header)
    throw new Refusal(`${path} has no row with the column titles "name" and "score", as a scoreboard.csv has`);

  const scores = new Map<string, number>();
  for (const row of rows.filter((row) => row.line > header.line && !isHeader(row))) {
    const cell = (title: string): string => row.cells[columnOf(header, title)] ?? '';
    const name = cell('name').replace(FORMULA_GUARD, '').normalize('NFC');
    const place = `${path}, line ${row.line}`;
    const isRanked = /^\d/.test(cell('rank'));
    // An empty row, a remark, or a sum under the table.
    if (!isRanked && (name === '' || SUMMARY.test(name))) continue;
    if (name === '') throw new Refusal(`${place}: the name is empty. Write it in, or delete the row`);
    if (name.includes('\ufffd')) throw new Refusal(`${place}: the name "${name}" is not UTF-8 text. ${SAVE_AGAIN}`);
    if (scores.has(name)) throw new Refusal(`${place}: ${name} has a second row. Keep only one`);
    scores.set(name, scoreIn(cell('score'), delimiter, `${place}: the score of ${name}`));
  }
  return scores;
}
