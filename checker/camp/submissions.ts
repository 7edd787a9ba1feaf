import { lstatSync, readdirSync } from 'node:fs';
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
  readonly reason: string;
}

export interface Roster {
  readonly students: string[];
  readonly submissions: Submission[];
  readonly unmatched: Unmatched[];
}

/** "Node_Kayles" and "nodekayles" both mean node-kayles. */
const spelling = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.') && name !== '__MACOSX')
      .sort(naturalOrder);
  } catch (error) {
    throw new Refusal(`cannot read the folder ${folder}: ${causeOf(error)}`);
  }
}

/** Finds FOLDER/STUDENT/PROBLEM.EXT, and lists all else. `ignored` is where the results go. */
export function readRoster(folder: string, problemIds: readonly string[], ignored: string): Roster {
  const roster: Roster = { students: [], submissions: [], unmatched: [] };
  for (const student of namesIn(folder)) {
    if (isInside(resolve(folder, student), resolve(ignored))) continue;
    if (!isFolder(join(folder, student))) {
      roster.unmatched.push({ path: student, reason: "it is in no student's folder" });
      continue;
    }
    roster.students.push(student);
    for (const file of namesIn(join(folder, student))) {
      const path = join(folder, student, file);
      const problem = problemIds.find((id) => spelling(id) === spelling(parse(file).name));
      const skip = (reason: string): number => roster.unmatched.push({ path: `${student}/${file}`, student, reason });
      // A link could name another student's file.
      if (!lstatSync(path).isFile()) skip('it is a folder or a link');
      else if (problem === undefined) skip("its name is no problem's");
      else if (!languageByName(file)) skip('its extension is that of no supported language');
      else roster.submissions.push({ student, problem, path, file });
    }
  }
  return roster;
}
