/** What goes into an export, and what comes out. */
import { createHash } from 'node:crypto';
import type { SourceFile } from '../../programs/program.js';
import { asYaml } from '../icpc/writing.js';
import type { Limits, PackageSolution, TestData } from '../../judging/package.js';

export { entryName } from '../icpc/writing.js';

export interface ExportedFile extends SourceFile {
  readonly isExecutable?: boolean;
  /** The path of an earlier file with the same content. In a folder, this file is a link to that one. */
  readonly sameAs?: string;
}

export type Markup = 'markdown' | 'latex' | 'html';

export interface Figure {
  /** Relative to the text that shows it. */
  readonly path: string;
  readonly content: Buffer;
}

/** A statement or an editorial. */
export interface Document {
  readonly markup: Markup;
  readonly text: string;
  /** The files that must lie beside it. */
  readonly figures: readonly Figure[];
  /** A sentence for each thing that may not be shown to a reader. */
  readonly notes: readonly string[];
}

export interface ExportedSolution extends Pick<PackageSolution, 'role' | 'expected'> {
  readonly name: string;
  /** Relative to a verdict folder, the main file first. */
  readonly files: readonly { readonly path: string; readonly content: string }[];
}

export interface Group {
  readonly name: string;
  readonly points: number;
  readonly tests: readonly (TestData & { readonly name: string })[];
  /** Some of the subtask's tests are elsewhere in the package, so a solution that fails the subtask may pass the group. */
  readonly hasLostTests?: boolean;
}

/** `code` is one CommonJS file. */
export type OutputCheck =
  { readonly kind: 'tokens' } | { readonly kind: 'custom' | 'interactive'; readonly code: string };

export interface Contents {
  readonly id: string;
  readonly title: string;
  readonly limits: Limits;
  /** Otherwise it is pass-fail, and the groups' points are not used. */
  readonly isScored: boolean;
  readonly statement: Document;
  readonly editorial?: Document;
  readonly samples: readonly (TestData & { readonly interaction?: string })[];
  readonly groups: readonly Group[];
  readonly inputValidator: string;
  readonly outputCheck: OutputCheck;
  readonly submissions: readonly ExportedSolution[];
}

export interface Layout {
  readonly files: readonly ExportedFile[];
  readonly leftOut: readonly { readonly solution: string; readonly reason: string }[];
  /** What the format cannot keep, a sentence each. */
  readonly notes: readonly string[];
}

/** A whole export, ready to be written. */
export interface Export extends Layout {
  readonly tests: number;
  readonly solutions: number;
  /** The judge host needs it to judge an output. */
  readonly needsNode: boolean;
}

/** The first line of problem.yaml, by which an earlier export is recognised. */
export const EXPORT_MARK = '# Exported by grundy-judge\n';

/** Of every file in an exported zip. A zip holds local time, so this date gives the same bytes in every time zone. */
export const ZIP_DATE = new Date(2000, 0, 1, 12);

export function yamlFile(path: string, value: object): ExportedFile {
  return { path, content: asYaml(value) };
}

export function problemYaml(value: object): ExportedFile {
  return { path: 'problem.yaml', content: EXPORT_MARK + asYaml(value) };
}

const URL_NAMESPACE = Buffer.from('6ba7b8119dad11d180b400c04fd430c8', 'hex');

/** A name-based UUID (version 5), so that a contest system recognises a later export as the same problem. */
export function uuidOf(id: string): string {
  const bytes = createHash('sha1').update(URL_NAMESPACE).update(`grundy-judge:${id}`).digest();
  bytes[6] = (bytes[6]! & 0x0f) | 0x50;
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  return bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
