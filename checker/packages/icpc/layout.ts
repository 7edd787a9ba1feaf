/** Remarks on files that are in a place where no judge reads them, and on links that the format forbids. */
import { basename } from 'node:path';
import { listInWords } from '../../../problem/text.js';
import { languageByName } from '../../programs/languages/languages.js';
import { isInside } from '../../common/files.js';
import { JUDGED_PARTS, type PackageFolder } from './folder.js';
import { INCLUDE_FOLDERS, programsIn } from './programs.js';
import { RULES_FILE } from './submission-rules.js';

/** The format says that a judge does not run these, or runs them only to draw pictures. */
const FOR_PEOPLE = /^((problem_)?statement|solution|attachments|generators|(in|out)put_visualizer|problem_slide)$/;
const UNREAD = new Map([
  ['graders', 'custom graders are not supported'],
  ['submissions.json', "DOMjudge's languages and entry points for submissions are not supported"],
]);

const YAML = /\.ya?ml$/i;
/** With source code, what a link may lead to outside. Any other file may be private, and would reach a solution or an export. */
const SHARED_BETWEEN_PACKAGES =
  /\.(in|ans|out|interaction|desc|hint|h|hh|hpp|hxx|inc|ctd|viva|sh)$|\/(build|run|(testdata|test_group|submissions)\.yaml)$/;
const VALIDATOR_FOLDERS = JUDGED_PARTS.filter((name) => /^(in|out)put_.*validators?$/.test(name));

function whyUnread(folder: PackageFolder, name: string): string | undefined {
  if (folder.hasFolder(name)) return 'the format has no folder of that name';
  if (YAML.test(name)) return 'the format has no such file at the top of a package';
  return languageByName(name) && 'a program must be in a folder, such as output_validator or submissions/accepted';
}

/** Files and folders that are nearly where the format looks for them. */
function noteNearMisses(folder: PackageFolder): void {
  for (const name of folder.entries('submissions').filter((one) => YAML.test(one) && one !== RULES_FILE))
    folder.notes.add(`${name} is not read: the rules for submissions must be in ${RULES_FILE}.`);
  for (const name of VALIDATOR_FOLDERS.filter((one) => folder.has(one) && programsIn(folder, one).length === 0))
    folder.notes.add(`${name} is not used: ${folder.hasFolder(name) ? 'it holds no program' : 'it must be a folder'}.`);
  for (const name of folder.entries('include')) {
    if (!folder.hasFolder(name))
      folder.notes.add(`${name} is not read: it must be in include/default or in the folder of a language.`);
    else if (!INCLUDE_FOLDERS.includes(basename(name)))
      folder.notes.add(
        `${name} is not read: its name is not the code of a supported language, such as cpp or python3.`,
      );
  }
}

export function checkLayout(folder: PackageFolder): void {
  for (const name of folder.entries('').filter((one) => !JUDGED_PARTS.includes(one) && !FOR_PEOPLE.test(one))) {
    const why = UNREAD.get(name) ?? whyUnread(folder, name);
    if (why !== undefined) folder.notes.add(`${name} is not read: ${why}.`);
  }
  noteNearMisses(folder);
  if (folder.hasFolder('static_validator')) folder.obstacles.add('static validators are not supported');

  const root = folder.realPath('')!;
  const outside: string[] = [];
  for (const name of JUDGED_PARTS.flatMap((part) => folder.files(part))) {
    const real = folder.realPath(name);
    if (real === undefined && folder.has(name)) folder.obstacles.add(`${name} is a link to nothing`);
    if (real === undefined || isInside(root, real)) continue;
    if (!languageByName(real) && !SHARED_BETWEEN_PACKAGES.test(real))
      throw folder.fault(
        name,
        `a link, leads out of the package to ${real}. If that file belongs to the problem, put a copy in its place`,
      );
    outside.push(name);
  }
  if (outside.length > 0)
    folder.notes.add(
      `Links lead out of the package to ${listInWords(outside, 3)}. Grundy follows them, but the format forbids them.`,
    );
}
