/** The commands of MathJax that temml lacks, as ones that it has. Those that only adjust the look just show their formula. */
import { withInnerEnvironments } from '../markdown.js';

const each = (names: string, meaning: string): [string, string][] =>
  names.split(' ').map((name) => [`\\${name}`, meaning]);
const environment = (name: string): string => `\\begin{${name}}#1\\end{${name}}`;

export const MATHJAX_COMMANDS: Readonly<Record<string, string>> = Object.fromEntries([
  ...each('mbox makebox', '\\text{#1}'),
  ...each('framebox', '\\fbox{#1}'),
  ...each('textsl', '\\textit{#1}'),
  ...each('t', '\\texttt{#1}'),
  ...each('mit', '\\it'),
  ...each('scr', '\\mathscr'),
  ...each('mathbbm', '\\mathbb'),
  ...each('centernot', '\\not'),
  ...each('eqalign eqalignno leqalignno', environment('aligned')),
  ...each('displaylines', environment('gathered')),
  ...each('cases', environment('cases')),
  ...each('pmatrix', environment('pmatrix')),
  ...each('array', environment('matrix')),
  ...each('mspace', '\\mskip #1'),
  ...each('Rule', '\\rule{#1}{#2}\\@secondoftwo{#3}{}'),
  ...each('Space', '\\hspace{#1}\\@secondoftwo{#2#3}{}'),
  ...each('strut', '\\mathstrut'),
  ...each('Arrowvert', '\\Vert'),
  ...each('arrowvert bracevert', '\\vert'),
  ...each('textellipsis', '\\ldots'),
  ...each('textdegree', '^\\circ'),
  ...each('textbackslash', '\\backslash'),
  ...each('oldstyle hfil hfill hfilll', '\\relax'),
  ...each('require leftroot uproot skew', '\\@secondoftwo{#1}{}'),
  ...each('ensuremath shoveleft shoveright', '{#1}'),
  ...each('class cssId style href', '\\@secondoftwo{#1}{{#2}}'),
  ...each('mathtip texttip', '\\@firstoftwo{{#1}}{#2}'),
  ...each('bbox', '\\boxed{#1}'),
  ...each('enclose', '\\@secondoftwo{#1}{\\boxed{#2}}'),
]);

/** Forms that a macro with plain arguments cannot read. */
const REWRITES: readonly [RegExp, string][] = [
  [/\\bbox\s*\[[^\]]*\]/g, '\\bbox'],
  [/\\cr(?![a-z])/gi, '\\\\'],
  [/\\root(?![a-z])(.*?)\\of(?![a-z])/gis, '\\sqrt[$1]'],
  [/\\buildrel(.*?)\\over(?![a-z])/gis, '\\stackrel{$1}'],
  [/\\unicode\s*\{0?x([\da-f]+)\}/gi, '\\text{\\char"$1}'],
  [/\\unicode\s*\{(\d+)\}/g, '\\text{\\char$1}'],
];

export const forTemml = (formula: string): string =>
  REWRITES.reduce((text, [form, meaning]) => text.replace(form, meaning), withInnerEnvironments(formula));
