/**
 * include/, as the graders in sol/. CMS compiles one file for each language, sol/grader.EXT, before the solution, which it names after
 * the task. It adds only the .h files of sol/. For a task with a manager, the file is sol/stub.EXT.
 */
import { posix } from 'node:path';
import { listInWords } from '../../../../problem/text.js';
import { javaSources } from '../../../programs/languages/java.js';
import { languageByName } from '../../../programs/languages/languages.js';
import { BeyondFormat, type PackageDescription } from '../../description/description.js';
import { textOf, type PackageFile } from '../../description/files.js';
import { CODES } from '../../description/names.js';

interface Names {
  readonly task: string;
  readonly stem: 'grader' | 'stub';
  /** Those under which the package's grader may import a solution. */
  readonly modules: readonly string[];
}

interface GraderLanguage {
  readonly name: string;
  readonly ending: string;
  /** Under include/. */
  readonly folders: readonly string[];
  /** Nothing if the file is not a program that calls the solution. */
  adapt?(text: string, names: Names): string | undefined;
}

/** CMS starts the class that has the file's name, and Java allows no other public class in that file. */
function adaptJava(text: string, { stem }: Names): string | undefined {
  const { main } = javaSources({ name: stem, path: stem, text });
  if (!/\bvoid\s+main\s*\(/.test(text) || main.includes('.')) return undefined;
  if (main === stem) return text;
  const hidden = text.replace(new RegExp(`\\bpublic\\s+(?=(final\\s+)?class\\s+${main}\\b)`), '');
  return `${hidden}\nclass ${stem} {\n  public static void main(String[] args) throws Throwable {\n    ${main}.main(args);\n  }\n}\n`;
}

/** `pattern` has the module's name as its only group. */
const renamingModule =
  (pattern: RegExp, rename: (line: string, module: string, task: string) => string): GraderLanguage['adapt'] =>
  (text, { task, modules }) => {
    const names = [...text.matchAll(pattern)].map(([, name]) => name!);
    const module = [task, ...modules].find((name) => names.includes(name));
    if (module === undefined || module === task) return module && text;
    if (!/^[a-z_]\w*$/i.test(task))
      throw new BeyondFormat(
        `a grader must import the solution by the task's name, and "${task}" is no name for a module. Choose another --out`,
      );
    return text.replace(pattern, (line, name) => (name === module ? rename(line, module, task) : line));
  };

const LANGUAGES: readonly GraderLanguage[] = [
  { name: 'C', ending: '.c', folders: CODES.c! },
  { name: 'C++', ending: '.cpp', folders: CODES.cpp! },
  { name: 'Java', ending: '.java', folders: CODES.java!, adapt: adaptJava },
  {
    name: 'Python',
    ending: '.py',
    folders: CODES.python!,
    adapt: renamingModule(
      /(?<=^[ \t]*(?:from |import (?:[\w. ]+, *)*))(\w+)\b(?: import\b| as\b)?/gm,
      (line, module, task) => (line === module ? `${task} as ${module}` : task + line.slice(module.length)),
    ),
  },
  {
    name: 'Rust',
    ending: '.rs',
    folders: CODES.rust!,
    adapt: renamingModule(/\bmod (\w+);/g, (_, module, task) => `mod ${task};\nuse ${task} as ${module};`),
  },
];

/** The files for sol/, or why CMS cannot use them. */
function graderOf(language: GraderLanguage, files: readonly PackageFile[], names: Names): PackageFile[] | string {
  const path = names.stem + language.ending;
  const headers = language.adapt ? [] : files.filter((file) => /^[\w.-]+\.h$/.test(file.path));
  const [main, ...others] = files.filter((file) => !headers.includes(file));
  const extra = [...others, ...(main && !languageByName(main.path) ? [main] : [])].map((file) => file.path);
  if (extra.length > 0)
    return `CMS takes one source file${language.adapt ? '' : ' and .h files'}, and cannot add ${listInWords(extra)}`;
  // The loader takes headers only if there is a grader.
  if (!main) return [{ path, content: '/* The headers hold all the code. */\n' }, ...headers];
  const included = /^\s*#\s*include\s*"(.*\.(?:c|cc|cpp))"/m.exec(textOf(main))?.[1];
  if (included !== undefined) return `${main.path} includes ${included}, and CMS compiles the solution by itself`;
  const content = language.adapt ? language.adapt(textOf(main), names) : main.content;
  return content === undefined
    ? `CMS starts ${main.path}, so it must be a program that calls the solution, as the class or module ${names.task}`
    : [{ path, content }, ...headers];
}

export function graderFiles(description: PackageDescription, task: string, notes: Set<string>): PackageFile[] {
  const { included = [], attachments = [], solutions, isInteractive, isOutputOnly } = description;
  if (included.length === 0 || isOutputOnly) return [];
  const named = [...attachments, ...solutions.flatMap(({ files }) => files)].map(({ path }) => posix.parse(path));
  const filesIn = (folder: string): PackageFile[] =>
    included
      .filter(({ path }) => path.startsWith(`${folder}/`))
      .map((file) => ({ ...file, path: file.path.slice(folder.length + 1) }));
  const [kept, allowed, faults] = [new Map<string, PackageFile>(), [] as string[], [] as string[]];
  for (const language of LANGUAGES) {
    const isRelevant = ({ path }: PackageFile): boolean =>
      /\.h(pp)?$/.test(path)
        ? !language.adapt
        : [undefined, languageByName(`a${language.ending}`)].includes(languageByName(path));
    const own =
      language.folders.map(filesIn).find((files) => files.length > 0) ?? filesIn('default').filter(isRelevant);
    if (own.length === 0) continue;
    const modules = ['solution', ...named.filter(({ ext }) => ext === language.ending).map(({ name }) => name)];
    const grader = graderOf(language, own, { task, stem: isInteractive ? 'stub' : 'grader', modules });
    if (typeof grader === 'string') {
      faults.push(`for ${language.name}, ${grader}`);
      continue;
    }
    allowed.push(language.name);
    for (const file of grader) {
      if (textOf(kept.get(file.path) ?? file) !== textOf(file))
        throw new BeyondFormat(
          `C and C++ each have their own ${file.path}, and CMS keeps only one. Make them the same`,
        );
      kept.set(file.path, file);
    }
  }
  if (allowed.length === 0)
    throw new BeyondFormat(faults.join('; ') || 'include/ has no grader in a language that CMS knows');
  for (const fault of faults) notes.add(`A grader is left out: ${fault}.`);
  notes.add(
    `There are graders for ${listInWords(allowed, Infinity)}. CMS cannot judge a solution in another language, so allow no other.`,
  );
  if (allowed.includes('Java'))
    notes.add(`CMS saves a Java solution as ${task}.java, so a class with another name must not be public.`);
  return [...kept.values()];
}
