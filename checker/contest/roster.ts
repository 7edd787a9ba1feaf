/** The names of a class, as a coach types them or saves them from a spreadsheet. */
import { Refusal } from '../refusal.js';
import { readSavedTable, type Row } from '../saved-table.js';

export const COACH = 'coach';
const MAX_STUDENTS = 500;
const MAX_NAME_LENGTH = 100;

const WHOLE_NAME = /^((full|student|pupil|participant|team)('?s)? ?)?names?$|^(student|pupil|participant|team)s?$/;
const FIRST_NAME = /^(first|given) ?names?$|^forenames?$/;
const LAST_NAME = /^(last|family) ?names?$|^surnames?$/;
const COMMENT = /^\s*#\s*\p{L}/u;
const LIST_MARK = /^(\d+[.)]\s*|[-*•]\s+)(?=\S)/;
/** A row's number, a date, a mark or an e-mail address. */
const NO_NAME = /^[\d\s.,:/)%+-]*$|^\S+@\S+\.\w+$/;

const tidy = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();

/** Names that differ only in case or spacing are one student. */
export const nameKey = (name: string): string => tidy(name).toLowerCase();

/** The columns that hold the name, if this row is a heading that tells them. */
function nameColumns({ cells }: Row): number[] | undefined {
  const columnOf = (heading: RegExp): number =>
    cells.findIndex((cell) => heading.test(nameKey(cell.replaceAll('_', ' ')).replace(/:$/, '')));
  const [whole, first, last] = [WHOLE_NAME, FIRST_NAME, LAST_NAME].map(columnOf) as [number, number, number];
  // "Name" beside "Surname" is a first name, and beside "First name" a last one.
  const columns = first < 0 ? [whole, last] : [first, last < 0 ? whole : last];
  const found = columns.filter((column) => column >= 0);
  return found.length > 0 ? found : undefined;
}

function namesIn(path: string): { name: string; line: number }[] {
  const { heading, rows, delimiter } = readSavedTable(path, (row) => nameColumns(row) !== undefined);
  if (heading && heading.cells.length > 1) {
    const columns = nameColumns(heading)!;
    return rows.map(({ cells, line }) => {
      const name = tidy(columns.map((column) => cells[column] ?? '').join(' '));
      if (name === '') throw new Refusal(`${path}, line ${line} has no name. Add the name, or remove the line`);
      return { name, line };
    });
  }
  return rows
    .filter(({ cells }) => !COMMENT.test(cells[0]!))
    .map(({ cells, line }) => {
      // A class may be known by numbers alone.
      const words = cells.some((cell) => !NO_NAME.test(cell))
        ? cells.filter((cell) => !NO_NAME.test(cell))
        : [cells[0]!];
      if (words.length > (rows.length === 1 && !heading ? 1 : 2))
        throw new Refusal(
          `${path}, line ${line} has ${words.length} columns, and it is not clear which is the name. Write one name on each line, or add a first line that calls one column "name"`,
        );
      return { name: tidy(words.join(delimiter === ',' ? ', ' : ' ')).replace(LIST_MARK, ''), line };
    });
}

/** In the order of the file. A line that says "coach" is left out, since the coach always gets a code. */
export function readStudents(path: string): string[] {
  const listed = namesIn(path).filter(({ name }) => nameKey(name) !== COACH);
  if (listed.length === 0) throw new Refusal(`${path} has no names. Write one student's name on each line`);
  if (listed.length > MAX_STUDENTS)
    throw new Refusal(
      `${path} has ${listed.length} names, and the limit is ${MAX_STUDENTS}. For a larger contest, export the problems to DOMjudge`,
    );
  const lines = new Map<string, number>();
  for (const { name, line } of listed) {
    if (name.length > MAX_NAME_LENGTH)
      throw new Refusal(`${path}, line ${line}: a name may have at most ${MAX_NAME_LENGTH} characters`);
    const earlier = lines.get(nameKey(name));
    if (earlier !== undefined)
      throw new Refusal(
        `${path} has "${name}" twice, on lines ${earlier} and ${line}. If these are two students, add something to one name`,
      );
    lines.set(nameKey(name), line);
  }
  return listed.map(({ name }) => name);
}
