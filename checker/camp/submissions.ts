import { isUtf8 } from 'node:buffer';
import { closeSync, lstatSync, openSync, readdirSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { languageByName } from '../build/languages.js';
import { isFolder, isInside, naturalOrder } from '../files.js';
import { causeOf, Refusal } from '../refusal.js';

export interface Submission {
  readonly student: string;
  readonly problem: string;
  readonly path: string;
  /** Its name in the student's folder. */
  readonly file: string;
}

export interface Unmatched {
  /** From the camp's folder. */
  readonly path: string;
  readonly student?: string;
  /** A sentence, without its full stop. */
  readonly reason: string;
}

export interface Roster {
  readonly students: string[];
  readonly submissions: Submission[];
  readonly unmatched: Unmatched[];
}

interface Entry {
  /** Bytes that are not UTF-8 are shown as \xNN. */
  readonly name: string;
  readonly isUtf8: boolean;
}

const NOT_UTF8 = 'Its name is not UTF-8 text, so please rename it';

/** "Node_Kayles" and "nodekayles" both mean node-kayles. */
const spelling = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

const escaped = (bytes: Buffer): string =>
  bytes.toString('latin1').replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);

function entriesOf(folder: string): Entry[] {
  return readdirSync(folder, 'buffer')
    .map((bytes) => ({ name: isUtf8(bytes) ? bytes.toString() : escaped(bytes), isUtf8: isUtf8(bytes) }))
    .filter(({ name }) => !name.startsWith('.') && name !== '__MACOSX')
    .sort((one, other) => naturalOrder(one.name, other.name));
}

/** The problem that a student's file solves, or why it cannot be judged. */
function identify(
  folder: string,
  entry: Entry,
  problemIds: readonly string[],
): { problem: string } | { reason: string } {
  if (!entry.isUtf8) return { reason: NOT_UTF8 };
  const path = join(folder, entry.name);
  const problem = problemIds.find((id) => spelling(id) === spelling(parse(entry.name).name));
  try {
    // A link could name another student's file.
    if (!lstatSync(path).isFile()) return { reason: 'It is a folder or a link, and only plain files are judged' };
    if (problem === undefined) {
      const known = problemIds.length > 0 ? ` (${problemIds.join(', ')})` : '';
      return { reason: `Its name does not match any problem${known}` };
    }
    if (!languageByName(entry.name))
      return { reason: 'Its name does not end in the extension of a supported language, such as .cpp or .py' };
    closeSync(openSync(path, 'r'));
    return { problem };
  } catch (error) {
    return { reason: `It cannot be read: ${causeOf(error)}` };
  }
}

function addStudent(roster: Roster, classFolder: string, folderName: string, problemIds: readonly string[]): void {
  // macOS writes an accent as a character of its own, and other systems join it to its letter.
  const student = folderName.normalize('NFC');
  if (!roster.students.includes(student)) roster.students.push(student);
  const folder = join(classFolder, folderName);
  let entries: Entry[] = [];
  try {
    entries = entriesOf(folder);
  } catch (error) {
    roster.unmatched.push({ path: folderName, student, reason: `This folder cannot be read: ${causeOf(error)}` });
  }
  for (const entry of entries) {
    const file = entry.name;
    const found = identify(folder, entry, problemIds);
    if ('reason' in found) roster.unmatched.push({ path: `${folderName}/${file}`, student, ...found });
    else roster.submissions.push({ student, ...found, path: join(folder, file), file });
  }
}

/** Finds FOLDER/STUDENT/PROBLEM.EXT, and lists all else. `ignored` is where the results go. */
export function readRoster(folder: string, problemIds: readonly string[], ignored: string): Roster {
  let entries: Entry[];
  try {
    entries = entriesOf(folder);
  } catch (error) {
    throw new Refusal(`cannot read the folder ${folder}: ${causeOf(error)}`);
  }
  const roster: Roster = { students: [], submissions: [], unmatched: [] };
  for (const { name, isUtf8 } of entries) {
    if (isInside(resolve(folder, name), resolve(ignored))) continue;
    if (!isUtf8) roster.unmatched.push({ path: name, reason: NOT_UTF8 });
    else if (isFolder(join(folder, name))) addStudent(roster, folder, name, problemIds);
    else roster.unmatched.push({ path: name, reason: "It is not inside a student's folder" });
  }
  return roster;
}
