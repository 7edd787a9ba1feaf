import { h } from 'preact';
import type { DescribedTexts, Markup } from '../../checker/packages/description/description.js';
import { cleanText } from '../../checker/packages/description/files.js';
import { writeStatement, writeStatementBody, type StatementParts } from '../../problem/statement.js';
import { Markdown } from './html/markdown.js';
import { page } from './html/page.js';
import { markdownToLatex, escapeLatex } from './latex.js';
import { inlineFigures, withFigures, type Figure } from './statement-figures.js';

const KINDS = { markdown: 'md', latex: 'tex', html: 'html' } as const;

/** A statement or an editorial. */
export interface ExportedDocument {
  readonly markup: Markup;
  readonly text: string;
  /** The files that must lie beside it. */
  readonly figures: readonly Figure[];
  /** A sentence for each thing that may not be shown to a reader. */
  readonly notes: readonly string[];
}

export const describedTexts = ({ markup, text, figures }: ExportedDocument, language = 'en'): DescribedTexts => ({
  documents: [{ language, kind: KINDS[markup], content: text }],
  figures,
});

/** The legacy format wants the plain title too, if LaTeX spells it differently. */
function latexTitle(title: string): string {
  const escaped = escapeLatex(title);
  return `\\problemname{${escaped}}\n${escaped === title ? '' : `%% plainproblemname: ${title}\n`}`;
}

/** `folder` and `packageRoot` are as in a `Text`. */
export function exportedDocument(
  markup: Markup,
  title: string,
  source: string,
  folder: string,
  packageRoot?: string,
): ExportedDocument {
  const { markdown, figures, notes } = withFigures(cleanText(source), folder, markup, packageRoot);
  switch (markup) {
    case 'markdown':
      return { markup, text: markdown, figures, notes };
    case 'latex':
      return { markup, text: `${latexTitle(title)}\n${markdownToLatex(markdown)}`, figures, notes };
    case 'html': {
      const html = page(title, h('main', null, h(Markdown, { text: markdown })));
      return { markup, text: inlineFigures(html, figures), figures: [], notes };
    }
  }
}

/** `remarks` follow the table of subtasks. */
export function exportedStatement(
  markup: Markup,
  plain: StatementParts,
  remarks: readonly string[],
  folder: string,
): ExportedDocument {
  const table = plain.subtaskTable.replace(/\b10\^(\d+)/g, '$$10^{$1}$$');
  const parts = { ...plain, subtaskTable: [table, ...remarks].join('\n\n') };
  const write = markup === 'html' ? writeStatement : writeStatementBody;
  return exportedDocument(markup, parts.title, write(parts), folder);
}
