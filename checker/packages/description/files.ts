/** The files of a package that is not written yet. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { stringify } from 'yaml';
import { MIB, readLimited } from '../../common/files.js';

/** No larger file of a package is ever read. */
export const MAX_FILE_BYTES = 256 * MIB;

/** A file that is already on disk is only named, so that a package's tests need not all be in memory. */
export type FileContent = string | Uint8Array | { readonly storedAt: string };

export interface PackageFile<Content extends FileContent = FileContent> {
  readonly path: string;
  readonly content: Content;
  readonly isExecutable?: boolean;
  /** The path of an earlier file with the same content. In an exported folder, this file is a link to that one. */
  readonly sameAs?: string;
  /** The user's own name for it, for messages. */
  readonly origin?: string;
}

export type ExportedFile = PackageFile<string | Uint8Array>;

export const contentOf = ({ content }: Pick<PackageFile, 'content'>): string | Uint8Array =>
  typeof content === 'object' && 'storedAt' in content ? readLimited(content.storedAt, MAX_FILE_BYTES) : content;

export const textOf = (file: Pick<PackageFile, 'content'>): string => Buffer.from(contentOf(file)).toString();

export const inFolder = (folder: string, files: readonly PackageFile[]): PackageFile[] =>
  files.map((file) => ({ ...file, path: posix.join(folder, file.path) }));

export const asYaml = (value: object): string =>
  stringify(value, { aliasDuplicateObjects: false, version: '1.1', lineWidth: 0 });

export const yamlFile = (path: string, value: object): ExportedFile => ({ path, content: asYaml(value) });

export const scriptFile = (path: string, ...lines: string[]): ExportedFile => ({
  path,
  content: ['#!/bin/sh', ...lines, ''].join('\n'),
  isExecutable: true,
});

/** The formats want LF line ends, and a line break at the end. */
export const cleanText = (text: string): string =>
  `${text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .trimEnd()}\n`;

export function writeInto(folder: string, path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content, { mode: /\/(build|run)$/.test(path) ? 0o755 : 0o644 });
}
