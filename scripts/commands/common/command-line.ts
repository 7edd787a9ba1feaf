import { existsSync, realpathSync } from 'node:fs';
import { quote } from 'shlex';
import which from 'which';
import { ownFile } from '../../../checker/common/own-files.js';
import { isInCatalogue } from '../../catalogue.js';

/** How this very copy of the judge is started from the user's shell. */
function invocation(): string[] {
  const script = realpathSync(ownFile('scripts/grundy.js'));
  // npm puts folders on the PATH that the user's shell does not have.
  const userPath = process.env.PATH?.split(':').filter((folder) => !folder.endsWith('node_modules/.bin'));
  const isUs = (path: string | null): boolean => path !== null && existsSync(path) && realpathSync(path) === script;
  if (isUs(which.sync('grundy', { nothrow: true, path: userPath?.join(':') }))) return ['grundy'];
  // Anywhere else, npx would offer to download whatever package has that name.
  return isUs('scripts/grundy.js') || isUs('node_modules/.bin/grundy') ? ['npx', 'grundy'] : ['node', script];
}

/** A command that works when pasted. */
export function commandLine(...args: readonly (string | number)[]): string {
  return [...invocation(), ...args].map((word) => quote(String(word))).join(' ');
}

/** A folder as a PROBLEM. An id of the catalogue would mean the catalogue's game. */
export const problemAt = (folder: string): string => (isInCatalogue(folder) ? `./${folder}` : folder);
