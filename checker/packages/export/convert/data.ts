/** data/, with each test's settings in the target's keys. */
import { posix } from 'node:path';
import { listInWords } from '../../../../problem/text.js';
import { sum } from '../../icpc/scoring.js';
import { argsFor, type ValidatorArgs } from '../../icpc/settings.js';
import { isGroup, testsOf, type StoredTest, type Group } from '../../icpc/test-data.js';
import { entryName, yamlFile, type ExportedFile } from '../contents.js';
import type { ScoredGroup } from './points.js';
import { cannotKeep, copiesOf, copyOf, type Conversion } from './source.js';

export interface Validators {
  readonly input: readonly string[];
  readonly output: readonly string[];
}

export interface Data {
  readonly files: readonly ExportedFile[];
  /** For problem.yaml, where that holds them. */
  readonly validatorFlags: readonly string[];
}

const PICTURES = ['png', 'jpg', 'jpeg', 'svg'];
const LEGACY_ENDINGS = ['in', 'ans', 'interaction', 'hint', 'desc', ...PICTURES];
const NEWER_ENDINGS = [
  ...['in', 'ans', 'out', 'interaction', ...PICTURES],
  ...['in.statement', 'ans.statement', 'in.download', 'ans.download'],
];
const SETTINGS_FILE = /\/(testdata|test_group)\.yaml$/;

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
const areAlike = (values: readonly unknown[]): boolean => values.every((value) => same(value, values[0]));
const stated = (keys: object): object =>
  Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined && !same(value, [])));

/** Copies what belongs to each test, and remembers it, so that a remark can list the files that were not copied. */
class TestCopier {
  private readonly used = new Set<string>();
  private readonly firstPaths = new Map<string, string>();

  constructor(
    private readonly conversion: Conversion,
    private readonly endings: readonly string[],
  ) {}

  /** Both stems are under data/. A test that is copied again becomes a link. */
  copy(from: string, to: string): ExportedFile[] {
    const { folder } = this.conversion;
    const files = this.endings
      .filter((ending) => folder.has(`data/${from}.${ending}`))
      .map((ending) => {
        const [name, path] = [`data/${from}.${ending}`, `data/${to}.${ending}`];
        const sameAs = this.firstPaths.get(name);
        this.firstPaths.set(name, sameAs ?? path);
        this.used.add(name);
        return { ...copyOf(this.conversion, name, path), isExecutable: false, sameAs };
      });
    const lacksAnswer = folder.has(`data/${from}.in`) && !folder.has(`data/${from}.ans`);
    return lacksAnswer ? [...files, { path: `data/${to}.ans`, content: '' }] : files;
  }

  text(name: string): string | undefined {
    this.used.add(name);
    return this.conversion.folder.text(name)?.trim();
  }

  /** The samples that are only shown, and the tests of the validators where the format has those. */
  rest(): ExportedFile[] {
    const { folder, notes, target } = this.conversion;
    const unused = (): string[] =>
      folder.files('data').filter((one) => !this.used.has(one) && !SETTINGS_FILE.test(one));
    const shown = unused().flatMap((name) => /^data\/(sample\/.*)\.(interaction|in\.statement)$/.exec(name)?.[1] ?? []);
    const files = [...new Set(shown)]
      .filter((stem) => !folder.has(`data/${stem}.in`))
      .flatMap((stem) => this.copy(stem, stem));
    const forValidators = folder
      .entries('data')
      .filter((name) => target === '2025-09' && /^data\/(in)?valid_(input|answer|output)$/.test(name));
    const lost = unused().filter((name) => !forValidators.some((place) => name.startsWith(`${place}/`)));
    if (lost.length > 0) notes.add(`Left out because the ${target} format has no such files: ${listInWords(lost, 3)}.`);
    return [...files, ...forValidators.flatMap((name) => copiesOf(this.conversion, name))];
  }
}

const outputArgsOf = ({ metadata }: Conversion, { output }: Validators, { settings }: StoredTest): string[] => [
  ...metadata.validatorFlags,
  ...argsFor(output[0] ?? '', settings.outputArgs),
];

/** One list if all the validators get the same arguments. */
function inputArgsOf({ input }: Validators, { settings }: StoredTest): ValidatorArgs {
  const named = input.map((name) => [posix.parse(name).name, argsFor(name, settings.inputArgs)] as const);
  return areAlike(named.map(([, args]) => args)) ? (named[0]?.[1] ?? []) : Object.fromEntries(named);
}

/** The name of a test of `folder`, with the folders between them made part of it. */
const flatName = (folder: string, { name }: StoredTest): string =>
  entryName(name.slice(folder.length + 1).replaceAll('/', '-'));

function newerData(conversion: Conversion, validators: Validators, groups: readonly ScoredGroup[]): ExportedFile[] {
  const copier = new TestCopier(conversion, NEWER_ENDINGS);
  const settingsOf = (test: StoredTest): Record<string, unknown> => ({
    args: test.settings.args ?? [],
    input_validator_args: inputArgsOf(validators, test),
    output_validator_args: outputArgsOf(conversion, validators, test),
  });
  const filesOf = (folder: string, tests: readonly StoredTest[], scoring: object): ExportedFile[] => {
    const usual = settingsOf(tests[0]!);
    const files = tests.flatMap((test) => {
      const own = Object.entries(settingsOf(test)).filter(([key, value]) => !same(value, usual[key]));
      const words = { hint: copier.text(`data/${test.name}.hint`), description: copier.text(`data/${test.name}.desc`) };
      const keys = { ...Object.fromEntries(own), ...stated(words) };
      const settings = Object.keys(keys).length > 0 ? [yamlFile(`data/${test.name}.yaml`, keys)] : [];
      return [...copier.copy(test.name, test.name), ...settings];
    });
    const keys = stated({ ...scoring, ...usual });
    const isNeeded = folder.includes('/') || Object.keys(keys).length > 0;
    return isNeeded ? [yamlFile(`data/${folder}/test_group.yaml`, keys), ...files] : files;
  };
  const scoringOf = ({ name }: Group): object => {
    const group = groups.find(({ part }) => part.path === name);
    if (!group) return {};
    return {
      max_score: group.part.points,
      score_aggregation: group.isShared ? 'sum' : 'pass-fail',
      require_pass: group.requires.map(({ path }) => path),
    };
  };
  const holders = conversion.data.items
    .filter(isGroup)
    .flatMap((top) => (top.name === 'secret' && top.items.every(isGroup) ? top.items.filter(isGroup) : [top]));
  const total = { max_score: sum(groups.map(({ part }) => part.points)), score_aggregation: 'sum' };
  return [
    ...(groups.some(({ part }) => part.path !== 'secret') ? [yamlFile('data/secret/test_group.yaml', total)] : []),
    ...holders.flatMap((holder) => filesOf(holder.name, testsOf(holder), scoringOf(holder))),
    ...copier.rest(),
  ];
}

/** The legacy version has arguments only as one line of words, for a whole folder. */
function legacyFlags(
  conversion: Conversion,
  validators: Validators,
  folder: string,
  tests: readonly StoredTest[],
  shared: readonly string[],
): object {
  const outputArgs = tests.map((test) => outputArgsOf(conversion, validators, test).slice(shared.length));
  if (!areAlike(outputArgs))
    throw cannotKeep(conversion, `the tests of data/${folder} have different arguments for the output validator`);
  const inputArgs = tests
    .filter(({ name }) => name.startsWith(`${folder}/`))
    .map((one) => inputArgsOf(validators, one));
  const [first = []] = inputArgs;
  const isOneLine = areAlike(inputArgs) && Array.isArray(first) && !first.some((word) => /\s/.test(word));
  if (!isOneLine)
    conversion.notes.add(
      `The input validators get no arguments in data/${folder}: the format has only one line of them for a folder.`,
    );
  return {
    input_validator_flags: (isOneLine && first.join(' ')) || undefined,
    output_validator_flags: outputArgs[0]?.join(' ') || undefined,
  };
}

/** Keys are inherited one by one, so each level sets all that must differ from the one above. */
function legacyScoredData(
  conversion: Conversion,
  groups: readonly ScoredGroup[],
  copier: TestCopier,
  flagsOf: (folder: string, tests: readonly StoredTest[]) => object,
): ExportedFile[] {
  const sample = conversion.scoring.parts.find(({ path }) => path === 'sample');
  const allNeedSample = groups.every(({ part, requires }) => part.points === 0 || requires.includes(sample!));
  const settings = (folder: string, keys: object): ExportedFile =>
    yamlFile(posix.join('data', folder, 'testdata.yaml'), stated(keys));
  const range = `0 ${sum(groups.map(({ part }) => part.points))}`;

  const groupFiles = ({ part, isShared, requires }: ScoredGroup): ExportedFile[] => {
    const required = requires.filter((other) => other !== sample || !allNeedSample);
    if (isShared && required.length > 0)
      throw cannotKeep(conversion, `data/${part.path} gives points for each test, and also has require_pass`);
    if (required.length > 0)
      conversion.notes.add('The legacy format has no require_pass, so a group also holds the tests that it requires.');
    const tests = [...required.flatMap((other) => other.tests), ...part.tests];
    const keys = {
      on_reject: isShared ? 'continue' : 'break',
      accept_score: isShared ? part.points / tests.length : part.points,
      range: `0 ${part.points}`,
      grader_flags: isShared ? 'first_error sum accept_if_any_accepted' : 'first_error min',
    };
    return [
      settings(part.path, { ...keys, ...flagsOf(part.path, tests) }),
      ...part.tests.flatMap((test) => copier.copy(test.name, `${part.path}/${flatName(part.path, test)}`)),
      ...required.flatMap(({ name, path, tests: others }) =>
        others.flatMap((test) => copier.copy(test.name, `${part.path}/${entryName(name)}-${flatName(path, test)}`)),
      ),
    ];
  };
  const unscored = { accept_score: 0, range: '0 0', grader_flags: 'first_error' };
  const aboveGroups = { on_reject: 'continue', range, grader_flags: 'first_error accept_if_any_accepted' };
  return [
    settings('', allNeedSample ? { range } : { on_reject: 'continue', range, grader_flags: 'ignore_sample' }),
    ...(sample ? [settings('sample', { ...unscored, ...flagsOf('sample', sample.tests) })] : []),
    ...(sample?.tests.flatMap((test) => copier.copy(test.name, `sample/${flatName('sample', test)}`)) ?? []),
    ...(groups.some(({ part }) => part.path !== 'secret') ? [settings('secret', aboveGroups)] : []),
    ...groups.flatMap(groupFiles),
  ];
}

function legacyPassFailData(
  group: Group,
  copier: TestCopier,
  flagsOf: (folder: string, tests: readonly StoredTest[]) => object,
  inherited: object = {},
): ExportedFile[] {
  const tests = group.items.filter((item): item is StoredTest => !isGroup(item));
  const cleared = Object.fromEntries(Object.keys(inherited).map((key) => [key, '']));
  const keys = { ...cleared, ...stated(flagsOf(group.name, tests)) };
  return [
    ...(Object.keys(keys).length > 0 ? [yamlFile(`data/${group.name}/testdata.yaml`, keys)] : []),
    ...tests.flatMap(({ name }) => copier.copy(name, name)),
    ...group.items.filter(isGroup).flatMap((inner) => legacyPassFailData(inner, copier, flagsOf, keys)),
  ];
}

/** `groups` is empty for an export with no points. */
export function dataFiles(conversion: Conversion, validators: Validators, groups: readonly ScoredGroup[]): Data {
  const { target, data, metadata } = conversion;
  if (conversion.isSameFormat) return { files: copiesOf(conversion, 'data'), validatorFlags: metadata.validatorFlags };
  if (target === '2025-09') return { files: newerData(conversion, validators, groups), validatorFlags: [] };

  const tests = testsOf(data);
  const withArgs = tests.find(({ settings }) => settings.args?.length);
  if (withArgs)
    throw cannotKeep(conversion, `the test ${withArgs.name} gives arguments to a solution, and that format cannot`);
  const outputArgs = tests.map((test) => outputArgsOf(conversion, validators, test));
  const spaced = outputArgs.flat().find((word) => /\s|^$/.test(word));
  if (spaced !== undefined)
    throw cannotKeep(conversion, `that format cannot pass "${spaced}" to a validator as one argument`);
  const validatorFlags = areAlike(outputArgs) ? (outputArgs[0] ?? []) : [];
  const copier = new TestCopier(conversion, LEGACY_ENDINGS);

  if (target === 'domjudge') {
    if (!areAlike(outputArgs))
      throw cannotKeep(conversion, 'its tests have different arguments for the output validator');
    const files = data.items.flatMap((top) =>
      testsOf(top).flatMap((test) => copier.copy(test.name, `${top.name}/${flatName(top.name, test)}`)),
    );
    return { files: [...files, ...copier.rest()], validatorFlags };
  }
  const flagsOf = (folder: string, some: readonly StoredTest[]): object =>
    legacyFlags(conversion, validators, folder, some, validatorFlags);
  const files = conversion.isScored
    ? legacyScoredData(conversion, groups, copier, flagsOf)
    : legacyPassFailData(data, copier, flagsOf);
  return { files: [...files, ...copier.rest()], validatorFlags };
}
