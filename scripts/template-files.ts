/** What the folders that `new` writes are made from. */
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { listFiles } from '../checker/common/files.js';
import { ownFile } from '../checker/common/own-files.js';
import { capitalise } from '../problem/text.js';

/** By their paths in the folder. */
export type Files = Record<string, string>;

export function template(name: string): Files {
  const folder = ownFile(`scripts/templates/${name}`);
  return Object.fromEntries(listFiles(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
}

export function titleFrom(folderName: string, otherwise: string): string {
  return (folderName.match(/[\p{L}\p{N}]+/gu) ?? [otherwise]).map(capitalise).join(' ');
}

/** A plain ICPC package. It is pass-fail, since BAPCtools opens no other. */
export function newPackage(folderName: string): Files {
  const description = {
    problem_format_version: '2025-09',
    type: 'pass-fail',
    name: titleFrom(folderName, 'problem'),
    uuid: randomUUID(),
    limits: { time_limit: 1, memory: 1024 },
  };
  return { 'problem.yaml': stringify(description, { version: '1.1' }), ...template('package') };
}
