import type { Contents, Layout, Markup } from './contents.js';
import { layOut2025 } from './format-2025-09.js';
import { layOutDomjudge } from './format-domjudge.js';
import { layOutLegacy } from './format-legacy.js';

export interface Format {
  statementMarkup(isScored: boolean): Markup;
  readonly hasEditorial: boolean;
  readonly canScore: boolean;
  /** Whether its usual tool applies the memory limit to a solution's address space, and not to its resident memory. */
  readonly limitsAddressSpace: boolean;
  /** Whether the package's name has rules, and its zip holds a folder of that name. Otherwise the files are at the zip's root. */
  readonly isNamedFolder: boolean;
  layOut(contents: Contents): Layout;
}

export const FORMATS = {
  '2025-09': {
    // The format permits one statement for each language. BAPCtools opens only pass-fail packages, and reads only LaTeX.
    statementMarkup: (isScored) => (isScored ? 'markdown' : 'latex'),
    hasEditorial: true,
    canScore: true,
    limitsAddressSpace: true,
    isNamedFolder: true,
    layOut: layOut2025,
  },
  legacy: {
    statementMarkup: () => 'latex',
    hasEditorial: false,
    canScore: true,
    limitsAddressSpace: true,
    isNamedFolder: true,
    layOut: layOutLegacy,
  },
  domjudge: {
    statementMarkup: () => 'html',
    hasEditorial: false,
    canScore: false,
    limitsAddressSpace: false,
    isNamedFolder: false,
    layOut: layOutDomjudge,
  },
} as const satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
