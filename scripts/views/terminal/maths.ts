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

export function plainMaths(tex: string): string {
  return tex
    .replace(/\\(?:operatorname|text|mathrm)\{([^}]*)\}/g, '$1')
    .replace(/\\([a-z]+)/gi, (_, name: string) => TEX_SYMBOLS[name] ?? name)
    .replace(/(?<!\\)\{(\w*)\}/g, '$1')
    .replace(/(?<!\\)\{([^{}]*)\}/g, '($1)')
    .replace(/\\([{}])/g, '$1');
}
