/** What to tell a coach whose folder is not laid out as `camp` reads it. */
import { join } from 'node:path';
import { listInWords } from '../../../problem/text.js';
import { languageByName } from '../../programs/languages/languages.js';
import { isSortingName, type FileNames } from './file-names.js';
import type { ClassFiles, Unmatched } from './submissions.js';

const LAYOUT = 'Give each student a folder, as in ada/nim.cpp';

const ADVICE: Readonly<Record<Unmatched['cause'], string>> = {
  'letter-without-order':
    'The files are named by letters. List the problems in order, as in --problems nim sticks, which makes A nim and B sticks',
  'unknown-name':
    'The names of the files match no problem. Rename them, as in ada/nim.cpp, or give the right ids or paths with --problems',
  'unclear-name': 'The names of the files fit more than one problem. Rename each after the problem that it solves',
  'other-problem': 'The files are for other problems than those in --problems. Correct that list, or leave it out',
  'not-source': 'The files are not source code. Collect the files that end in .cpp, .py and the like',
  archive: "The files are archives. Unpack each student's archive into a folder with the student's name",
  'no-student': `The files are not in student folders. ${LAYOUT}. If this is one student's folder, name the folder above it`,
  unreadable: 'The files cannot be read. Put plain copies in their place, with names and permissions that work here',
};

/** The likely cause, and what to do. Requires: the roster has no submissions. */
export function whyNothingIsJudged(folder: string, { students, unmatched }: ClassFiles, names: FileNames): string {
  if (unmatched.length === 0)
    return students.length === 0
      ? `${folder} has no student folders. ${LAYOUT}`
      : `The student folders in ${folder} are empty. Put the solutions into them, as in ada/nim.cpp`;
  if (students.length > 0 && students.every((student) => names.isProblemFolder(student)))
    return `The folders in ${folder} seem to be named after problems, not students. ${LAYOUT}`;
  // Notes and test files may outnumber the solutions.
  const likely = unmatched.filter(({ path, cause }) => languageByName(path) !== undefined || cause === 'archive');
  const causes = (likely.length > 0 ? likely : unmatched).map(({ cause }) =>
    likely.length === 0 && cause !== 'no-student' && cause !== 'unreadable' ? 'not-source' : cause,
  );
  const countOf = (cause: Unmatched['cause']): number => causes.filter((one) => one === cause).length;
  const [commonest] = [...new Set(causes)].sort((one, other) => countOf(other) - countOf(one));
  return `${students.length === 0 ? `${folder} has no student folders. ` : ''}${ADVICE[commonest!]}`;
}

/** A class within one more folder, as unzipping leaves it, would look like one student who has everyone's solutions. */
export function classesTakenForStudents(
  folder: string,
  { students, submissions }: ClassFiles,
  names: FileNames,
): string[] {
  return students.flatMap((student) => {
    const own = submissions.filter((one) => one.student === student).map(({ file }) => file.split('/').slice(0, -1));
    if (own.length === 0) return [];
    const split = own[0]!.findIndex((part, depth) => own.some((folders) => folders[depth] !== part));
    if (split < 0 || own.some((folders) => folders.length <= split)) return [];
    const inner = [...new Set(own.map((folders) => folders[split]!))].filter(
      (name) => !isSortingName(name) && !names.isProblemFolder(name),
    );
    if (inner.length < 2) return [];
    const place = join(folder, student, ...own[0]!.slice(0, split));
    return `${student} counts as one student, but has solutions in the folders ${listInWords(inner, 4)}. If those are students, run camp on ${place}`;
  });
}
