/** What LaTeX can say about a table or a figure, and plain Markdown cannot. */
import type MarkdownIt from 'markdown-it';
import type { Token } from 'markdown-it';
import { MARKS } from '../../checker/judging/package/markup.js';

const SIZE = /^\{(?:(width|height)=(\d{1,4}(?:%|px))|scale=(\d*\.?\d+))\}/;

/** A joined cell keeps its tokens, hidden, so that every row still has one cell for each column. */
function joinCells(tokens: readonly Token[]): void {
  let [above, row]: [Token[], Token[]] = [[], []];
  const grow = (cell: Token, span: string): void => cell.attrSet(span, String(Number(cell.attrGet(span) ?? 1) + 1));
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'table_open') row = [];
    if (token.type === 'tr_open') [above, row] = [row, []];
    if (token.type !== 'th_open' && token.type !== 'td_open') continue;
    const { content } = tokens[index + 1]!;
    const [left, top] = [row.at(-1), above[row.length]];
    const joined = content === MARKS.joinsLeft ? left : content === MARKS.joinsAbove ? top : undefined;
    row.push(joined ?? token);
    if (!joined) continue;
    token.hidden = tokens[index + 2]!.hidden = true;
    if (content === MARKS.joinsAbove) grow(joined, 'rowspan');
    else if (joined !== top) grow(joined, 'colspan');
    if (content !== MARKS.joinsAbove || joined.type !== 'th_open') continue;
    // A cell cannot reach from a table's head into its body, so the two become one.
    const body = tokens.findLastIndex(({ type }, place) => place < index && type === 'tbody_open');
    tokens[body]!.hidden = tokens[body - 1]!.hidden = true;
    tokens.findLast(({ type }, place) => place < index && type === 'thead_open')!.tag = 'tbody';
  }
}

/** `![a tree](tree.png){width=30%}` */
function sizeFigures(tokens: readonly Token[]): void {
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    const size = token.type === 'image' && next?.type === 'text' && SIZE.exec(next.content);
    if (!size) continue;
    const [whole, side, length, scale] = size;
    const fits = side === 'height' ? '; object-fit: contain' : '';
    token.attrSet('style', scale ? `zoom: ${scale}` : `${side}: ${length}${fits}`);
    next.content = next.content.slice(whole.length);
  }
}

export function layout(parser: MarkdownIt): void {
  parser.core.ruler.push('layout', ({ tokens }) => {
    joinCells(tokens);
    for (const { children } of tokens) sizeFigures(children ?? []);
  });
}
