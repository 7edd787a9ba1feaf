/** Turns a package's files and folders into programs, or says why one cannot be run here. */
import { existsSync, realpathSync } from 'node:fs';
import { dirname, extname, parse, resolve } from 'node:path';
import { listInWords } from '../../../problem/text.js';
import { languageOf, LANGUAGES, languagesAmong } from '../../programs/languages/languages.js';
import { isOutputs, OUTPUTS } from '../../programs/languages/outputs.js';
import type { Program } from '../../programs/program.js';
import { SCRIPTED, SCRIPTS } from '../../programs/languages/scripted.js';
import { isFolder, isInside, listFiles, readStart } from '../../common/files.js';
import { Refusal } from '../../common/refusal.js';
import type { Runner } from '../../programs/runner.js';
import { CODES } from '../description/names.js';
import { isFormatName, NAME_RULE, type PackageFolder } from './folder.js';
import { looksLikePython2, missingInterpreter, saysPython } from './interpreters.js';
import type { Metadata } from './metadata.js';
import { withPython } from './python.js';
import { whyStray } from './strays.js';

const OTHER_FORMATS: Readonly<Record<string, string>> = { '.ctd': 'Checktestdata', '.viva': 'VIVA' };
const MAX_SHEBANG_BYTES = 256;
const NO_PROGRAM = /\.(h|hh|hpp|hxx|md|txt|ya?ml|pyc)$|\/(README|__pycache__)$/i;

export interface Unusable {
  readonly name: string;
  readonly why: string;
}

export function programsIn(folder: PackageFolder, path: string): string[] {
  const names = folder.entries(path).filter((name) => !NO_PROGRAM.test(name));
  // That folder is itself one program, which may need files of any kind.
  if (path === 'output_validator') return names;
  return names.filter((name) => {
    const why = whyStray(folder, name, names);
    if (why !== undefined) folder.notes.add(`${name} is left out: ${why}.`);
    return why === undefined;
  });
}

export const INPUT_VALIDATOR_FOLDERS = ['input_validators', 'input_format_validators'];
export const inputValidatorsIn = (folder: PackageFolder): string[] =>
  INPUT_VALIDATOR_FOLDERS.flatMap((path) => programsIn(folder, path));

const startOf = (folder: PackageFolder, script: string): string =>
  new TextDecoder().decode(readStart(folder.path(script), MAX_SHEBANG_BYTES));

function withoutInterpreter(folder: PackageFolder, scripts: readonly string[]): string | undefined {
  const missing = scripts.map((script) => missingInterpreter(startOf(folder, script))).find(Boolean);
  return missing && `${missing} is not installed`;
}

/** In the legacy version a .py file may be of either Python, and many do not say which. */
function inPython2(folder: PackageFolder, { isLegacy }: Metadata, name: string): string | undefined {
  const sources = folder
    .files(name)
    .filter((file) => extname(file) === '.py')
    .map((file) => folder.text(file)!);
  const starts = folder.hasFolder(name) ? sources : [startOf(folder, name)];
  if (starts.some((start) => saysPython(2, start))) return 'Python 2 is not supported';
  const mayBePython2 = isLegacy && !sources.some((source) => saysPython(3, source));
  return mayBePython2 && sources.some(looksLikePython2) ? 'it looks like Python 2, which is not supported' : undefined;
}

/** A program is built from its whole folder. */
function noteForbiddenNames(folder: PackageFolder, name: string): void {
  for (const file of folder
    .files(name)
    .filter((one) => !one.split('/').slice(name.split('/').length).every(isFormatName)))
    folder.notes.add(`${file} is kept as a part of its program. Other judges may leave it out: ${NAME_RULE}.`);
}

const constantsIn = ({ constants }: Metadata, ...folders: string[]): Pick<Program, 'constants'> =>
  constants.size === 0 ? {} : { constants: { values: constants, folders } };

/** The constants are filled into every file of the package that the program uses, such as a header beside it. */
const ownProgram = (folder: PackageFolder, metadata: Metadata, name: string, language: string): Program => ({
  name,
  path: folder.path(name),
  language,
  ...constantsIn(metadata, folder.path('')),
});

/** `code` is the language that the package states for it. */
export function programAt(folder: PackageFolder, metadata: Metadata, name: string, code?: string): Program | Unusable {
  if (folder.realPath(name) === undefined) return { name, why: 'it is a link to nothing' };
  noteForbiddenNames(folder, name);
  const path = folder.path(name);
  if (code !== undefined) {
    const language = Object.keys(CODES).find((id) => CODES[id]!.includes(code));
    return language
      ? ownProgram(folder, metadata, name, language)
      : { name, why: `the language ${code} is not supported` };
  }
  let language: string;
  try {
    language = languageOf({ name, path }).id;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const mixed = languagesAmong(folder.files(name)).map((one) => one.name);
    if (mixed.length > 1)
      return { name, why: `it mixes ${mixed.join(' and ')}, and a program must be in one language` };
    const endings = [...new Set(folder.files(name).map((file) => extname(file)))].filter(Boolean);
    const kinds = endings.map((ending) => (OTHER_FORMATS[ending] ? `${OTHER_FORMATS[ending]}, ${ending}` : ending));
    return { name, why: `its language (${kinds.join(' and ') || 'unknown'}) is not supported` };
  }
  const why = inPython2(folder, metadata, name) ?? withoutInterpreter(folder, language === 'executable' ? [name] : []);
  return why === undefined ? ownProgram(folder, metadata, name, language) : { name, why };
}

export async function validatorAt(
  runner: Runner,
  folder: PackageFolder,
  metadata: Metadata,
  name: string,
): Promise<Program | Unusable> {
  const scripts = SCRIPTS.map((script) => `${name}/${script}`).filter(
    (path) => folder.has(path) && !folder.hasFolder(path),
  );
  if (scripts.length > 0) {
    noteForbiddenNames(folder, name);
    const why = withoutInterpreter(folder, scripts);
    return why === undefined ? ownProgram(folder, metadata, name, SCRIPTED.id) : { name, why };
  }
  const program = programAt(folder, metadata, name);
  const needs = 'why' in program ? undefined : await runner.lacks(program);
  return needs === undefined ? program : { name, why: `${needs} is not installed` };
}

export const INCLUDE_FOLDERS = ['default', ...Object.values(CODES).flat()];

/** The names under which a grader may import a solution. */
const moduleNamesIn = (folder: PackageFolder): string[] => [
  ...[folder.id, 'solution'],
  ...folder.files('attachments').map((file) => parse(file).name),
];

/** A submission as the package runs it: with the files of include/ for its language, and by the package's conventions. */
export function withIncluded(folder: PackageFolder, given: Program): Program {
  const { files, compilerFlags, needsGrader } = folder.conventions;
  const program = { ...given, files, compilerFlags };
  if (!folder.hasFolder('include') || isOutputs(program)) return program;
  const folderFor = (id: string): string | undefined =>
    [...(CODES[id] ?? []), 'default']
      .map((code) => `include/${code}`)
      .find((name) => folder.hasFolder(name) && folder.files(name).length > 0);
  const language = languageOf(program);
  const included = folderFor(language.id);
  if (included !== undefined)
    return { ...program, included: folder.path(included), moduleNames: moduleNamesIn(folder) };
  if (!needsGrader) return program;
  const others = listInWords(LANGUAGES.filter(({ id }) => folderFor(id)).map(({ name }) => name));
  return { ...program, misfit: `this task has no grader for ${language.name}, only for ${others}` };
}

/** In an output-only task, whatever holds no source code is taken for outputs. */
export function holdsOutputs({ isOutputOnly }: Metadata, path: string): boolean {
  return isOutputOnly && languagesAmong(isFolder(path) ? listFiles(path) : [path]).length === 0;
}

/** A solution that the user names. Only include/ gets the constants, unless it is one of the package's own submissions. */
export function asSubmission(folder: PackageFolder, metadata: Metadata, program: Program): Program {
  if (program.language === undefined && holdsOutputs(metadata, program.path))
    return { ...program, language: OUTPUTS.id };
  const [submissions, path] = [folder.realPath('submissions'), resolve(program.path)];
  const isOwn =
    submissions !== undefined && existsSync(path) && isInside(submissions, realpathSync.native(dirname(path)));
  const folders = isOwn ? [folder.path(''), dirname(path)] : [folder.path('include')];
  return withIncluded(folder, withPython(folder, { ...program, ...constantsIn(metadata, ...folders) }));
}

/** Does the work at most once, and not before it is asked for. */
export function lazily<Value>(work: () => Promise<Value>): () => Promise<Value> {
  let started: Promise<Value> | undefined;
  return () => (started ??= work());
}
