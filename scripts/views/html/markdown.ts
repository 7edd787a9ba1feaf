import { h, type VNode } from 'preact';
import temml from 'temml';
import { markdownParser } from '../markdown.js';

function maths(source: string, displayMode: boolean): string {
  // A formula in a sentence can go on to the next line after an operator. One on its own line scrolls.
  const mathMl = temml.renderToString(source, { displayMode, wrap: 'tex' });
  return displayMode ? `<span class="scrolls formula">${mathMl}</span>` : mathMl;
}

const parser = markdownParser(maths);

/** Maths becomes MathML, which needs no script, style sheet or font. */
export const markdownToHtml = (markdown: string): string => parser.render(markdown);

export function Markdown({ text }: { text: string }): VNode<object> {
  return h('div', { dangerouslySetInnerHTML: { __html: markdownToHtml(text) } }) as VNode<object>;
}
