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

export type Style = '*' | '**' | 'code' | 'plain';

/** These take the text as their argument. */
export const STYLES = table<Style>({
  ...each('emph textit textsl underline', '*'),
  textbf: '**',
  ...each('texttt t lstinline', 'code'),
  ...each('text textrm textsf textsc textnormal textup mbox fbox shortstack centerline', 'plain'),
});

/** These apply until the end of their group. */
export const SWITCHES = table<Style>({
  ...each('it em itshape sl', '*'),
  ...each('bf bfseries', '**'),
  ...each('tt ttfamily', 'code'),
});

/** They only arrange a page, or place the samples, which always come last here. With the number of their arguments. */
export const IGNORED = table({
  ...each('noindent indent centering raggedright raggedleft newpage clearpage pagebreak nopagebreak pause relax', 0),
  ...each('smallskip medskip bigskip vfill hline toprule midrule bottomrule footnotemark maketitle protect', 0),
  ...each('tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge rm sf normalfont', 0),
  ...each('nextsample remainingsamples Example Examples solvestats printsolvestats problemtitle xspace', 0),
  ...each('problemname vspace hspace label phantom color cline usepackage documentclass pagestyle', 1),
  ...each('setlength addtolength setcounter exmp exmpfile', 2),
});

/** Their content is shown as it is. With the number of their arguments. */
export const PLAIN_ENVIRONMENTS = table({
  ...each('document center flushleft flushright figure table samepage columns frame small example', 0),
  ...each('minipage column subfigure multicols', 1),
  wrapfigure: 2,
  problem: 5,
  tutorial: 1,
});
