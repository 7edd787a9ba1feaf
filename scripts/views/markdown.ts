import { tex } from '@mdit/plugin-tex';
import MarkdownIt from 'markdown-it';

/** The Markdown of statements and editorials: tables, and maths between dollar signs. Raw HTML stays text. */
export function markdownParser(renderMaths: (source: string, isDisplayed: boolean) => string): MarkdownIt {
  return new MarkdownIt().use(tex, { render: renderMaths });
}
