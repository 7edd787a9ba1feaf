/** What a legacy package shares with DOMjudge's, which is built on it. */
import {
  BeyondFormat,
  isMap,
  listOf,
  type DescribedTest,
  type ExpectedByTest,
  type PackageDescription,
} from '../description/description.js';
import { inFolder, yamlFile, type PackageFile } from '../description/files.js';
import { entryName, MANIFEST } from '../description/names.js';
import { mustPass, VERDICT_FOLDERS, type TestRule } from '../description/verdicts.js';
import { areAlike } from './parts.js';
import { unknownFolder, type Filing } from './solutions.js';
import type { Omissions } from './writer.js';

type Keys = Record<string, unknown>;

export const NEWER_ENDINGS = /out|statement|download/;
const ONLY_NEWER_KEYS = ['version', 'embargo_until', 'languages'];
const LEGACY_LANGUAGES = ['c', 'cpp', 'java', 'kotlin', 'python3', 'rust', 'javascript'];

/** With its folders made part of its name. */
export const flatName = (name: string): string => entryName(name.replaceAll('/', '-'));
export const outputArgsOf = ({ outputArgs = [] }: DescribedTest): readonly string[] => outputArgs;

/** Those for the output validator, if all tests have the same. Refuses arguments that the format cannot pass. */
export function sharedArguments(description: PackageDescription): readonly string[] | undefined {
  if (description.copiedData) return description.copiedData.outputArgs;
  for (const { name, tests } of description.groups) {
    const test = tests.find(({ solutionArgs }) => solutionArgs?.length);
    if (test)
      throw new BeyondFormat(`the test ${name}/${test.name} gives arguments to a solution, and that format cannot`);
  }
  const byTest = description.groups.flatMap(({ tests }) => tests.map(outputArgsOf));
  const spaced = byTest.flat().find((word) => /\s|^$/.test(word));
  if (spaced !== undefined)
    throw new BeyondFormat(`that format cannot pass "${spaced}" to a validator as one argument`);
  return areAlike(byTest) ? (byTest[0] ?? []) : undefined;
}

/** A folder's name says only in which one way a solution fails. With points, it must also earn none. */
export const canStateInFolder = ({ permitted }: TestRule, isScored: boolean): boolean =>
  mustPass(permitted) || (!isScored && permitted.length === 2);

/** For a solution that was not seen to fail. */
export const ownFolder = (expected: ExpectedByTest): Filing =>
  Object.values(VERDICT_FOLDERS).includes(expected.folder) ? { folder: expected.folder } : unknownFolder(expected);

function noteLosses({ about, editorial, extras = [] }: PackageDescription, { notes, paths, format }: Omissions): void {
  const { title, titles = {}, keys = {} } = about;
  const lost = [
    ...ONLY_NEWER_KEYS.filter((key) => keys[key] !== undefined),
    ...Object.keys(isMap(keys.credits) ? keys.credits : {})
      .filter((role) => role !== 'authors')
      .map((role) => `credits.${role}`),
    ...Object.values(titles)
      .filter((name) => name !== title)
      .map((name) => `the name "${name}"`),
  ];
  if (lost.length > 0) notes.add(`In ${MANIFEST}, the ${format} format has no place for: ${lost.join(', ')}.`);
  for (const { path } of extras) paths.add(path);
  if (editorial?.documents.length) paths.add('solution');
}

/** The words that follow "custom" in `validation`. */
export const validationWords = ({ isInteractive, isMultiPass, validatorGivesScores }: PackageDescription): string[] =>
  [isInteractive && 'interactive', isMultiPass && 'multi-pass', validatorGivesScores && 'score'].filter(
    (word) => typeof word === 'string',
  );

function problemKeys(description: PackageDescription, outputArgs: readonly string[]): Keys {
  const { about, limits, isScored, isMinimised, outputValidators } = description;
  const { source, license, rights_owner, keywords } = about.keys ?? {};
  const sources = listOf(source);
  const grading = { objective: isMinimised ? 'min' : undefined, show_test_data_groups: true };
  return {
    name: about.title,
    uuid: about.uuid,
    type: isScored ? 'scoring' : undefined,
    grading: isScored ? grading : undefined,
    author: about.authors,
    source: sources.map((one) => String(isMap(one) ? one.name : one)).join(', ') || undefined,
    source_url: sources.filter(isMap).find(({ url }) => url)?.url,
    license,
    rights_owner,
    keywords: listOf(keywords).join(' ') || undefined,
    validation: [outputValidators ? 'custom' : 'default', ...validationWords(description)].join(' '),
    validator_flags: outputArgs.join(' ') || undefined,
    limits: {
      time_multiplier: limits.margins?.accepted,
      time_safety_margin: limits.margins?.tooSlow,
      memory: limits.memoryMiB,
      output: limits.outputMiB,
      ...limits.others,
    },
  };
}

function includedFiles({ included = [] }: PackageDescription, { notes }: Omissions): PackageFile[] {
  const forAll = included.filter(({ path }) => path.startsWith('default/'));
  const own = included.filter((file) => !forAll.includes(file));
  const languages = LEGACY_LANGUAGES.filter((code) => !own.some(({ path }) => path.startsWith(`${code}/`)));
  if (forAll.length > 0)
    notes.add(`The format has no include/default, so its files are given to: ${languages.join(', ')}.`);
  const copies = languages.flatMap((code) =>
    forAll.map((file) => ({ ...file, path: file.path.replace('default', code) })),
  );
  return inFolder('include', [...own, ...copies]);
}

/** `outputArgs` hold for every test, and `changedKeys` replace those of problem.yaml. */
export function legacyCore(
  description: PackageDescription,
  omissions: Omissions,
  outputArgs: readonly string[],
  changedKeys: Keys = {},
): PackageFile[] {
  if (description.isOutputOnly && !description.copiedData)
    throw new BeyondFormat('that format has no problems in which the outputs are submitted');
  noteLosses(description, omissions);
  return [
    yamlFile(MANIFEST, { ...problemKeys(description, outputArgs), ...changedKeys }),
    { path: '.timelimit', content: `${description.limits.timeSeconds}\n` },
    ...includedFiles(description, omissions),
    ...inFolder('attachments', description.attachments ?? []),
  ];
}
