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

/** Markdown reads well as it is, except for its maths. */
export function plainMarkdown(markdown: string): string {
  return printable(markdown)
    .replace(/\$\$([^$]+)\$\$/g, (_, tex: string) => `    ${plainMaths(tex.trim())}`)
    .replace(/\$([^$]+)\$/g, (_, tex: string) => plainMaths(tex));
}

export function markdownForTerminal(markdown: string): string {
  return plainMarkdown(markdown).replace(/^#+ .*/gm, (heading) => paint('bold', heading));
}
