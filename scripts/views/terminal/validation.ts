import { counted } from '../../../problem/text.js';
import { lines } from './layout.js';
import { printable } from './printable.js';
import { paint } from './style.js';

export interface FileValidation {
  readonly path: string;
  readonly valid: boolean;
  readonly message: string;
  readonly subtasks: readonly string[];
  readonly line?: number;
  readonly column?: number;
  readonly fixable: boolean;
  readonly fixed: boolean;
}

export function validationView(files: readonly FileValidation[]): string {
  const invalid = files.filter((file) => !file.valid);
  const fixable = invalid.filter((file) => file.fixable);
  return lines(
    files.map(
      ({ valid, path, message }) =>
        `${valid ? paint('green', 'ok ') : paint('red', 'BAD')}  ${printable(`${path}: ${message}`)}`,
    ),
    '',
    `${files.length - invalid.length} of ${counted(files.length, 'file')} valid.`,
    fixable.length > 0 &&
      `Add --fix to rewrite ${counted(fixable.length, 'file')} in which only the formatting is wrong.`,
  );
}
