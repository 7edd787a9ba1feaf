import { tex } from '@mdit/plugin-tex';
import MarkdownIt, { type PluginSimple, type Token } from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { layout } from './markdown-layout.js';
import { plainTags } from './markdown-tags.js';

const DISPLAYED = /\$\$((?:\\.|[^\\])+?)\$\$/sy;

/** The plugin knows `$$` only at the start of a line, and then reads on until a line ends with `$$`. Here it may be in a sentence. */
function displayedMaths(parser: MarkdownIt): void {
  const formulaAt = (text: string, position: number): RegExpExecArray | null => {
    DISPLAYED.lastIndex = position;
    return DISPLAYED.exec(text);
  };
  parser.inline.ruler.before('math_inline_dollar', 'displayed', (state, isSilent) => {
    const formula = formulaAt(state.src, state.pos);
    if (!formula || state.pos + formula[0].length > state.posMax) return false;
    if (!isSilent) state.push('math_block', 'math', 0).content = formula[1]!;
    state.pos += formula[0].length;
    return true;
  });
  parser.block.ruler.at(
    'math_block_dollar',
    (state, first, end, isSilent) => {
      const start = state.bMarks[first]! + state.tShift[first]!;
      const formula = formulaAt(state.src, start);
      if (!formula) return false;
      const last = first + formula[0].split('\n').length - 1;
      if (last >= end || state.src.slice(start + formula[0].length, state.eMarks[last]).trim() !== '') return false;
      if (isSilent) return true;
      const lines = state.getLines(first, last + 1, state.blkIndent, false);
      state.push('math_block', 'math', 0).content = lines.trim().slice(2, -2);
      state.line = last + 1;
      return true;
    },
    { alt: ['paragraph', 'reference', 'blockquote', 'list'] },
  );
}

/** The Markdown of statements and editorials: tables, footnotes, maths between dollar signs, and checker/judging/package/markup.ts. */
export function markdownParser(renderMaths: (source: string, isDisplayed: boolean) => string): MarkdownIt {
  return (
    new MarkdownIt()
      .use(tex, { render: renderMaths })
      .use(displayedMaths)
      // Its types are those of the CommonJS build of markdown-it.
      .use(footnotes as unknown as PluginSimple)
      // It would make a footnote of 2^[n].
      .disable('footnote_inline')
      .use(plainTags)
      .use(layout)
  );
}

/** MathJax lets `align` and its like stand inside a formula. LaTeX has other names for that. */
export const withInnerEnvironments = (formula: string): string =>
  formula
    .replace(/\\begin\{eqnarray\*?\}/g, '\\begin{array}{rcl}')
    .replace(/\\end\{eqnarray\*?\}/g, '\\end{array}')
    .replace(/\\(begin|end)\{(?:align\*?|split)\}/g, '\\$1{aligned}')
    .replace(/\\(begin|end)\{(?:gather|equation|multline)\*?\}/g, '\\$1{gathered}');

/** Counts from 1. Requires: the token is a footnote, or a reference to one. */
export const footnoteNumber = ({ meta }: Token): number => (meta as { id: number }).id + 1;
