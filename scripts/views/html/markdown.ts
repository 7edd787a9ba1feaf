import temml from 'temml';
import { digest } from '../../../checker/common/cache.js';
import { markdownParser } from '../markdown.js';
import { forTemml, MATHJAX_COMMANDS } from './mathjax-commands.js';

function maths(source: string, displayMode: boolean): string {
  // A formula in a sentence can go on to the next line after an operator. One on its own line scrolls.
  const mathMl = temml.renderToString(forTemml(source), { displayMode, wrap: 'tex', macros: { ...MATHJAX_COMMANDS } });
  return displayMode ? `<span class="scrolls formula">${mathMl}</span>` : mathMl;
}

const parser = markdownParser(maths);

/** Maths becomes MathML, which needs no script, style sheet or font. */
export function markdownToHtml(markdown: string): string {
  // A booklet has many texts on one page, so the links of each to its footnotes need names of their own.
  return parser.render(markdown, { docId: digest([markdown]).slice(0, 6) });
}
