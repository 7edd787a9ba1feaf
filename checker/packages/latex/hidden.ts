/** Takes out the text that TeX skips. That is done before parsing, since such text need not be valid LaTeX. */

const LITERAL =
  /%.*|\\begin\{(?<listing>verbatim|Verbatim|lstlisting|comment)\}[^]*?\\end\{\k<listing>\}|\\(?:verb\*?|lstinline)(?<sign>[^a-zA-Z\s{[]).*?\k<sign>|\\(?:url|href)\{[^{}\s]*\}/;
/** A name for a condition: \newif\ifhints, \let\ifhints\iffalse or \newcommand{\hide}{\iffalse}. */
const DECLARATION =
  /\\newif\s*\\(?<flag>if[a-zA-Z]+)|\\(?:let|def|(?:re)?newcommand)\s*\{?\\(?<alias>[a-zA-Z]+)\}?[\s=]*(?<value>\\if(?:true|false)\b|\{\\if(?:true|false)\})/;
/** TeX drops the space after a command, but not an empty line. */
const COMMAND = /\\(?<name>if ?0(?=\s)|[a-zA-Z]+)[ \t]*(?:\r?\n(?![ \t\r]*\n)[ \t]*)?/;
const PIECE = new RegExp(
  `${LITERAL.source}|${DECLARATION.source}|\\\\end\\{document\\}|${COMMAND.source}|\\\\?[^]`,
  'g',
);
/** Commands such as \ifthenelse{…} take arguments, and have no \fi. */
const opensCondition = (name: string, next?: string): boolean => /^if(?!f$)/.test(name) && next !== '{';

export interface Visible {
  readonly latex: string;
  /** The hidden text goes on to the end, since a \fi is missing. */
  readonly lacksFi: boolean;
}

/** A condition whose value is not known here, such as \ifnum, stays as it is. */
export function withoutHidden(source: string): Visible {
  const values = new Map(Object.entries({ iftrue: true, iffalse: false, if0: false, 'if 0': false }));
  /** Whether the present branch of each open condition is taken. */
  const open: (boolean | undefined)[] = [];
  const kept: string[] = [];
  let depth = 0;

  /** Whether the command has done its work, and so can go. */
  const obey = (name: string, isHidden: boolean, next?: string): boolean => {
    if (values.has(name) || opensCondition(name, next)) {
      open.push(values.get(name));
      return values.has(name);
    }
    if (name === 'fi') return open.pop() !== undefined;
    if (name === 'else' && open.at(-1) !== undefined) {
      open.push(!open.pop());
      return true;
    }
    const [, flag, value] = /^(.+)(true|false)$/.exec(name) ?? [];
    // Within braces it may be part of a definition that is never used.
    if (isHidden || depth > 0 || !values.has(`if${flag}`)) return false;
    values.set(`if${flag}`, value === 'true');
    return true;
  };

  for (const { 0: piece, index, groups } of source.matchAll(PIECE)) {
    const { flag, alias, value, name } = groups!;
    const isHidden = open.includes(false);
    const declared = flag ?? alias;
    if (declared !== undefined && !isHidden) values.set(declared, value?.includes('true') ?? false);
    if (isHidden && name === undefined) continue;
    if (declared !== undefined || (name !== undefined && obey(name, isHidden, source[index + piece.length]))) {
      // The command before must not run into the letters after.
      if (/^\\[a-zA-Z]+$/.test(kept.at(-1) ?? '')) kept.push(' ');
    } else if (!isHidden) {
      if (name === 'endinput') break;
      kept.push(piece);
      if (piece === '\\end{document}') break;
      depth += Number(piece === '{') - Number(piece === '}');
    }
  }
  return { latex: kept.join(''), lacksFi: open.includes(false) };
}
