/** What problem.xml says, as plain data. */
import { basename, resolve } from 'node:path';
import { counted, formatAmount, listInWords, quote } from '../../../problem/text.js';
import { NUMBER } from '../../judging/compare/tokens.js';
import { MIB } from '../../common/files.js';
import { ZIP_ENDING } from '../description/names.js';
import type { PolygonSource } from './source.js';
import { readProblemXml, type XmlElement } from './xml.js';

const MAX_TESTS = 10_000;
const MAX_TIME_LIMIT_MS = 3_600_000;
const MAX_MEMORY_BYTES = 2 ** 40;
const MAX_POINTS = 1e9;
const MAIN_TESTSET = 'tests';
const POLICIES = ['complete-group', 'each-test'] as const;
/** Polygon lists its templates for statements among the resources. */
const FOR_STATEMENTS = /\.(sty|tex|ftl)$/i;
const NUMBER_IN_PATTERN = /%(?:0(\d))?d/;

export interface PolygonProgram {
  readonly path: string;
  /** Polygon's name for its language, such as "cpp.g++17". */
  readonly type: string;
}

export interface PolygonTest {
  readonly number: number;
  readonly inputPath: string;
  readonly answerPath: string;
  readonly isSample: boolean;
  readonly group?: string;
  readonly points?: number;
  /** The generator's name and its arguments. */
  readonly command?: string;
  /** The file in which the generator leaves this test, if it does not print it. */
  readonly fromFile?: string;
}

export interface PolygonGroup {
  readonly name: string;
  readonly policy: (typeof POLICIES)[number];
  readonly points?: number;
  readonly dependencies: readonly string[];
}

export interface PolygonProblem {
  readonly shortName: string;
  readonly url?: string;
  /** By Polygon's name for the language, such as "english". */
  readonly names: ReadonlyMap<string, string>;
  readonly statements: readonly { language: string; path: string }[];
  readonly testset: string;
  readonly timeSeconds: number;
  readonly memoryMiB: number;
  /** The files that a solution reads and writes, where those are not the standard streams. */
  readonly inputFile?: string;
  readonly outputFile?: string;
  readonly tests: readonly PolygonTest[];
  readonly groups: readonly PolygonGroup[];
  readonly pointsArePercent: boolean;
  /** The files beside the checker, interactor, validators and generators. */
  readonly resources: readonly string[];
  /** The files that are compiled with each C++ solution. */
  readonly graders: readonly string[];
  readonly attachments: readonly string[];
  readonly executables: readonly PolygonProgram[];
  readonly checker?: PolygonProgram;
  readonly interactor?: PolygonProgram;
  readonly validators: readonly PolygonProgram[];
  readonly solutions: readonly (PolygonProgram & { readonly tag: string })[];
}

function required(source: PolygonSource, element: XmlElement | undefined, tag: string, name: string): string {
  const value = element?.attribute(name);
  if (value === undefined) throw source.fault(`a <${tag}> with the attribute "${name}" is missing`);
  return value;
}

const withSlashes = (path: string): string => path.replaceAll('\\', '/');
const pathOf = (source: PolygonSource, element: XmlElement | undefined, tag: string): string =>
  withSlashes(required(source, element, tag, 'path'));

function codeOf(source: PolygonSource, element: XmlElement): PolygonProgram {
  const file = element.first('source');
  return { path: pathOf(source, file, 'source'), type: file!.attribute('type') ?? '' };
}

function numberOf(source: PolygonSource, text: string, what: string, least: number, most: number): number {
  if (NUMBER.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw source.fault(`${what} must be a number from ${least} to ${formatAmount(most)}, not ${quote(text)}`);
}

function pointsOf(source: PolygonSource, element: XmlElement | undefined, owner: string): number | undefined {
  const text = element?.attribute('points');
  return text === undefined ? undefined : numberOf(source, text, `the points of ${owner}`, 0, MAX_POINTS);
}

function plainFileName(source: PolygonSource, element: XmlElement | undefined, attribute: string): string | undefined {
  const name = element?.attribute(attribute);
  if (name !== undefined && /[/\\]|^\.\.?$/.test(name))
    throw source.fault(`${attribute} must be the name of a file, not the path ${name}`);
  return name;
}

function readTests(source: PolygonSource, testset: XmlElement): PolygonTest[] {
  const listed = testset.all('tests/test');
  const stated = testset.first('test-count')?.text ?? String(listed.length);
  const count = numberOf(source, stated, 'the count of tests', 1, MAX_TESTS);
  if (listed.length > 0 && listed.length !== count)
    throw source.fault(`<test-count> is ${count}, but it lists ${counted(listed.length, 'test')}`);
  const inputs = testset.first('input-path-pattern')?.text ?? 'tests/%02d';
  const answers = testset.first('answer-path-pattern')?.text ?? `${inputs}.a`;
  const fixed = [inputs, answers].find((one) => !NUMBER_IN_PATTERN.test(one));
  if (fixed !== undefined)
    throw source.fault(`the pattern ${quote(fixed)} has no place for a test's number, such as %02d`);

  return Array.from({ length: count }, (_, index) => {
    const [test, number] = [listed[index], index + 1];
    const pathBy = (pattern: string): string =>
      withSlashes(pattern).replace(NUMBER_IN_PATTERN, (_all, width = '1') => String(number).padStart(+width, '0'));
    return {
      number,
      inputPath: pathBy(inputs),
      answerPath: pathBy(answers),
      isSample: test?.attribute('sample') === 'true',
      group: test?.attribute('group'),
      points: pointsOf(source, test, `test ${number}`),
      command: test?.attribute('cmd'),
      fromFile: plainFileName(source, test, 'from-file'),
    };
  });
}

function readGroup(source: PolygonSource, group: XmlElement): PolygonGroup {
  const name = required(source, group, 'group', 'name');
  const stated = group.attribute('points-policy') ?? 'each-test';
  const policy = POLICIES.find((one) => one === stated);
  if (!policy) throw source.fault(`the points-policy of the group ${name} must be ${POLICIES.join(' or ')}`);
  return {
    name,
    policy,
    points: pointsOf(source, group, `the group ${name}`),
    dependencies: group.all('dependencies/dependency').map((one) => required(source, one, 'dependency', 'group')),
  };
}

function readResources(source: PolygonSource, problem: XmlElement): Pick<PolygonProblem, 'resources' | 'graders'> {
  const [resources, graders]: [string[], string[]] = [[], []];
  for (const file of problem.all('files/resources/file')) {
    const path = pathOf(source, file, 'file');
    const assets = file.all('assets/asset').map((asset) => asset.attribute('name'));
    if (assets.join() !== 'solution' && !FOR_STATEMENTS.test(path)) resources.push(path);
    if (!assets.includes('solution')) continue;
    if (file.attribute('for-types')?.includes('cpp') ?? /\.(cpp|h|hpp)$/.test(path)) graders.push(path);
    else source.notes.add(`The grader ${path} is not used: only graders for C++ are supported.`);
  }
  return { resources, graders };
}

function checkUnsupported(source: PolygonSource, problem: XmlElement, testset: XmlElement): void {
  const runs = problem.first('judging')!.attribute('run-count');
  const isTagged = problem.all('tags/tag').some((tag) => tag.attribute('value') === 'run-twice');
  if (runs === undefined ? isTagged : runs !== '1')
    throw source.fault('problems that run a solution twice (run-count) are not supported');

  const { notes } = source;
  const names = problem.all('judging/testset').map((one) => one.attribute('name') ?? MAIN_TESTSET);
  const used = testset.attribute('name') ?? MAIN_TESTSET;
  const others = names.filter((name) => name !== used);
  if (others.length > 0) notes.add(`Only the testset "${used}" is used, and not ${listInWords(others.map(quote))}.`);
  if (problem.first('assets/scorer')) notes.add('The scorer is not run. The points of the groups are added up.');
  const unrun = Object.entries({
    'validator test': 'assets/validators/validator/testset/tests/test',
    'checker test': 'assets/checker/testset/tests/test',
    'stress test': 'stresses/list/stress',
  }).flatMap(([noun, path]) => (problem.first(path) ? [counted(problem.all(path).length, noun)] : []));
  if (unrun.length > 0) notes.add(`Not run: the ${listInWords(unrun)} in problem.xml.`);
  for (const solution of problem.all('assets/solutions/solution').filter((one) => one.first('extra-tags/extra-tag')))
    notes.add(`${codeOf(source, solution).path}: its tags for single groups or testsets are not checked.`);
}

export function readProblem(source: PolygonSource): PolygonProblem {
  const problem = readProblemXml(source);
  const judging = problem.first('judging')!;
  const testsets = problem.all('judging/testset');
  const testset = testsets.find((one) => one.attribute('name') === MAIN_TESTSET) ?? testsets[0]!;
  checkUnsupported(source, problem, testset);

  const limit = (tag: string, most: number): number =>
    numberOf(source, testset.first(tag)?.text ?? '', `<${tag}>`, 1, most);
  const stream = (attribute: string): string | undefined =>
    /^std(in|out)$/.test(judging.attribute(attribute) ?? '') ? undefined : plainFileName(source, judging, attribute);
  const codesAt = (path: string): PolygonProgram[] => problem.all(path).map((element) => codeOf(source, element));
  const languageOf = (element: XmlElement): string => element.attribute('language') ?? 'english';
  return {
    shortName: problem.attribute('short-name') ?? basename(resolve(source.place)).replace(ZIP_ENDING, ''),
    url: problem.attribute('url'),
    names: new Map(problem.all('names/name').map((one) => [languageOf(one), required(source, one, 'name', 'value')])),
    statements: problem
      .all('statements/statement')
      .map((one) => ({ language: languageOf(one), path: pathOf(source, one, 'statement') })),
    testset: testset.attribute('name') ?? MAIN_TESTSET,
    timeSeconds: limit('time-limit', MAX_TIME_LIMIT_MS) / 1000,
    memoryMiB: Math.ceil(limit('memory-limit', MAX_MEMORY_BYTES) / MIB),
    inputFile: stream('input-file'),
    outputFile: stream('output-file'),
    tests: readTests(source, testset),
    groups: testset.all('groups/group').map((group) => readGroup(source, group)),
    pointsArePercent: [judging, testset].some(
      (one) => one.attribute('treat-points-from-checker-as-percent') === 'true',
    ),
    ...readResources(source, problem),
    attachments: problem.all('files/attachments/file').map((file) => pathOf(source, file, 'file')),
    executables: codesAt('files/executables/executable'),
    checker: codesAt('assets/checker')[0],
    interactor: codesAt('assets/interactor')[0],
    validators: [...codesAt('assets/validators/validator'), ...codesAt('assets/validator')],
    solutions: problem
      .all('assets/solutions/solution')
      .map((one) => ({ ...codeOf(source, one), tag: required(source, one, 'solution', 'tag') })),
  };
}
