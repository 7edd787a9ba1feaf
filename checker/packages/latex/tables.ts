import { MARKS } from '../../judging/package/markup.js';
import { isMacro, isSign, sourceOf, split, Stream, type Node } from './nodes.js';
import { BREAK, oneLine } from './pieces.js';

const RULES: Readonly<Record<string, string>> = { c: ':-:', r: '--:' };

/** The line of Markdown under a table's head, for each column of a description such as `|l|*{3}{c}|p{2cm}|`. */
function rulesOf(description: string): string[] {
  const spelledOut = description.replace(/\*\{(\d\d?)\}\{((?:[^{}]|\{[^{}]*\})*)\}/g, (_, count, part: string) =>
    part.repeat(Number(count)),
  );
  const letters = spelledOut.replace(/\{(?:[^{}]|\{[^{}]*\})*\}/g, '').match(/[a-z]/gi) ?? [];
  return letters.map((letter) => RULES[letter] ?? '---');
}

const spanIn = (cell: readonly Node[], pattern: RegExp): number => Number(pattern.exec(sourceOf(cell))?.[1] ?? 1);

export function tableOf(
  description: string,
  nodes: readonly Node[],
  textOf: (cell: readonly Node[]) => string,
): string {
  /** For each column, how many more rows a cell above covers. */
  const covered: number[] = [];
  const rows: string[][] = [];
  for (const row of split(nodes, (node) => isMacro(node, '\\') || isMacro(node, 'tabularnewline'))) {
    const stream = new Stream(row);
    stream.takes('*');
    stream.skipGap();
    const cells = split(stream.all(), (node) => isSign(node, '&')).map((cell) => ({
      text: oneLine(textOf(cell).trim().replaceAll(BREAK, '<br>')).replace(/(?<!\\)\|/g, '\\|'),
      width: spanIn(cell, /\\multicol(?:umn)?\s*\{(\d\d?)\}/),
      height: spanIn(cell, /\\multirow\s*(?:\[\w\])?\{(\d+)\}/),
    }));
    if (cells.length === 1 && cells[0]!.text === '') continue;
    const line: string[] = [];
    for (const { text, width, height } of cells) {
      const isCovered = text === '' && (covered[line.length] ?? 0) > 0;
      covered[line.length] = isCovered ? covered[line.length]! - 1 : height - 1;
      line.push(isCovered ? MARKS.joinsAbove : text, ...Array<string>(Math.max(0, width - 1)).fill(MARKS.joinsLeft));
    }
    rows.push(line);
  }
  const [head, ...body] = rows;
  if (!head) return '';
  const width = body.reduce((most, cells) => Math.max(most, cells.length), head.length);
  const lineOf = (cells: readonly string[], missing = ''): string =>
    `| ${Array.from({ length: width }, (_, column) => cells[column] ?? missing).join(' | ')} |`;
  return [lineOf(head), lineOf(rulesOf(description), '---'), ...body.map((cells) => lineOf(cells))].join('\n');
}
