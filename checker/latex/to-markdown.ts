/** The LaTeX of problem statements as Markdown. Nothing is run, and no file is read. */
import type { Environment } from '@unified-latex/unified-latex-types';
import { withoutDefinitions } from './definitions.js';
import { isSign, nodesOf, sourceOf, Stream, type Node } from './nodes.js';
import * as words from './vocabulary.js';

export interface Converted {
  readonly markdown: string;
  /** The commands and environments that were not understood. Their text is kept. */
  readonly unknown: readonly string[];
}

const LISTS = ['itemize', 'enumerate', 'description'];
const TABLES = ['tabular', 'tabular*', 'tabularx', 'longtable'];
const LISTINGS = ['verbatim', 'lstlisting', 'Verbatim', 'alltt'];
/** Stands for a line break until the lines are put together. */
const BREAK = '\u2028';

export const escapeMarkdown = (text: string): string => text.replace(/[\\`*_[\]<>#|$~&]/g, '\\$&');

const fenceFor = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export const fenced = (text: string): string =>
  `${fenceFor(text, 3)}\n${text.replace(/\n?$/, '\n')}${fenceFor(text, 3)}`;

function codeSpan(text: string): string {
  const [fence, pad] = [fenceFor(text, 1), text.includes('`') ? ' ' : ''];
  return text === '' ? '' : fence + pad + text + pad + fence;
}

const block = (text: string): string => `\n\n${text}\n\n`;
const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
const typeset = (text: string): string =>
  text
    .replaceAll('---', '—')
    .replaceAll('--', '–')
    .replaceAll('``', '“')
    .replaceAll("''", '”')
    .replaceAll('`', '‘')
    .replaceAll('<<', '«')
    .replaceAll('>>', '»')
    .replaceAll('~', '\u00a0');

/** Joins pieces of Markdown, with no spaces or line breaks at the edges of a block. */
function joined(pieces: readonly string[]): string {
  const kept: string[] = [];
  const trimEnd = (): void => {
    while (kept.length > 0 && kept.at(-1)!.trim() === '' && !kept.at(-1)!.includes('\n')) kept.pop();
  };
  for (const piece of pieces.filter(Boolean)) {
    const isAtStart = /[\n\u2028]$/.test(kept.at(-1) ?? '');
    if (piece.startsWith('\n\n')) trimEnd();
    else if (piece.trim() === '' && (isAtStart || (piece === ' ' && kept.at(-1) === ' '))) continue;
    kept.push(kept.at(-1)?.endsWith('\n\n') ? piece.replace(/^\n+/, '') || '\n\n' : piece);
  }
  return kept.join('');
}

const finished = (text: string): string =>
  text
    .trim()
    .replace(/\n{3,}/g, '\n\n')
    .replaceAll(BREAK, '\\\n');

function split(nodes: readonly Node[], isBorder: (node: Node) => boolean): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes)
    if (isBorder(node)) parts.push([]);
    else parts.at(-1)!.push(node);
  return parts;
}

const isMacro = (name: string) => (node: Node) => node.type === 'macro' && node.content === name;

/** Keeps a command apart from a letter that an expansion has put right after it. */
function mathsOf(nodes: readonly Node[]): string {
  const sourceAt = (node: Node, index: number): string => {
    if (node.type === 'comment') return ' ';
    if (node.type === 'group') return `{${mathsOf(node.content)}}`;
    const touches = node.type === 'macro' && /[a-z]$/i.test(node.content) && nodes[index + 1]?.type === 'string';
    return sourceOf([node]) + (touches ? ' ' : '');
  };
  return oneLine(nodes.map(sourceAt).join(''));
}

class Converter {
  readonly unknown = new Set<string>();
  private isInCode = false;

  constructor(private readonly findFigure: (name: string) => string) {}

  text(nodes: readonly Node[]): string {
    const stream = new Stream(nodes);
    const pieces: string[] = [];
    let letters = '';
    const flush = (): void => {
      pieces.push(this.isInCode ? letters.replaceAll('~', ' ') : escapeMarkdown(typeset(letters)));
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
    return joined(pieces);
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
        const inner = /^(align|eqnarray)/.test(name) ? 'aligned' : 'gathered';
        return block(`$$\n\\begin{${inner}} ${mathsOf(node.content)} \\end{${inner}}\n$$`);
      }
      case 'verb':
        return codeSpan(node.content);
      case 'verbatim':
        return node.env === 'comment' ? '' : block(fenced(node.content.replace(/^\n/, '')));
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
    if (style === 'code') {
      this.isInCode = true;
      const code = this.text(nodes);
      this.isInCode = false;
      return /[\n\u2028]/.test(code) ? block(fenced(code.trim().replaceAll(BREAK, '\n'))) : codeSpan(code.trim());
    }
    const text = this.text(nodes);
    // Markdown's emphasis cannot span blocks, nor have a space just inside it.
    return text.trim().includes('\n') ? text : text.replace(/\S(.*\S)?/s, (inner) => style + inner + style);
  }

  private figure(nodes: readonly Node[]): string {
    const path = this.findFigure(sourceOf(nodes).trim());
    return `![${escapeMarkdown(path)}](<${path.replace(/[<>\\\n]/g, encodeURIComponent)}>)`;
  }

  private macro(name: string, stream: Stream): string {
    const symbol = words.SYMBOLS.get(name);
    if (symbol !== undefined) return this.isInCode ? symbol : escapeMarkdown(symbol);
    const argument = (): string => this.text(stream.argument());
    if (words.ACCENTS.has(name))
      return (argument() || '\u00a0').replace(/^./u, `$&${words.ACCENTS.get(name)}`).normalize();
    if (words.SWITCHES.has(name)) {
      stream.skipSpace();
      return this.styled(words.SWITCHES.get(name)!, stream.all());
    }
    if (words.HEADINGS.has(name)) return block(`## ${words.HEADINGS.get(name)}`);
    if (words.STYLES.has(name)) return this.styled(words.STYLES.get(name)!, stream.argument());
    if (words.IGNORED.get(name) === 0) return '';
    stream.takes('*');
    stream.optional();
    if (words.IGNORED.has(name)) {
      for (let count = words.IGNORED.get(name)!; count > 0; count--) stream.argument();
      return '';
    }
    if (words.SECTION_LEVELS.has(name)) {
      const title = oneLine(argument());
      return title && block(`${'#'.repeat(words.SECTION_LEVELS.get(name)!)} ${title}`);
    }
    switch (name) {
      case '\\':
      case 'newline':
      case 'linebreak':
        return BREAK;
      case 'par':
        return '\n\n';
      case 'includegraphics':
        return this.figure(stream.argument());
      case 'illustration':
        stream.argument();
        return block(this.figure(stream.argument())) + block(finished(argument()));
      case 'caption':
        return block(oneLine(argument()));
      case 'footnote':
      case 'footnotetext':
        return ` (${oneLine(argument())})`;
      case 'url':
        return codeSpan(sourceOf(stream.argument()));
      case 'href': {
        const address = sourceOf(stream.argument()).replace(/\\(?=\W)/g, '');
        return `[${oneLine(argument())}](<${address.replace(/[<>\\\s]/g, encodeURIComponent)}>)`;
      }
      case 'ensuremath':
        return `$${mathsOf(stream.argument())}$`;
      case 'textsuperscript':
        return `$^\\text{${mathsOf(stream.argument())}}$`;
      case 'textcolor':
        stream.argument();
        return argument();
      case 'multicolumn':
      case 'multirow':
        stream.argument();
        stream.argument();
        return argument();
      default:
        this.unknown.add(`\\${name}`);
        return '';
    }
  }

  private environment({ env, content }: Environment): string {
    const stream = new Stream(content);
    stream.optional();
    if (LISTINGS.includes(env)) return block(fenced(sourceOf(stream.all()).replace(/^\n/, '')));
    if (LISTS.includes(env)) return block(this.list(env === 'enumerate', stream.all()));
    if (TABLES.includes(env)) {
      if (env !== 'tabular' && env !== 'longtable') stream.argument();
      stream.argument();
      return block(this.table(stream.all()));
    }
    if (env === 'quote' || env === 'quotation') return block(finished(this.text(stream.all())).replace(/^/gm, '> '));
    const title = env === 'block' ? oneLine(this.text(stream.argument())) : words.HEADINGS.get(env);
    const skipped = words.PLAIN_ENVIRONMENTS.get(env.replace(/\*$/, ''));
    if (title === undefined && skipped === undefined) this.unknown.add(`\\begin{${env}}`);
    for (let count = skipped ?? 0; count > 0; count--) stream.argument();
    return block((title ? `## ${title}\n\n` : '') + finished(this.text(stream.all())));
  }

  private list(isNumbered: boolean, nodes: readonly Node[]): string {
    const items = split(nodes, isMacro('item'))
      .slice(1)
      .map((item, index) => {
        const stream = new Stream(item);
        // A slide's <2-> says when the item appears.
        if (stream.takes('<')) while (!isSign(stream.next() ?? { type: 'string', content: '>' }, '>'));
        stream.skipSpace();
        const label = stream.optional();
        const text = finished(`${label ? `${this.styled('**', label)} ` : ''}${this.text(stream.all()).trim()}`);
        const marker = isNumbered ? `${index + 1}. ` : '- ';
        return marker + text.replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`);
      });
    return items.join('\n');
  }

  private table(nodes: readonly Node[]): string {
    const cellsOf = (row: readonly Node[]): string[] => {
      const stream = new Stream(row);
      stream.optional();
      return split(stream.all(), (node) => isSign(node, '&')).flatMap((cell) => {
        const span = Number(/\\multicolumn\{(\d\d?)\}/.exec(sourceOf(cell))?.[1] ?? 1);
        const text = oneLine(this.text(cell)).replace(/(?<!\\)\|/g, '\\|');
        return [text, ...Array<string>(Math.max(0, span - 1)).fill('')];
      });
    };
    const [head, ...rows] = split(nodes, isMacro('\\'))
      .map(cellsOf)
      .filter((cells) => cells.some(Boolean));
    if (!head) return '';
    const width = rows.reduce((most, cells) => Math.max(most, cells.length), head.length);
    const line = (cells: readonly string[]): string =>
      `| ${Array.from({ length: width }, (_, column) => cells[column] ?? '').join(' | ')} |`;
    return [line(head), line(Array<string>(width).fill('---')), ...rows.map(line)].join('\n');
  }
}

/** `findFigure` completes the name of a figure, which LaTeX lets a text give with no ending. */
export function latexToMarkdown(latex: string, findFigure: (name: string) => string = (name) => name): Converted {
  const converter = new Converter(findFigure);
  const markdown = finished(converter.text(withoutDefinitions(nodesOf(latex))));
  return { markdown, unknown: [...converter.unknown] };
}
