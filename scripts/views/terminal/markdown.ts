/** Markdown as text for a terminal, from the same tokens as the pages and the LaTeX. */
import type { Token } from 'markdown-it';
import { footnoteNumber, markdownParser } from '../markdown.js';
import { paragraph, table } from './layout.js';
import { plainMaths } from './maths.js';
import { printable } from './printable.js';
import { paint } from './style.js';

/** A token, with all that lies between it and its closing token. */
interface Block {
  readonly token: Token;
  readonly children: Block[];
}

const MAX_WIDTH = 100;
const MIN_WIDTH = 20;
const MATHS_INDENT = '    ';
const RULE = '─'.repeat(MIN_WIDTH);

/** For the looks that change what a text means. They must show in a pipe too, where there are no escape codes. */
const SIGNS: Readonly<Record<string, string>> = {
  ...{ s_open: '[struck out: ', s_close: ']', u_open: '_', u_close: '_' },
  ...{ softbreak: ' ', hardbreak: '\n' },
};

const parser = markdownParser(plainMaths);

function blocksOf(markdown: string): Block[] {
  const open: Block[][] = [[]];
  for (const token of parser.parse(markdown, {})) {
    if (token.type === 'comment' || token.type === 'footnote_anchor') continue;
    const block = { token, children: [] };
    if (token.nesting < 0) open.pop();
    else open.at(-1)!.push(block);
    if (token.nesting > 0) open.push(block.children);
  }
  return open[0]!;
}

/** Whether the token is all that a pair of tags holds, and is a single word. */
const isOneWord = (tokens: readonly Token[], index: number): boolean =>
  tokens[index - 1]?.nesting === 1 && tokens[index + 1]?.nesting === -1 && /^\w+$/.test(tokens[index]!.content);

function inlineText(token: Token, index: number, tokens: readonly Token[]): string {
  switch (token.type) {
    case 'inline':
      return token.children!.map(inlineText).join('');
    case 'image':
      return `[figure: ${token.children!.map(inlineText).join('') || token.attrGet('src')}]`;
    // Without quotes, a lone dot or dash would read as punctuation.
    case 'code_inline':
      return /^\w+$/.test(token.content) ? token.content : `"${token.content}"`;
    case 'math_inline':
      return plainMaths(token.content).replaceAll('\n', '; ');
    case 'math_block':
      return `\n${plainMaths(token.content)}\n`;
    case 'footnote_ref':
      return `[${footnoteNumber(token)}]`;
    case 'sup_open':
    case 'sub_open':
      return (token.tag === 'sup' ? '^' : '_') + (isOneWord(tokens, index + 1) ? '' : '(');
    case 'sup_close':
    case 'sub_close':
      return isOneWord(tokens, index - 1) ? '' : ')';
    case 'link_close': {
      const opening = tokens.slice(0, index).findLast(({ type }) => type === 'link_open')!;
      return opening.markup === 'autolink' ? '' : ` (${opening.attrGet('href')})`;
    }
    default:
      return SIGNS[token.type] ?? token.content;
  }
}

const textOf = ({ children }: Block): string =>
  printable(children.map(({ token }) => inlineText(token, 0, [])).join(''));

function prefixed(lines: readonly string[], first: string, later = first): string[] {
  return lines.map((line, index) => `${index === 0 ? first : later}${line}`.trimEnd());
}

/** An item of a list, or a footnote. */
const itemLines = (marker: string, { children }: Block, width: number): string[] =>
  prefixed(linesOfAll(children, width - marker.length), marker, ' '.repeat(marker.length));

function linesOf(block: Block, width: number): string[] {
  const { token, children } = block;
  switch (token.type) {
    case 'heading_open': {
      const title = textOf(block);
      return [paint('bold', title), (token.tag === 'h1' ? '=' : '-').repeat(Math.min(width, title.length))];
    }
    case 'paragraph_open':
      return paragraph(textOf(block), Math.max(MIN_WIDTH, width));
    case 'fence':
    case 'code_block':
      // Not indented, so that a sample can be copied as it is.
      return [RULE, ...printable(token.content).replace(/\n$/, '').split('\n'), RULE];
    case 'math_block':
      return prefixed(printable(plainMaths(token.content.trim())).split('\n'), MATHS_INDENT);
    case 'bullet_list_open':
    case 'ordered_list_open':
      return children.flatMap((item, index) => {
        const number = Number(token.attrGet('start') ?? 1) + index;
        return itemLines(token.type === 'bullet_list_open' ? '- ' : `${number}. `, item, width);
      });
    case 'blockquote_open':
      return prefixed(linesOfAll(children, width - 2), '| ');
    case 'table_open': {
      const [head, ...rows] = children
        .flatMap((part) => part.children)
        .map((row) => row.children.map((cell) => textOf(cell).replaceAll('\n', ' ')));
      return table(head!, rows, ' | ');
    }
    case 'footnote_block_open':
      return [RULE, ...children.flatMap((note) => itemLines(`[${footnoteNumber(note.token)}] `, note, width))];
    case 'hr':
      return [RULE];
    default:
      return linesOfAll(children, width);
  }
}

/** Blocks stand an empty line apart, except after a paragraph of a tight list, which the parser marks as hidden. */
function linesOfAll(blocks: readonly Block[], width: number): string[] {
  return blocks.flatMap((block, index) => [
    ...(index === 0 || blocks[index - 1]!.token.hidden ? [] : ['']),
    ...linesOf(block, width),
  ]);
}

/** Safe to print. The sections whose headings are in `without` are left out, with their subsections. */
export function markdownForTerminal(markdown: string, without: readonly string[] = []): string {
  let skippedLevel: string | undefined;
  const kept = blocksOf(markdown).filter((block) => {
    const { type, tag } = block.token;
    if (type === 'heading_open' && (skippedLevel === undefined || tag <= skippedLevel))
      skippedLevel = without.includes(textOf(block)) ? tag : undefined;
    return skippedLevel === undefined || type === 'footnote_block_open';
  });
  const width = Math.min(MAX_WIDTH, (process.stdout.columns || MAX_WIDTH) - 1);
  return `${linesOfAll(kept, width).join('\n')}\n`;
}
