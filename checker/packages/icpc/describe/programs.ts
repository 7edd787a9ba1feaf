/** The output validators, each as the files of a folder of its own. */
import { posix } from 'node:path';
import { languageByName } from '../../../programs/languages/languages.js';
import type { DescribedValidator } from '../../description/description.js';
import type { PackageFile } from '../../description/files.js';
import { programAt } from '../programs.js';
import { copiesOf, copyOf, type IcpcSource } from './source.js';

const HEADER = /\.(h|hh|hpp|hxx)$/;

/** The headers beside a validator of one file must go with it. */
function filesOf(source: IcpcSource, name: string): PackageFile[] {
  const { folder } = source;
  if (folder.hasFolder(name)) return copiesOf(source, name, '');
  const beside = languageByName(name)?.isCFamily ? folder.entries(posix.dirname(name)) : [];
  return [name, ...beside.filter((one) => HEADER.test(one))].map((one) => copyOf(source, one, posix.basename(one)));
}

/** `origin` is its path in the package. */
export function describeValidator(source: IcpcSource, origin: string): DescribedValidator {
  const program = programAt(source.folder, source.metadata, origin);
  return {
    name: origin === 'output_validator' ? 'validate' : posix.parse(origin).name,
    files: filesOf(source, origin),
    language: 'why' in program ? undefined : program.language,
    origin,
  };
}
