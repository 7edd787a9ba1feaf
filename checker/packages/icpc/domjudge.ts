/** What DOMjudge adds to the legacy format: its own settings file, and tags in the submissions. */
import { statSync } from 'node:fs';
import { NUMBER } from '../../judging/compare/tokens.js';
import { MIB } from '../../common/files.js';
import type { FormatVerdict, Permitted } from '../description/verdicts.js';
import { DOMJUDGE_STATEMENTS, type PackageFolder } from './folder.js';
import { DOMJUDGE_INI } from '../description/names.js';
import { noteUnknownKeys } from './yaml.js';

const INI_KEYS = [
  ...['name', 'timelimit', 'special_run', 'special_compare', 'externalid'],
  ...['allow_submit', 'allow_judge', 'points', 'color', 'short-name'],
];
const INI_LINE = /^([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^;]*))\s*(?:;.*)?$/;
const TAG = /@EXPECTED_(RESULTS|SCORE)@:(.*)/gi;

/** DOMjudge's results, and the folder names that it also reads as results. */
const RESULTS = new Map<string, FormatVerdict | 'CE'>([
  ['CORRECT', 'AC'],
  ['ACCEPTED', 'AC'],
  ['WRONG-ANSWER', 'WA'],
  ['NO-OUTPUT', 'WA'],
  ['TIMELIMIT', 'TLE'],
  ['TIME-LIMIT-EXCEEDED', 'TLE'],
  ['RUN-ERROR', 'RTE'],
  ['RUN-TIME-ERROR', 'RTE'],
  ['MEMORY-LIMIT', 'RTE'],
  ['OUTPUT-LIMIT', 'RTE'],
  ['COMPILER-ERROR', 'CE'],
]);
/** Far more than DOMjudge takes as a submission. */
const MAX_TAGGED_BYTES = 16 * MIB;
/** The format has no verdict for exactly these results. */
const INEXACT_RESULTS = ['NO-OUTPUT', 'MEMORY-LIMIT', 'OUTPUT-LIMIT'];

const asResult = (word: string): string => word.toUpperCase().replaceAll('_', '-');
const isResult = (word: string): boolean => RESULTS.has(asResult(word));

export function readIni(folder: PackageFolder): Map<string, string> {
  const values = new Map<string, string>();
  for (const [index, line] of (folder.text(DOMJUDGE_INI) ?? '').split(/\r\n?|\n/).entries()) {
    const [, key, double, single, bare] = INI_LINE.exec(line.trim()) ?? [];
    if (key !== undefined) values.set(key, double ?? single ?? bare!.trim());
    else if (!/^\s*([;#[]|$)/.test(line))
      folder.notes.add(`${DOMJUDGE_INI}: line ${index + 1} is ignored because it is not of the form "key = value".`);
  }
  noteUnknownKeys(folder, DOMJUDGE_INI, Object.fromEntries(values), INI_KEYS);
  return values;
}

function isSourceSized(path?: string): boolean {
  const stats = path === undefined ? undefined : statSync(path);
  return stats !== undefined && stats.isFile() && stats.size <= MAX_TAGGED_BYTES;
}

/** The values of the tags in the source files under a path. Either tag may list results. */
function tagsIn(folder: PackageFolder, path: string): { scores: number[]; lists: string[][] } {
  const tags = folder
    .files(path)
    .filter((name) => isSourceSized(folder.realPath(name)))
    .flatMap((name) => [...folder.text(name)!.matchAll(TAG)])
    .map(([, kind, value]) => ({ kind: kind!.toUpperCase(), value: value!.replace(/\*\/.*/, '').trim() }));
  const scores = tags.filter(({ kind, value }) => kind === 'SCORE' && NUMBER.test(value));
  return {
    scores: scores.map(({ value }) => Number(value)),
    lists: tags.filter((tag) => !scores.includes(tag)).map(({ value }) => value.split(/[\s,]+/).filter(Boolean)),
  };
}

/** Something that only a package made for DOMjudge has, in words for a remark. */
export function signOfDomjudge(folder: PackageFolder): string | undefined {
  const file = [DOMJUDGE_INI, ...DOMJUDGE_STATEMENTS].find((name) => folder.has(name));
  if (file !== undefined) return `the file ${file}`;
  return tagsIn(folder, 'submissions').scores.length > 0 ? 'submissions with @EXPECTED_SCORE@' : undefined;
}

/** Ends each remark on something that is read in DOMjudge's way. */
export const followsDomjudge = (sign: string): string =>
  `This follows DOMjudge. The package has ${sign}, so it seems to be made for DOMjudge.`;

export interface Tagged {
  /** What DOMjudge takes the name of the submission's folder to mean. */
  readonly byFolder?: Permitted;
  readonly byTag?: Permitted;
  readonly score?: readonly [number, number];
}

/** `path` is that of a submission, under submissions/ and its category. */
export function domjudgeTerms(folder: PackageFolder, path: string, category: string): Tagged {
  const verdictsOf = (words: readonly string[]): FormatVerdict[] => {
    const verdicts = words.flatMap((word) => {
      const verdict = RESULTS.get(asResult(word));
      if (verdict === undefined)
        folder.notes.add(`${path}: "${word}" in its tag is ignored because it is not one of DOMjudge's results.`);
      else if (INEXACT_RESULTS.includes(asResult(word)))
        folder.notes.add(`${path}: DOMjudge expects exactly ${asResult(word)}. Here any ${verdict} is enough.`);
      return verdict === undefined || verdict === 'CE' ? [] : [verdict];
    });
    return [...new Set(verdicts)];
  };
  const { scores, lists } = tagsIn(folder, path);
  if (scores.length > 1 || lists.length > 1)
    folder.notes.add(
      `${path} has the same kind of @EXPECTED tag twice. The first counts here; DOMjudge may use neither.`,
    );
  const [[score], [list]] = [scores, lists];
  const listed = verdictsOf(list ?? []);
  return {
    byFolder: isResult(category) ? verdictsOf([category]) : undefined,
    byTag: list?.some(isResult) ? listed : undefined,
    score: score === undefined ? undefined : [score, score],
  };
}
