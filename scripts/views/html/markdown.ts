import { h, type VNode } from 'preact';
import temml from 'temml';
import { markdownParser } from '../markdown.js';

const parser = markdownParser((source, displayMode) => temml.renderToString(source, { displayMode }));

/** Maths becomes MathML, which needs no script, style sheet or font. */
export const markdownToHtml = (markdown: string): string => parser.render(markdown);

export function Markdown({ text }: { text: string }): VNode<object> {
  return h('div', { dangerouslySetInnerHTML: { __html: markdownToHtml(text) } }) as VNode<object>;
}
