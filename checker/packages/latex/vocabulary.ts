/** The commands of statements that need no code of their own. */
const table = <Value>(entries: Record<string, Value>): ReadonlyMap<string, Value> => new Map(Object.entries(entries));
const each = <Value>(names: string, value: Value): Record<string, Value> =>
  Object.fromEntries(names.split(' ').map((name) => [name, value]));

/** As plain text. */
export const SYMBOLS = table({
  ...Object.fromEntries([...'#$%&_{}'].map((sign) => [sign, sign])),
  ...each('ldots dots textellipsis', '…'),
  ...each('quad qquad enspace thinspace space hfill , ; :', ' '),
  ...each('- / @ !', ''),
  ...{ ' ': ' ', '\n': ' ', textbackslash: '\\', textasciitilde: '~', textasciicircum: '^', textunderscore: '_' },
  ...{ textless: '<', textgreater: '>', textbar: '|', textendash: '–', textemdash: '—', textdegree: '°' },
  ...{ textquotesingle: "'", textquotedbl: '"', textasciigrave: '`', LaTeX: 'LaTeX', TeX: 'TeX', S: '§' },
  ...{ ss: 'ß', o: 'ø', O: 'Ø', aa: 'å', AA: 'Å', ae: 'æ', AE: 'Æ', l: 'ł', L: 'Ł', i: 'i' },
  ...{ copyright: '©', pounds: '£', euro: '€' },
});

export const ACCENTS = table({
  ...{ '`': '\u0300', "'": '\u0301', '^': '\u0302', '~': '\u0303', '=': '\u0304', u: '\u0306', '.': '\u0307' },
  ...{ '"': '\u0308', r: '\u030a', H: '\u030b', v: '\u030c', c: '\u0327', k: '\u0328' },
});

/** Headings that are one command, as in Polygon's statements, or one environment, as in those of BAPCtools. */
export const HEADINGS = table({
  ...{ InputFile: 'Input', OutputFile: 'Output', Input: 'Input', Output: 'Output' },
  ...Object.fromEntries(
    ['Interaction', 'Scoring', 'Note', 'Notes', 'Constraints', 'Explanation', 'Explanations'].map((one) => [one, one]),
  ),
});

export const SECTION_LEVELS = table({ section: 2, subsection: 3, subsubsection: 4, paragraph: 4, frametitle: 2 });

export interface Look {
  readonly css: string;
  /** Shorter ways to say it within a line. */
  readonly tag?: string;
  readonly stars?: string;
}

export type Style = Look | 'code' | 'plain';

export const BOLD: Look = { css: 'font-weight: bold', tag: 'strong', stars: '**' };
export const ITALIC: Look = { css: 'font-style: italic', tag: 'em', stars: '*' };
export const TYPED: Look = { css: 'font-family: monospace', tag: 'code' };
const SMALL_CAPITALS: Look = { css: 'font-variant: small-caps' };

/** These take the text as their argument. */
export const STYLES = table<Style>({
  ...each('emph textit textsl', ITALIC),
  textbf: BOLD,
  ...each('underline uline', { css: 'text-decoration: underline', tag: 'u' }),
  sout: { css: 'text-decoration: line-through', tag: 's' },
  textsc: SMALL_CAPITALS,
  textsuperscript: { css: 'font-size: 70%', tag: 'sup' },
  textsubscript: { css: 'font-size: 70%', tag: 'sub' },
  ...each('texttt t lstinline', 'code'),
  ...each('text textrm textsf textnormal textup mbox fbox shortstack centerline', 'plain'),
});

/** These apply until the end of their group. */
export const SWITCHES = table<Style>({
  ...each('it em itshape sl', ITALIC),
  ...each('bf bfseries', BOLD),
  ...each('sc scshape', SMALL_CAPITALS),
  ...each('tt ttfamily', 'code'),
  ...each('rm normalfont', 'plain'),
});

/** In per cent. One applies until the next, or the end of its group. */
export const FONT_SIZES = table({
  ...{ tiny: 50, scriptsize: 70, footnotesize: 80, small: 90, normalsize: 100 },
  ...{ large: 120, Large: 144, LARGE: 173, huge: 207, Huge: 249 },
});

export const ALIGNMENTS = table({
  ...each('center centering', 'text-align: center'),
  ...each('flushright raggedleft', 'text-align: right'),
});

/** They only arrange a page. With the number of their arguments. */
export const IGNORED = table({
  ...each('noindent indent raggedright newpage clearpage pagebreak nopagebreak pause relax', 0),
  ...each('smallskip medskip bigskip vfill hline toprule midrule bottomrule maketitle protect', 0),
  ...each('sf Example Examples solvestats printsolvestats problemtitle xspace', 0),
  ...each('problemname vspace hspace label stepcounter color cline usepackage documentclass pagestyle', 1),
  ...each('phantom hphantom vphantom index typeout message', 1),
  ...each('setlength addtolength setcounter exmp exmpfile', 2),
});

/** Their content is shown as it is. With the number of their arguments. */
export const PLAIN_ENVIRONMENTS = table({
  ...each('document flushleft figure table samepage columns frame small example', 0),
  ...each('column multicols', 1),
  problem: 5,
  tutorial: 1,
});
