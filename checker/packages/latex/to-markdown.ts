/** The LaTeX of problem statements as Markdown. Nothing is run, and no file is read. */
import type { Environment } from '@unified-latex/unified-latex-types';
import { MARKS } from '../../judging/package/markup.js';
import { definitionExpander, PIXELS_IN_CM } from './definitions.js';
import { withoutHidden } from './hidden.js';
import { isMacro, isSign, mathsOf, nodesOf, sourceOf, split, Stream, type Node } from './nodes.js';
import {
  block,
  BREAK,
  codeSpan,
  division,
  escapeMarkdown,
  fenced,
  finished,
  joined,
  oneLine,
  withLook,
} from './pieces.js';
import { figureSize, percent, pixelsOf, shareOfLine, USUAL_PIXELS_IN_CM } from './sizes.js';
import { tableOf } from './tables.js';
import * as words from './vocabulary.js';

export interface Converted {
  readonly markdown: string;
  /** The commands and environments that were not understood. Their text is kept. */
  readonly unknown: readonly string[];
}

const LISTS = ['itemize', 'enumerate', 'description'];
const TABLES = ['tabular', 'tabular*', 'tabularx', 'longtable'];
const LISTINGS = ['verbatim', 'lstlisting', 'Verbatim', 'alltt'];
/** Commands with no argument that end a line or a paragraph. */
const ENDINGS = new Map(
  Object.entries({
    newline: BREAK,
    par: '\n\n',
    nextsample: block(MARKS.nextSample),
    remainingsamples: block(MARKS.remainingSamples),
  }),
);
/** Markdown's code cannot hold these. */
const MARKS_IN_CODE = /\\(underline|sout|textbf|bf|textit|it|emph)\b/;

const typeset = (text: string): string =>
  text
    .replaceAll('---', '—')
    .replaceAll('--', '–')
    .replaceAll('``', '“')
    .replaceAll("''", '”')
    .replaceAll('`', '‘')
    .replaceAll("'", '’')
    .replaceAll('<<', '«')
    .replaceAll('>>', '»')
    .replaceAll('~', '\u00a0');

const linkTarget = (address: string): string =>
  `<${address.replace(/\\(?=\W|_)/g, '').replace(/[<>\\\s]/g, encodeURIComponent)}>`;
const quoted = (text: string): string => block(finished(text).replace(/^/gm, '> '));
const isOneOf = (names: ReadonlyMap<string, unknown>) => (node: Node) =>
  node.type === 'macro' && names.has(node.content);

/** What the parser would misread: a % in an address, and code between two equal signs. */
const forParser = (latex: string): string =>
  latex.replace(
    /\\begin\{(verbatim|lstlisting)\}[^]*?\\end\{\1\}|(\\(?:url|href)\{[^{}\s]*\})|(\\lstinline)(?=[|!+"])/g,
    (own, _, address?: string, code?: string) => address?.replace(/(?<!\\)%/g, '\\%') ?? (code ? '\\verb' : own),
  );

class Converter {
  readonly unknown = new Set<string>();
  /** One that has only its mark so far is undefined. */
  readonly footnotes: (string | undefined)[] = [];
  private isInCode = false;
  /** Dashes and quotes stay as they are typed. */
  private isTyped = false;
  private pixelsInCm = USUAL_PIXELS_IN_CM;
  /** What `\textwidth` is, as a share of the room that the text has here. */
  private line = 1;

  constructor(private readonly findFigure: (name: string) => string) {}

  text(nodes: readonly Node[]): string {
    const stream = new Stream(nodes);
    const pieces: string[] = [];
    let letters = '';
    const flush = (): void => {
      const shown = this.isTyped ? letters.replaceAll('~', ' ') : typeset(letters);
      pieces.push(this.literal(shown));
      letters = '';
    };
    for (let node = stream.next(); node; node = stream.next()) {
      if (node.type === 'string') letters += node.content;
      else {
        flush();
        pieces.push(this.node(node, stream));
      }
    }
    flush();
    return joined(pieces, this.isInCode);
  }

  private literal(text: string): string {
    return this.isInCode ? text : escapeMarkdown(text);
  }

  private node(node: Node, stream: Stream): string {
    switch (node.type) {
      case 'whitespace':
        return ' ';
      case 'parbreak':
        return '\n\n';
      case 'comment':
        return node.leadingWhitespace || !node.sameline ? ' ' : '';
      case 'group':
        return this.text(node.content);
      case 'inlinemath': {
        const maths = mathsOf(node.content);
        return this.isInCode || maths === '' ? maths : `$${maths}$`;
      }
      case 'displaymath':
        return block(`$$\n${mathsOf(node.content)}\n$$`);
      case 'mathenv': {
        const name = typeof node.env === 'string' ? node.env : sourceOf([node.env]);
        const inner = name.startsWith('eqnarray')
          ? 'eqnarray'
          : /^(fl)?align|^split/.test(name)
            ? 'aligned'
            : 'gathered';
        return block(`$$\n\\begin{${inner}} ${mathsOf(node.content)} \\end{${inner}}\n$$`);
      }
      case 'verb':
        return codeSpan(node.content);
      case 'verbatim': {
        const start = node.env === 'lstlisting' ? /^(\[[^\]]*\])?[ \t]*\n/ : /^\n/;
        return node.env === 'comment' ? '' : block(fenced(node.content.replace(start, '')));
      }
      case 'environment':
        return this.environment(node);
      case 'macro':
        return this.macro(node.content, stream);
      case 'root':
      case 'string':
        return '';
    }
  }

  private styled(style: words.Style, nodes: readonly Node[]): string {
    if (style === 'plain' || this.isInCode) return this.text(nodes);
    if (style !== 'code') return withLook(style, this.text(nodes));
    const [wasTyped, isPlainCode] = [this.isTyped, !MARKS_IN_CODE.test(sourceOf(nodes))];
    [this.isTyped, this.isInCode] = [true, isPlainCode];
    const code = this.text(nodes);
    [this.isTyped, this.isInCode] = [wasTyped, false];
    if (!isPlainCode) return withLook(words.TYPED, code);
    return /[\n\u2028]/.test(code) ? block(fenced(code.trim().replaceAll(BREAK, '\n'))) : codeSpan(code.trim());
  }

  private figure(nodes: readonly Node[], size: string): string {
    const path = this.findFigure(sourceOf(nodes).trim());
    return `![${escapeMarkdown(path)}](<${path.replace(/[<>\\\n]/g, encodeURIComponent)}>)${size}`;
  }

  private withLine(line: number, nodes: readonly Node[]): string {
    const outer = this.line;
    this.line *= line;
    const text = this.text(nodes);
    this.line = outer;
    return text;
  }

  /** \footnotetext gives its text to the first \footnotemark that has none. */
  private footnote(name: string, stream: Stream): string {
    const waiting = name === 'footnotetext' ? this.footnotes.indexOf(undefined) : -1;
    const index = waiting < 0 ? this.footnotes.push('') - 1 : waiting;
    this.footnotes[index] = name === 'footnotemark' ? undefined : finished(this.text(stream.argument()));
    return waiting < 0 ? `[^${index + 1}]` : '';
  }

  /** Nothing if the command does not change the text that follows it. */
  private switched(name: string, stream: Stream): string | undefined {
    const [size, alignment] = [words.FONT_SIZES.get(name), words.ALIGNMENTS.get(name)];
    const sized = size === 100 ? 'plain' : size && { css: `font-size: ${size}%` };
    const style = words.SWITCHES.get(name) ?? sized;
    if (alignment && !this.isInCode) return division(alignment, this.text(stream.all()));
    if (!style) return undefined;
    stream.skipSpace();
    const endsFont = (node: Node): boolean => isMacro(node, 'rm') || isMacro(node, 'normalfont');
    return this.styled(style, stream.all(size ? isOneOf(words.FONT_SIZES) : endsFont));
  }

  private macro(name: string, stream: Stream): string {
    const symbol = words.SYMBOLS.get(name);
    if (symbol !== undefined) {
      // The space in `S\o ren` only ends the name. TeX's three dots have a gap of their own.
      if (/^[a-z]/i.test(name) && symbol !== '…') stream.skipSpace();
      return this.literal(symbol);
    }
    const argument = (): string => this.text(stream.argument());
    if (words.ACCENTS.has(name)) {
      const letters = argument();
      if (letters === '' && '^~'.includes(name)) return this.literal(name);
      return (letters || '\u00a0').replace(/^./u, `$&${words.ACCENTS.get(name)}`).normalize();
    }
    const switched = this.switched(name, stream);
    if (switched !== undefined) return switched;
    if (words.HEADINGS.has(name)) return block(`## ${words.HEADINGS.get(name)}`);
    if (words.STYLES.has(name)) return this.styled(words.STYLES.get(name)!, stream.argument());
    if (words.IGNORED.get(name) === 0) return '';
    if (ENDINGS.has(name)) return ENDINGS.get(name)!;
    stream.takes('*');
    if (name === '\\') {
      stream.skipGap();
      return BREAK;
    }
    if (name === 'includegraphics') stream.skipSpace();
    const options = sourceOf(stream.optional());
    if (words.IGNORED.has(name)) {
      for (let count = words.IGNORED.get(name)!; count > 0; count--) stream.argument();
      return '';
    }
    if (words.SECTION_LEVELS.has(name)) {
      const title = oneLine(argument());
      return title && block(`${'#'.repeat(words.SECTION_LEVELS.get(name)!)} ${title}`);
    }
    switch (name) {
      case 'linebreak':
        return BREAK;
      case PIXELS_IN_CM:
        this.pixelsInCm = Number(sourceOf(stream.argument())) || USUAL_PIXELS_IN_CM;
        return '';
      case 'includegraphics':
        return this.figure(stream.argument(), figureSize(options, this.pixelsInCm, this.line));
      case 'illustration': {
        const width = percent(Number(sourceOf(stream.argument())) || 1);
        const figure = this.figure(stream.argument(), '{width=100%}');
        return division(`float: right; width: ${width}`, block(figure) + argument());
      }
      case 'epigraph': {
        const [saying, source] = [this.styled(words.ITALIC, stream.argument()), oneLine(argument())];
        return division('text-align: right', quoted(saying + block(source && source.replace(/^(— ?)?/, '— '))));
      }
      case 'caption':
        return block(oneLine(argument()));
      case 'footnote':
      case 'footnotemark':
      case 'footnotetext':
        return this.footnote(name, stream);
      case 'url': {
        const target = linkTarget(sourceOf(stream.argument()));
        return /^<(https?|ftp|mailto):/.test(target) && !this.isInCode
          ? target
          : this.styled('code', [{ type: 'string', content: target.slice(1, -1) }]);
      }
      case 'href': {
        const target = linkTarget(sourceOf(stream.argument()));
        return `[${oneLine(argument())}](${target})`;
      }
      case 'ensuremath':
        return `$${mathsOf(stream.argument())}$`;
      case 'textcolor':
        stream.argument();
        return argument();
      case 'multicolumn':
      case 'multicol':
      case 'multirow':
        stream.argument();
        stream.optional();
        stream.argument();
        stream.optional();
        return argument();
      default:
        this.unknown.add(`\\${name}`);
        return '';
    }
  }

  private environment({ env, content }: Environment): string {
    if (env === 'quote' || env === 'quotation') return quoted(this.text(content));
    if (words.ALIGNMENTS.has(env)) return division(words.ALIGNMENTS.get(env)!, this.text(content));
    const stream = new Stream(content);
    stream.optional();
    if (LISTINGS.includes(env)) return block(fenced(sourceOf(stream.all()).replace(/^\n/, '')));
    if (LISTS.includes(env)) return block(this.list(env === 'enumerate', stream.all()));
    if (TABLES.includes(env)) {
      if (env !== 'tabular' && env !== 'longtable') stream.argument();
      return block(tableOf(sourceOf(stream.argument()), stream.all(), (cell) => this.text(cell)));
    }
    if (env === 'minipage' || env === 'subfigure')
      return block(finished(this.withLine(shareOfLine(sourceOf(stream.argument())) ?? 1, stream.all())));
    if (env === 'wrapfigure') {
      const side = /[li]/i.test(sourceOf(stream.argument())) ? 'left' : 'right';
      stream.optional();
      const length = sourceOf(stream.argument());
      const share = shareOfLine(length);
      const width = share ? percent(share) : (pixelsOf(length, this.pixelsInCm) ?? '40%');
      return division(`float: ${side}; width: ${width}`, this.withLine(1 / (share || 0.4), stream.all()));
    }
    const title = env === 'block' ? oneLine(this.text(stream.argument())) : words.HEADINGS.get(env);
    const skipped = words.PLAIN_ENVIRONMENTS.get(env.replace(/\*$/, ''));
    if (title === undefined && skipped === undefined) this.unknown.add(`\\begin{${env}}`);
    for (let count = skipped ?? 0; count > 0; count--) stream.argument();
    return block((title ? `## ${title}\n\n` : '') + finished(this.text(stream.all())));
  }

  private list(isNumbered: boolean, nodes: readonly Node[]): string {
    const items = split(nodes, (node) => isMacro(node, 'item'))
      .slice(1)
      .map((item, index) => {
        const stream = new Stream(item);
        // A slide's <2-> says when the item appears.
        if (stream.takes('<')) while (!isSign(stream.next() ?? { type: 'string', content: '>' }, '>'));
        stream.skipSpace();
        const label = stream.optional();
        const text = finished(`${label ? `${this.styled(words.BOLD, label)} ` : ''}${this.text(stream.all()).trim()}`);
        const marker = isNumbered ? `${index + 1}. ` : '- ';
        return marker + text.replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`);
      });
    return items.join('\n');
  }
}

/** `findFigure` completes the name of a figure, which LaTeX lets a text give with no ending. */
export function latexToMarkdown(latex: string, findFigure: (name: string) => string = (name) => name): Converted {
  const converter = new Converter(findFigure);
  const text = finished(converter.text(definitionExpander()(nodesOf(forParser(withoutHidden(latex).latex)))));
  const footnotes = converter.footnotes.map(
    (note = '', index) => `[^${index + 1}]: ${note.replace(/\n(?=.)/g, '\n    ')}`,
  );
  return { markdown: [text, ...footnotes].join('\n\n'), unknown: [...converter.unknown] };
}
