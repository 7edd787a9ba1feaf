/** Validators and include/, each where the target looks for it. */
import { posix } from 'node:path';
import { languageByName } from '../../../programs/languages/languages.js';
import { INPUT_VALIDATOR_FOLDERS } from '../../icpc/programs.js';
import type { ExportedFile } from '../contents.js';
import type { Validators } from './data.js';
import { forDomjudge } from './domjudge-validator.js';
import { cannotKeep, copiesOf, textOf, type Conversion } from './source.js';

const HEADER = /\.(h|hh|hpp|hxx)$/;
const LEGACY_LANGUAGES = ['c', 'cpp', 'java', 'kotlin', 'python3', 'rust', 'javascript'];

/** The legacy format tells Python 3 from Python 2 by the first line. */
export function programFiles(conversion: Conversion, name: string, path = name): ExportedFile[] {
  const needsLine = conversion.target === 'legacy' && !conversion.metadata.isLegacy;
  return copiesOf(conversion, name, path).map((file) => {
    const text = /\.(py|c|cc|cpp|cxx|h|hpp)$/.test(file.path) ? textOf(file.content) : '';
    const header = /^\s*#\s*include\s*"(\.\.\/[^"]*)"/m.exec(text)?.[1];
    const isOutside = header !== undefined && !posix.join(file.path, '..', header).startsWith(`${path}/`);
    // Of output_validators/, only the programs are copied.
    if (isOutside && (name.split('/').length !== path.split('/').length || name.startsWith('output_validators/')))
      conversion.notes.add(
        `${file.path} includes ${header}, which is no longer at that path. Copy it beside the file.`,
      );
    if (!needsLine || !file.path.endsWith('.py') || /^\uFEFF?#!.*python3/.test(text)) return file;
    return { ...file, content: `#!/usr/bin/env python3\n${text.replace(/^\uFEFF?(#!.*\n)?/, '')}` };
  });
}

/** A validator of one file gets a folder of its own, so the headers beside it must go with it. */
function filesOfValidator(conversion: Conversion, name: string, place: string): ExportedFile[] {
  const { folder } = conversion;
  if (folder.hasFolder(name)) return programFiles(conversion, name, place);
  const beside = languageByName(name)?.isCFamily ? folder.entries(posix.dirname(name)) : [];
  return [name, ...beside.filter((one) => HEADER.test(one))].flatMap((one) =>
    programFiles(conversion, one, `${place}/${posix.basename(one)}`),
  );
}

async function outputValidatorFiles(conversion: Conversion, names: readonly string[]): Promise<ExportedFile[]> {
  const { target } = conversion;
  if (names.length > 1 && target !== 'legacy')
    throw cannotKeep(conversion, `it has ${names.length} output validators, and that format takes one`);
  const placed = names.map(async (name) => {
    const own = name === 'output_validator' ? 'validate' : posix.parse(name).name;
    const place = target === '2025-09' ? 'output_validator' : `output_validators/${own}`;
    const files = filesOfValidator(conversion, name, place);
    if (target !== 'domjudge') return files;
    const inner = files.map((file) => ({ ...file, path: posix.relative(place, file.path) }));
    return (await forDomjudge(conversion, name, inner)).map((file) => ({ ...file, path: `${place}/${file.path}` }));
  });
  return (await Promise.all(placed)).flat();
}

function includedFiles(conversion: Conversion): ExportedFile[] {
  const { target, folder, notes } = conversion;
  const files = copiesOf(conversion, 'include');
  if (target === 'domjudge' && files.length > 0 && !conversion.isSameFormat)
    throw cannotKeep(conversion, 'DOMjudge does not add the files of include/ to a solution');
  if (target === '2025-09' || !folder.hasFolder('include/default')) return files;
  const languages = LEGACY_LANGUAGES.filter((code) => !folder.hasFolder(`include/${code}`));
  notes.add(`The format has no include/default, so its files are given to: ${languages.join(', ')}.`);
  return [
    ...files.filter(({ path }) => !path.startsWith('include/default/')),
    ...languages.flatMap((code) => copiesOf(conversion, 'include/default', `include/${code}`)),
  ];
}

export async function helperFiles(conversion: Conversion, { output }: Validators): Promise<ExportedFile[]> {
  return [
    ...INPUT_VALIDATOR_FOLDERS.flatMap((name) => programFiles(conversion, name, 'input_validators')),
    ...(await outputValidatorFiles(conversion, output)),
    ...includedFiles(conversion),
  ];
}
