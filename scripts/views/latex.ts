/** Markdown as LaTeX that needs no package beyond amsmath and graphicx. */
import { MARKS } from '../../checker/judging/package/markup.js';
import { asLatex } from '../../checker/packages/latex/escape.js';
import { listInWords } from '../../problem/text.js';
import { footnoteNumber, markdownParser, withInnerEnvironments } from './markdown.js';
import type { Token } from 'markdown-it';
import { canShow } from './statement-figures.js';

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
    .replace(/([-',])(?=\1)|./gsu, (one, doubled) => (doubled ? `${one}{}` : (IN_TEXT[one] ?? asLatex(one))));
}

const maths = (source: string): string =>
  withInnerEnvironments(source.trim())
    .replace(/\\([lg])t(?![a-zA-Z])/g, (_, side) => (side === 'l' ? '<' : '>'))
    .replace(/\n\s*\n/g, '\n')
    .replace(/[^ -~]/gu, (symbol) => IN_MATHS[symbol] ?? symbol);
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
  ...Object.fromEntries(
    Object.entries({
      ...{ s: '\\sout{', u: '\\underline{', sub: '\\textsubscript{', sup: '\\textsuperscript{' },
      ...{ code: '\\texttt{', small: '{\\small ' },
    }).flatMap(([tag, start]) => [
      [`${tag}_open`, start],
      [`${tag}_close`, '}'],
    ]),
  ),
  [MARKS.nextSample]: '\\nextsample\n\n',
  [MARKS.remainingSamples]: '\\remainingsamples\n\n',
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

/** What a class may lack: the legacy format promises none of these. */
const FALLBACKS: Readonly<Record<string, string>> = {
  nextsample: '{}',
  remainingsamples: '{}',
  sout: '[1]{{\\sbox0{#1}\\mbox{\\rlap{\\rule[.5ex]{\\wd0}{.4pt}}\\usebox0}}}',
  epigraph: '[2]{\\begin{flushright}\\emph{#1}\\par #2\\end{flushright}}',
  multirow: '[3]{#3}',
};

/** Defines those commands of the newer format that the text uses, for the case that the judge's class does not. */
export function withFallbacks(latex: string): string {
  // Another file may define them later, and could not if we had.
  if (/\\(usepackage|input)\b/.test(latex)) return latex;
  const isNeeded = (name: string): boolean =>
    new RegExp(`\\\\${name}\\b`).test(latex) && !new RegExp(`(command\\*?\\{?|\\\\def\\s*)\\\\${name}\\b`).test(latex);
  const needed = Object.entries(FALLBACKS).filter(([name]) => isNeeded(name));
  return needed.map(([name, meaning]) => `\\providecommand{\\${name}}${meaning}\n`).join('') + latex;
}

function figureSize(image: Token): string {
  const [, property, amount, unit] = /^(\w+): ([\d.]+)(%|px)?/.exec(image.attrGet('style') ?? '') ?? [];
  if (property === undefined) return FIGURE_SIZE;
  if (property === 'zoom') return `scale=${amount}`;
  return `${property}=${unit === '%' ? `${Number(amount) / 100}\\text${property}` : `${Number(amount) * 0.75}pt`}`;
}

const isCentred = (division: Token): boolean => division.attrGet('style')?.startsWith('text-align: center') ?? false;

function latexOf(token: Token, index: number, tokens: readonly Token[]): string {
  switch (token.type) {
    case 'inline': {
      const latex = (token.children ?? []).map(latexOf).join('');
      const isCell = ['th_open', 'td_open'].includes(tokens[index - 1]?.type ?? '');
      const lines = latex.split(FIXED.hardbreak!);
      // A plain column ignores \newline. Lines can be stacked only if no group spans two of them.
      const isWhole = (line: string): boolean => line.split(/(?<!\\)\{/).length === line.split(/(?<!\\)\}/).length;
      if (!isCell || lines.length === 1) return latex;
      return lines.every(isWhole) ? `\\shortstack[l]{${lines.join('\\\\{}')}}` : lines.join(' ');
    }
    case 'image': {
      const source = token.attrGet('src')!;
      if (canShow('latex', source)) return `\\includegraphics[${figureSize(token)}]{${source}}`;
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
      return `\\[ ${maths(token.content)} \\]${token.block ? '\n\n' : ''}`;
    case 'comment':
      return FIXED[token.info] ?? '';
    case 'footnote_ref':
      return token.content;
    case 'div_open':
      return isCentred(token) ? '\\begin{center}\n' : '';
    case 'div_close': {
      const opening = tokens.slice(0, index).findLast(({ level }) => level === token.level)!;
      return isCentred(opening) ? '\\end{center}\n\n' : '';
    }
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
      return (FIXED[token.type] ?? '') + (token.type === 'table_close' ? token.content : '');
  }
}

/** Gives each reference its footnote as its content, and returns the text without the list of footnotes at its end. */
function withFootnotesInPlace(tokens: readonly Token[]): readonly Token[] {
  const listStart = tokens.findIndex(({ type }) => type === 'footnote_block_open');
  if (listStart < 0) return tokens;
  const notes: Token[][] = [];
  for (const token of tokens.slice(listStart + 1))
    if (token.type === 'footnote_open') notes.push([]);
    else notes.at(-1)!.push(token);
  const referencesIn = ({ children }: Token): Token[] => children?.filter(({ type }) => type === 'footnote_ref') ?? [];
  const noteOf = (reference: Token): string =>
    notes[footnoteNumber(reference) - 1]!.map((token, index, all) =>
      // An argument cannot hold verbatim text.
      token.type === 'fence' || token.type === 'code_block'
        ? `\\texttt{${escapeLatex(token.content.trimEnd()).replaceAll('\n', '\\newline{}')}}\n\n`
        : latexOf(token, index, all),
    )
      .join('')
      .trim();
  // LaTeX has no footnote within a footnote.
  const inner = notes
    .flat()
    .flatMap(referencesIn)
    .map((reference) => [reference, ` (${noteOf(reference)})`] as const);
  for (const [reference, content] of inner) reference.content = content;

  /** A table swallows its footnotes, so their texts come after it. */
  let afterTable: string[] | undefined;
  const text = tokens.slice(0, listStart);
  for (const token of text) {
    if (token.type === 'table_open') afterTable = [];
    for (const reference of referencesIn(token)) {
      afterTable?.push(`\\stepcounter{footnote}\\footnotetext{${noteOf(reference)}}\n`);
      reference.content = afterTable ? '\\footnotemark{}' : `\\footnote{${noteOf(reference)}}`;
    }
    if (token.type !== 'table_close') continue;
    if (afterTable?.length) token.content = `\\addtocounter{footnote}{-${afterTable.length}}\n${afterTable.join('')}\n`;
    afterTable = undefined;
  }
  return text;
}

/** Requires: figures have the plain paths that `withFigures` gives them. If LaTeX cannot show one, its description is used. */
export function markdownToLatex(markdown: string): string {
  const withCurlyQuotes = markdownParser(maths).set({ typographer: true }).disable('replacements');
  return withFallbacks(
    `${withFootnotesInPlace(withCurlyQuotes.parse(markdown, {})).map(latexOf).join('').trimEnd()}\n`,
  );
}

/** Those that pdfLaTeX cannot set without an extra package. Accented Latin letters are fine as UTF-8. */
export function charactersBeyondLatex(latex: string): string[] {
  return [...new Set(latex.match(/[^\t\n -~\u00a0-\u017e]/gu))];
}

export function latexCaution(latex: string): string[] {
  const unset = charactersBeyondLatex(latex);
  return unset.length === 0 ? [] : [`LaTeX may need an extra package for ${listInWords(unset)} in the statement.`];
}
