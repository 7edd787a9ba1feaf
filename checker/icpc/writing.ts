/** What every writer of a package needs. */
import { stringify } from 'yaml';

export const asYaml = (value: object): string =>
  stringify(value, { aliasDuplicateObjects: false, version: '1.1', lineWidth: 0 });

/** A name that all the formats permit for a file or folder. */
export const entryName = (name: string): string => name.replace(/[^\w.-]+/g, '_').replace(/^[.-]/, '_');
