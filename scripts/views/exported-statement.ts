import { h } from 'preact';
import type { Format } from '../../checker/export/formats.js';
import { writeStatement, writeStatementBody, type StatementParts } from '../../problem/statement.js';
import { Markdown } from './html/markdown.js';
import { page } from './html/page.js';
import { markdownToLatex, escapeLatex } from './latex.js';

/** `remarks` follow the table of subtasks. */
export function exportedStatement(
  language: Format['statement'],
  plain: StatementParts,
  remarks: readonly string[],
): string {
  const table = plain.subtaskTable.replace(/\b10\^(\d+)/g, '$$10^{$1}$$');
  const parts = { ...plain, subtaskTable: [table, ...remarks].join('\n\n') };
  switch (language) {
    case 'markdown':
      return writeStatementBody(parts);
    case 'latex':
      return `\\problemname{${escapeLatex(parts.title)}}\n\n${markdownToLatex(writeStatementBody(parts))}`;
    case 'html':
      return page(parts.title, h('main', null, h(Markdown, { text: writeStatement(parts) })));
  }
}
