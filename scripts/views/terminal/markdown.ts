import { printable } from './printable.js';
import { paint } from './style.js';

const TEX_SYMBOLS: Readonly<Record<string, string>> = {
  le: '≤',
  ge: '≥',
  ne: '≠',
  oplus: '⊕',
  cdot: '·',
  times: '×',
  ldots: '…',
  cdots: '…',
  lfloor: '⌊',
  rfloor: '⌋',
  lceil: '⌈',
  rceil: '⌉',
  sqrt: '√',
  sum: 'Σ',
  to: '→',
  in: '∈',
  equiv: '≡',
  mid: '|',
  bmod: 'mod',
};

function plainMaths(tex: string): string {
  return tex
    .replace(/\\(?:operatorname|text|mathrm)\{([^}]*)\}/g, '$1')
    .replace(/\\([a-z]+)/gi, (_, name: string) => TEX_SYMBOLS[name] ?? name)
    .replace(/(?<!\\)\{(\w*)\}/g, '$1')
    .replace(/(?<!\\)\{([^{}]*)\}/g, '($1)')
    .replace(/\\([{}])/g, '$1');
}

/** A paragraph or a list item, with the lines that continue it. */
const PROSE = /^(?:- |\d+\. |[^\s|#]).*(?:\n(?!- |\d+\. |[|#]) *\S.*)*/gm;
const MAX_WIDTH = 100;

function refill(prose: string): string {
  const indent = ' '.repeat(/^(- |\d+\. )?/.exec(prose)![0].length);
  const width = Math.min(MAX_WIDTH, (process.stdout.columns || MAX_WIDTH) - 1) - indent.length;
  const pieces = prose.replace(/\s+/g, ' ').match(new RegExp(`\\S.{0,${Math.max(20, width) - 1}}(?= |$)|\\S+`, 'g'))!;
  return pieces.join(`\n${indent}`);
}

/** Markdown reads well as it is, except for its maths and the length of its lines. */
export function plainMarkdown(markdown: string): string {
  const plain = printable(markdown)
    .replace(/\$\$([^$]+)\$\$/g, (_, tex: string) => `    ${plainMaths(tex.trim())}`)
    .replace(/\$([^$]+)\$/g, (_, tex: string) => plainMaths(tex));
  // Every second piece lies between code fences.
  return plain
    .split('```')
    .map((piece, index) => (index % 2 === 0 ? piece.replace(PROSE, refill) : piece))
    .join('```');
}

export function markdownForTerminal(markdown: string): string {
  return plainMarkdown(markdown).replace(/^#+ .*/gm, (heading) => paint('bold', heading));
}
