const SPECIALS: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
};

/** Plain text, with the signs escaped that mean something in LaTeX. */
export const asLatex = (text: string): string =>
  text.replace(/[\\^~#$%&_{}]/g, (sign) => SPECIALS[sign] ?? `\\${sign}`);
