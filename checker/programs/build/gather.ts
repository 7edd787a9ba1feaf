import { basename, join } from 'node:path';
import { isFolder, listFiles, MIB, readLimited, tooLarge } from '../../common/files.js';
import { filledFor } from '../sources/constants.js';
import type { Language } from '../languages/language.js';
import { languageByName } from '../languages/languages.js';
import type { OwnTools } from '../languages/own-tools.js';
import { CompileError, type Program, type SourceFile, type Sources } from '../program.js';
import { SCRIPTED } from '../languages/scripted.js';
import { asOwnBytes, asText, readSource, savedBytesOf } from '../sources/source-text.js';
import type { CodeFile } from '../sources/tree.js';

const MAX_TREE_BYTES = 256 * MIB;
const HEADER = /\.(h|hh|hpp|hxx)$/i;
/** Within a build: the files that the program may open as it runs. */
const DATA_FOLDER = '.data';

const isText = (path: string): boolean => HEADER.test(path) || languageByName(path) !== undefined;

function asCompiled(path: string, saved: Uint8Array): SourceFile {
  const form = HEADER.test(path) ? asOwnBytes : (languageByName(path)?.sourceForm ?? asText);
  return { path, content: form(saved) };
}

function filesIn(program: Program, folder: string): SourceFile[] {
  let bytes = 0;
  return listFiles(folder).map((path) => {
    const saved = isText(path) ? readSource(join(folder, path)) : readLimited(join(folder, path), MAX_TREE_BYTES);
    bytes += saved.length;
    if (bytes > MAX_TREE_BYTES) throw tooLarge(folder, MAX_TREE_BYTES);
    const content = filledFor(program, join(folder, path), saved);
    return isText(path) ? asCompiled(path, content) : { path, content };
  });
}

/** Reads all that a build needs, of one file or of several. */
export async function gather(program: Program, language: Language, tools: OwnTools): Promise<Sources> {
  const { name, path, included, entry, isConfined, isHelper } = program;
  const isOneFile = !isFolder(path);
  if (isOneFile && included === undefined) return language.gather(program, tools);

  const fileName = basename(path) + (languageByName(path) === language ? '' : (language.extensions[0] ?? ''));
  const own = isOneFile ? [asCompiled(fileName, savedBytesOf(program))] : filesIn(program, path);
  const joined = included === undefined ? [] : filesIn(program, included);
  const all = [...own, ...joined];
  const files = [...new Map(all.map((file) => [file.path, file])).values()];
  if (language === SCRIPTED) return language.gatherTree({ name, files, code: [], starts: [] }, tools);

  const ids = language.id === 'cpp' ? ['cpp', 'c'] : [language.id];
  const code = files
    .filter((file) => ids.includes(languageByName(file.path)?.id ?? ''))
    .map((file): CodeFile => ({ ...file, content: Buffer.from(file.content).toString() }));
  if (code.length === 0 && language.extensions.length > 0) throw new CompileError(`it has no ${language.name} file`);
  const drivers = joined.filter((file) => file.path === language.driver);
  const starts = code.filter((file) => (drivers.length > 0 ? drivers : own).some((one) => one.path === file.path));
  const sources = await language.gatherTree({ name, files, code, starts, entry, isConfined, isHelper }, tools);
  const data = files.filter((file) => !isText(file.path));
  return {
    ...sources,
    files: [...sources.files, ...data.map((file) => ({ ...file, path: join(DATA_FOLDER, file.path) }))],
  };
}

export function dataFolderOf({ files }: Sources, folder: string): string | undefined {
  return files.some(({ path }) => path.startsWith(`${DATA_FOLDER}/`)) ? join(folder, DATA_FOLDER) : undefined;
}
