/** Names that the readers and writers of packages share. Every command loads this file, so it imports no library. */
export const MANIFEST = 'problem.yaml';
export const DOMJUDGE_INI = 'domjudge-problem.ini';
export const POLYGON_MANIFEST = 'problem.xml';
export const CMS_MANIFEST = 'task.yaml';
export const SHAPE = 'generators/input.shape';
/** CMS does not read it. It is kept so that `stress` and `audit` work on the task. */
export const CMS_SHAPE = 'gen/input.shape';
export const ZIP_ENDING = /\.(zip|kpp)$/i;

/** The ICPC format's codes, by the id of our language. */
export const CODES: Readonly<Record<string, readonly string[]>> = {
  c: ['c', 'cgmp'],
  cpp: ['cpp', 'cppgmp'],
  python: ['python3', 'python3numpy', 'python'],
  java: ['java'],
  rust: ['rust'],
  javascript: ['javascript'],
  typescript: ['typescript'],
};

/** By their codes, the languages for which CMS's loader has another name than Intl has. */
export const CMS_LANGUAGE_NAMES: Readonly<Record<string, string>> = { bn: 'bengali', sl: 'slovene' };

/** What CMS calls a test. */
export const codenameOf = (test: number): string => String(test).padStart(3, '0');

/** For the JavaScript in an export. */
export const OLDEST_NODE = 'Node 20 or later';

/** A name that all the formats permit for a file or folder, and that a shell needs no quotes for. */
export const entryName = (name: string): string => name.replace(/[^\w.-]+/g, '_').replace(/^[.-]/, '_') || '_';

/** `wanted`, or else the first of "2_wanted", "3_wanted"... that is not taken. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${count}_${wanted}`;
  return name;
}

/** Counts from 1, with zeros in front. The formats run things in the order of their names as text, where 10 comes before 2. */
export const numberInOrder = (index: number, count: number): string =>
  String(index + 1).padStart(String(count).length, '0');
