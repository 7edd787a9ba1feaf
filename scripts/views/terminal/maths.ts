const TEX_SYMBOLS: Readonly<Record<string, string>> = {
  le: '≤',
  ge: '≥',
  ne: '≠',
  leq: '≤',
  geq: '≥',
  neq: '≠',
  lt: '<',
  gt: '>',
  pm: '±',
  dots: '…',
  approx: '≈',
  infty: '∞',
  rightarrow: '→',
  leftrightarrow: '↔',
  left: '',
  right: '',
  quad: ' ',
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
  gets: '←',
  leftarrow: '←',
  in: '∈',
  equiv: '≡',
  mid: '|',
  lvert: '|',
  rvert: '|',
  bmod: 'mod',
};

export function plainMaths(tex: string): string {
  return (
    tex
      .replace(/\\(?:operatorname|text(?:tt|bf|it|rm)?|math(?:rm|cal|tt|bf|it))\s*\{([^}]*)\}/g, '$1')
      .replace(/\\[,;:! ]/g, ' ')
      // Without its braces, an index would run into the letter after it.
      .replace(/(?<=[_^]\{[^{}]*\})(?=\w)/g, ' ')
      .replace(/\\([a-z]+)/gi, (_, name: string) => TEX_SYMBOLS[name] ?? name)
      .replace(/(?<!\\)\{(\w*)\}/g, '$1')
      .replace(/(?<!\\)\{([^{}]*)\}/g, '($1)')
      .replace(/\\([{}])/g, '$1')
  );
}
