/** Remarks on answer files that may not mean what their author thinks. */
import { statSync } from 'node:fs';
import { listInWords } from '../../../problem/text.js';
import { compareTokens } from '../../judging/compare/tokens.js';
import { asBuffer, readLimited, readStart } from '../../common/files.js';
import { MAX_FILE_BYTES, type PackageFolder } from './folder.js';
import type { StoredTest } from './test-data.js';

const BOM = Buffer.from('\uFEFF');

export const withoutBom = (bytes: Uint8Array): Uint8Array =>
  BOM.equals(asBuffer(bytes).subarray(0, BOM.length)) ? bytes.subarray(BOM.length) : bytes;

export function noteAnswerFiles(folder: PackageFolder, tests: readonly StoredTest[], hasOwnValidator: boolean): void {
  // A file that cannot be read is an error only where judging needs it. Opening a pipe would block.
  const filesWhere = (ending: string, holds: (stem: string) => boolean): string[] =>
    tests.flatMap(({ name }) => {
      const stem = folder.path(`data/${name}`);
      try {
        const areFiles = [ending, '.ans'].every((one) => statSync(stem + one, { throwIfNoEntry: false })?.isFile());
        return areFiles && holds(stem) ? [`data/${name}${ending}`] : [];
      } catch {
        return [];
      }
    });

  const marked = filesWhere('.ans', (stem) => readStart(`${stem}.ans`, BOM.length).equals(BOM));
  const effect = hasOwnValidator
    ? 'The output validator gets it as a part of the answer'
    : 'It is skipped here, but other judges may reject every solution';
  if (marked.length > 0)
    folder.notes.add(`There is a byte order mark at the start of ${listInWords(marked, 3)}. ${effect}.`);

  // With the package's own validator, an .ans file need not look like an output.
  if (hasOwnValidator) return;
  const read = (path: string): Uint8Array => withoutBom(readLimited(path, MAX_FILE_BYTES));
  const unlike = filesWhere('.out', (stem) => compareTokens(read(`${stem}.ans`), read(`${stem}.out`)).verdict !== 'AC');
  if (unlike.length > 0)
    folder.notes.add(`The .ans file differs from ${listInWords(unlike, 3)}. Solutions are judged by the .ans file.`);
}
