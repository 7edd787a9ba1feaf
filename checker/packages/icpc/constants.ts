/** The constants of problem.yaml, and the files of a package that they are filled into. */
import { z } from 'zod';
import { bytesWithConstants, type Constants } from '../../programs/sources/constants.js';
import { readLimited } from '../../common/files.js';
import { MAX_FILE_BYTES, type PackageFolder } from './folder.js';

export { withConstants, type Constants } from '../../programs/sources/constants.js';

const NAME = /^[a-z_]\w*$/i;
const NAME_FAULT = 'expected a name of letters, digits and _, with no digit at its start';
const named = <Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> =>
  z.record(z.string().regex(NAME), value, {
    error: ({ code }) => (code === 'invalid_key' ? NAME_FAULT : 'expected lines of the form "name: value"'),
  });

const VARIANTS = z.preprocess(
  (given) => (typeof given === 'string' ? { value: given } : given),
  named(z.string('expected a number or a string')).refine(
    (variants) => 'value' in variants,
    'expected the key "value"',
  ),
);

/** A value is kept as it was written: 1e6 stays 1e6. */
export const CONSTANTS = named(VARIANTS).transform(
  (constants): Constants =>
    new Map(
      Object.entries(constants).flatMap(([name, variants]) => [
        [name, variants.value!] as const,
        ...Object.entries(variants).map(([variant, text]) => [`${name}.${variant}`, text] as const),
      ]),
    ),
);

const TAKES_CONSTANTS = [
  /^((in|out)put_\w*validators?|include|generators)\//,
  /^submissions\/.*\//,
  /^data\/(.*\/)?(test_group|testdata)\.yaml$/,
  /^((problem_)?statement|solution)\/.*\.md$/,
];

/** Any file of the package, with the constants filled in if it is of a kind that takes them. Test data never does. */
export function fileWithConstants(folder: PackageFolder, constants: Constants, name: string): Uint8Array {
  const saved = readLimited(folder.path(name), MAX_FILE_BYTES);
  return TAKES_CONSTANTS.some((kind) => kind.test(name)) ? bytesWithConstants(saved, constants) : saved;
}
