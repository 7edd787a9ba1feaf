/** Finds what a package has for people to read: statements, editorials and samples. */
import { statSync } from 'node:fs';
import { posix } from 'node:path';
import { isInside, naturalOrder, readLimited } from '../../common/files.js';
import { DOMJUDGE_STATEMENTS, MAX_FILE_BYTES, type PackageFolder } from './folder.js';

export const STATEMENT_FOLDERS = ['statement', 'problem_statement'];
/** Those that can be shown anywhere come first. */
const KINDS = ['md', 'tex', 'txt', 'html', 'pdf'] as const;
const MAX_SHOWN_CHARACTERS = 16 * 1024;

export interface TextFile {
  /** Its path in the package. */
  readonly name: string;
  readonly language: string;
  readonly kind: (typeof KINDS)[number];
}

export interface ShownSample {
  readonly input?: string;
  readonly output?: string;
  /** Lines that start with < or >. It is shown in place of the other two. */
  readonly interaction?: string;
}

/** Whether it is a plain file that is inside the package, after following all links. */
export function isOwnFile(folder: PackageFolder, name: string): boolean {
  const real = folder.realPath(name);
  return real !== undefined && isInside(folder.realPath('')!, real) && statSync(real).isFile();
}

const namePattern = (stem: string): RegExp => new RegExp(`^${stem}(?:\\.([a-zA-Z-]+))?\\.(${KINDS.join('|')})$`);

function textFiles(folder: PackageFolder, stem: string, names: readonly string[]): TextFile[] {
  const pattern = namePattern(stem);
  const found = names.flatMap((name) => {
    const [, language = 'en', kind] = pattern.exec(posix.basename(name)) ?? [];
    return kind !== undefined && isOwnFile(folder, name) ? [{ name, language, kind: kind as TextFile['kind'] }] : [];
  });
  const rank = ({ language, kind }: TextFile): number =>
    (/^en\b/.test(language) ? 0 : KINDS.length) + KINDS.indexOf(kind);
  return found.sort((one, other) => rank(one) - rank(other));
}

const statementPlaces = (folder: PackageFolder): string[] => [
  ...STATEMENT_FOLDERS.flatMap((name) => folder.entries(name)),
  ...DOMJUDGE_STATEMENTS.filter((name) => folder.has(name)),
];

/** English ones first. */
export const statementsOf = (folder: PackageFolder): TextFile[] =>
  textFiles(folder, 'problem', statementPlaces(folder));

/** A sentence, for a package in which `statementsOf` finds nothing. */
export function whyNoStatement(folder: PackageFolder): string {
  const link = statementPlaces(folder).find((name) => namePattern('problem').test(posix.basename(name)));
  if (folder.original) return 'There is no statement in a form that can be shown.';
  return link === undefined
    ? 'There is no statement. Write one in statement/problem.en.md or statement/problem.en.tex.'
    : `There is no statement: ${link} does not lead to a file inside the package. If it is a link, put a copy in its place.`;
}

export const editorialsOf = (folder: PackageFolder): TextFile[] =>
  textFiles(
    folder,
    'solution',
    ['solution', ...STATEMENT_FOLDERS].flatMap((name) => folder.entries(name)),
  );

export function samplesOf(folder: PackageFolder): ShownSample[] {
  const stems = folder
    .files('data/sample')
    .flatMap((name) => /^(.*)\.(in|in\.statement|interaction)$/.exec(name)?.[1] ?? []);
  return [...new Set(stems)].sort(naturalOrder).map((stem) => {
    const first = (...endings: string[]): string | undefined => {
      const name = endings.map((ending) => `${stem}.${ending}`).find((one) => isOwnFile(folder, one));
      if (name === undefined) return undefined;
      const text = new TextDecoder().decode(readLimited(folder.path(name), MAX_FILE_BYTES)).replace(/\r\n?/g, '\n');
      return text.length > MAX_SHOWN_CHARACTERS
        ? `${text.slice(0, MAX_SHOWN_CHARACTERS)}\n… (the rest is in ${name})`
        : text;
    };
    return {
      input: first('in.statement', 'in'),
      output: first('ans.statement', 'out', 'ans'),
      interaction: first('interaction'),
    };
  });
}
