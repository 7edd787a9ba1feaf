/** data/, with each test's settings worked out from those of its folders. */
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  TEST_ENDINGS,
  type DescribedTest,
  type GroupPoints,
  type PackageDescription,
} from '../../description/description.js';
import type { FileContent } from '../../description/files.js';
import { inputValidatorsIn } from '../programs.js';
import { argsFor } from '../settings.js';
import { isGroup, testsOf, type StoredTest } from '../test-data.js';
import { copiesOf, copyOf, type IcpcSource } from './source.js';

const SETTINGS_FILE = /\/(testdata|test_group)\.yaml$/;
const VALIDATOR_TESTS = /^data\/(in)?valid_(input|answer|output)$/;

type DescribedData = Required<Pick<PackageDescription, 'groups' | 'shownSamples' | 'extras' | 'undescribed'>>;

/** One list if all the validators get the same arguments. */
function inputArgsOf(validators: readonly string[], { settings }: StoredTest): DescribedTest['inputArgs'] {
  const named = validators.map((name) => [posix.parse(name).name, argsFor(name, settings.inputArgs)] as const);
  const first = named[0]?.[1] ?? [];
  return named.every(([, args]) => isDeepStrictEqual(args, first)) ? first : Object.fromEntries(named);
}

/** `points` are by the group's path under data/. A package that is to have none keeps its folders as groups. */
export function describeTests(
  source: IcpcSource,
  outputValidator = '',
  points?: ReadonlyMap<string, GroupPoints>,
): DescribedData {
  const { folder, metadata, data, scoring } = source;
  const unused = new Set(folder.files('data').filter((name) => !SETTINGS_FILE.test(name)));
  const filesOf = (stem: string): Record<string, FileContent> =>
    Object.fromEntries(
      TEST_ENDINGS.filter((ending) => folder.has(`data/${stem}.${ending}`)).map((ending) => {
        unused.delete(`data/${stem}.${ending}`);
        return [ending, copyOf(source, `data/${stem}.${ending}`).content];
      }),
    );
  const inputValidators = inputValidatorsIn(folder);
  const describe = (group: string, test: StoredTest): DescribedTest => ({
    name: posix.relative(group, test.name),
    // An interactive problem may have no answers, but the formats ask for the file.
    files: { in: '', ans: '', ...filesOf(test.name) },
    solutionArgs: test.settings.args,
    inputArgs: inputArgsOf(inputValidators, test),
    outputArgs: [...metadata.validatorFlags, ...argsFor(outputValidator, test.settings.outputArgs)],
  });

  const folders = data.items
    .filter(isGroup)
    .flatMap((top) => (top.name === 'secret' && top.items.every(isGroup) ? top.items.filter(isGroup) : [top]));
  const parts = points ? scoring.parts : folders.map((one) => ({ path: one.name, tests: testsOf(one) }));
  const groups = parts
    .filter(({ tests }) => tests.length > 0)
    .map(({ path, tests }) => ({
      name: path,
      tests: tests.map((test) => describe(path, test)),
      scoring: points?.get(path),
    }));
  const shown = [...unused].flatMap(
    (name) => /^data\/sample\/(.*)\.(interaction|in\.statement)$/.exec(name)?.[1] ?? [],
  );
  const shownSamples = [...new Set(shown)].map((name) => ({ name, files: filesOf(`sample/${name}`) }));
  const forValidators = folder.entries('data').filter((name) => VALIDATOR_TESTS.test(name));
  return {
    groups,
    shownSamples,
    extras: forValidators.flatMap((name) => copiesOf(source, name)),
    undescribed: [...unused].filter((name) => !forValidators.some((place) => name.startsWith(`${place}/`))),
  };
}
