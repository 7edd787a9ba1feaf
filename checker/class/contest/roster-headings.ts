/** Which columns of a roster hold the names, by their titles. */
import type { Row } from '../saved-table.js';

const anyOf = (titles: string): RegExp => new RegExp(`^(${titles.trim().split(/\s+/).join('|')})$`);

// In English, and then in the other languages of Europe's olympiads. Titles are compared without accents or spaces.
const FIRST_NAME = anyOf(`
  (first|given)names? forenames? first vornamen? prenoms? prenume imie (krstne|krestni)?(j?meno) ime keresztnev utonev
  voornaam forna[mv]n etunimi eesnimi vardas vards имя імя име`);
const LAST_NAME = anyOf(`
  (last|family)names? surnames? last (nach|familien|zu)namen? nomdefamille numedefamilie nazwisko prijmeni priezvisko
  prezime priimek (vezetek|csalad)nev achternaam e[ft]terna[mv]n sukunimi perekonnanimi pavarde uzvards cognome apellidos?
  apelido sobrenome фамилия прізвище`);
const WHOLE_NAME = anyOf(`
  (full|(student|pupil|participant|contestant)s?)?names? nameof(the)?student (first)?nameand(sur|last)name
  noms? nome nombres? nume nev naam na[mv]n nimi imieinazwisko jmenoaprijmeni menoapriezvisko imeiprezime фио піб`);
/** These may also hold numbers, so they count only where no column is called a name. */
const PERSON = anyOf('(student|pupil|participant|contestant)s? schuler(in)?(nen)? eleves? uczen tanulo ученик');
const TEAM = anyOf('teams?(names?)?');

const titleKey = (cell: string): string =>
  cell
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|[\s_:.*'’-]/gu, '');

export interface Heading {
  readonly row: Row;
  /** The parts of a name, in order. */
  readonly columns: readonly number[];
  /** A second column has the same claim as one of those. */
  readonly rival?: number;
}

/** Undefined if no cell of the row is a title for names. */
export function asHeading(row: Row): Heading | undefined {
  const keys = row.cells.map(titleKey);
  const [first, last, whole, person, team] = [FIRST_NAME, LAST_NAME, WHOLE_NAME, PERSON, TEAM].map((title) =>
    keys.flatMap((key, column) => (title.test(key) ? [column] : [])),
  ) as [number[], number[], number[], number[], number[]];
  const hasAny = (list: readonly unknown[]): boolean => list.length > 0;
  // "Name" beside "Surname" is a first name, and beside "First name" a last one.
  const named = (hasAny(first) ? [first, hasAny(last) ? last : whole] : [whole, last]).filter(hasAny);
  const parts = hasAny(named) ? named : [person, team].filter(hasAny).slice(0, 1);
  if (parts.length === 0) return undefined;
  return { row, columns: parts.map(([column]) => column!), rival: parts.find(({ length }) => length > 1)?.[1] };
}
