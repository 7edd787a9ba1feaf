/** Markdown as LaTeX that needs no package beyond amsmath and graphicx. */
import type MarkdownIt from 'markdown-it';
import { listInWords } from '../../problem/text.js';
import { markdownParser } from './markdown.js';
import { canShow } from './statement-figures.js';

type Token = ReturnType<MarkdownIt['parse']>[number];

const MATHS_SYMBOLS =
  '≤le ≥ge ≠ne ⊕oplus ×times ÷div ·cdot ±pm →to ←leftarrow ⇒Rightarrow ∈in ≡equiv ≈approx ∞infty √surd ⌊lfloor ⌋rfloor ' +
  '⌈lceil ⌉rceil αalpha βbeta γgamma δdelta εvarepsilon λlambda μmu πpi σsigma φvarphi ωomega ΔDelta ΣSigma';

const IN_MATHS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(MATHS_SYMBOLS.split(' ').map((entry) => [entry[0]!, `\\${entry.slice(1)} `])),
  '−': '-',
  '…': '\\ldots ',
};

const IN_TEXT: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(IN_MATHS).map(([symbol, maths]) => [symbol, `\\(${maths.trim()}\\)`])),
  ...Object.fromEntries([...'#$%&_{}'].map((symbol) => [symbol, `\\${symbol}`])),
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  // After \item or \\, a bare one would open an argument.
  '[': '{[}',
  '…': '\\ldots{}',
  '–': '--',
  '—': '---',
  '‘': '`',
  '’': "'",
  '“': '``',
  '”': "''",
  '\u00a0': '~',
};

/** Doubled hyphens, quotes and commas are kept apart, or TeX would join them into one sign. */
export function escapeLatex(text: string): string {
  return text
    .normalize()
    .replace(/([-',])(?=\1)|./gsu, (one, doubled) => (doubled ? `${one}{}` : (IN_TEXT[one] ?? one)));
}

const maths = (source: string): string => source.trim().replace(/[^ -~]/gu, (symbol) => IN_MATHS[symbol] ?? symbol);
const SECTIONS = ['section', 'section', 'subsection', 'subsubsection', 'paragraph', 'paragraph'];

const FIXED: Readonly<Record<string, string>> = {
  heading_close: '}\n\n',
  paragraph_close: '\n\n',
  softbreak: '\n',
  hardbreak: '\\newline\n',
  em_open: '\\emph{',
  em_close: '}',
  strong_open: '\\textbf{',
  strong_close: '}',
  bullet_list_open: '\\begin{itemize}\n',
  bullet_list_close: '\\end{itemize}\n\n',
  ordered_list_open: '\\begin{enumerate}\n',
  ordered_list_close: '\\end{enumerate}\n\n',
  blockquote_open: '\\begin{quote}\n',
  blockquote_close: '\\end{quote}\n\n',
  hr: '\\noindent\\hrulefill\n\n',
  thead_close: '\\hline\n',
  tr_close: ' \\\\\n',
  table_close: '\\hline\n\\end{tabular}\n\\end{center}\n\n',
};

function columnsOf(table: readonly Token[]): string {
  const head = table.slice(
    0,
    table.findIndex(({ type }) => type === 'tr_close'),
  );
  const cells = head.filter(({ type }) => type === 'th_open');
  return cells.map((cell) => /text-align:(.)/.exec(cell.attrGet('style') ?? '')?.[1] ?? 'l').join('');
}

const FIGURE_SIZE = 'width=0.6\\textwidth,height=0.3\\textheight,keepaspectratio';

function latexOf(token: Token, index: number, tokens: readonly Token[]): string {
  switch (token.type) {
    case 'inline':
      return (token.children ?? []).map(latexOf).join('');
    case 'image': {
      const source = token.attrGet('src')!;
      if (canShow('latex', source)) return `\\includegraphics[${FIGURE_SIZE}]{${source}}`;
      return (token.children ?? []).map(latexOf).join('');
    }
    case 'text':
      return escapeLatex(token.content);
    case 'code_inline':
      return `\\texttt{${escapeLatex(token.content).replace(/(?<= ) /g, '\\ ')}}`;
    case 'fence':
    case 'code_block':
      return `\\begin{verbatim}\n${token.content.replaceAll('\\end{verbatim}', '\\end {verbatim}')}\\end{verbatim}\n\n`;
    case 'math_inline':
      return `$${maths(token.content)}$`;
    case 'math_block':
      return `\\[ ${maths(token.content)} \\]\n\n`;
    case 'heading_open':
      return `\\${SECTIONS[Number(token.tag.slice(1)) - 1]}*{`;
    case 'list_item_open':
      return token.info === '' ? '\\item ' : `\\item[${token.info}.] `;
    case 'link_close': {
      const opening = tokens.slice(0, index).findLast(({ type }) => type === 'link_open')!;
      return opening.markup === 'autolink' ? '' : ` (\\texttt{${escapeLatex(opening.attrGet('href')!)}})`;
    }
    case 'table_open':
      return `\\begin{center}\n\\begin{tabular}{${columnsOf(tokens.slice(index))}}\n\\hline\n`;
    case 'th_open':
    case 'td_open':
      return tokens[index - 1]!.type === 'tr_open' ? '' : ' & ';
    default:
      return FIXED[token.type] ?? '';
  }
}

/** Requires: figures have the plain paths that `withFigures` gives them. If LaTeX cannot show one, its description is used. */
export function markdownToLatex(markdown: string): string {
  const withCurlyQuotes = markdownParser(maths).set({ typographer: true }).disable('replacements');
  return `${withCurlyQuotes.parse(markdown, {}).map(latexOf).join('').trimEnd()}\n`;
}

/** Those that pdfLaTeX cannot set without an extra package. Accented Latin letters are fine as UTF-8. */
export function charactersBeyondLatex(latex: string): string[] {
  return [...new Set(latex.match(/[^\t\n -~\u00a0-\u017e]/gu))];
}

export function latexCaution(latex: string): string[] {
  const unset = charactersBeyondLatex(latex);
  return unset.length === 0 ? [] : [`LaTeX may need an extra package for ${listInWords(unset)} in the statement.`];
}
