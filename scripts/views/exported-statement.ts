import { h } from 'preact';
import type { Document, Markup } from '../../checker/packages/export/contents.js';
import { cleanText } from '../../checker/packages/export/sources.js';
import { writeStatement, writeStatementBody, type StatementParts } from '../../problem/statement.js';
import { Markdown } from './html/markdown.js';
import { page } from './html/page.js';
import { markdownToLatex, escapeLatex } from './latex.js';
import { inlineFigures, withFigures } from './statement-figures.js';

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
): Document {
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
): Document {
  const table = plain.subtaskTable.replace(/\b10\^(\d+)/g, '$$10^{$1}$$');
  const parts = { ...plain, subtaskTable: [table, ...remarks].join('\n\n') };
  const write = markup === 'html' ? writeStatement : writeStatementBody;
  return exportedDocument(markup, parts.title, write(parts), folder);
}
