import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The path of a file that ships with the judge, given from the package's top folder. */
export function ownFile(path: string): string {
  return join(dirname(fileURLToPath(import.meta.url)), '..', path);
}
