/** LaTeX as a stream of nodes, from which a command takes its arguments as TeX would. */
import type { Node } from '@unified-latex/unified-latex-types';
import { parseMinimal } from '@unified-latex/unified-latex-util-parse';
import { printRaw } from '@unified-latex/unified-latex-util-print-raw';

export type { Node };

export const nodesOf = (latex: string): Node[] => parseMinimal(latex).content;
export const sourceOf = (nodes: readonly Node[] = []): string => printRaw([...nodes]);
export const isSign = (node: Node | undefined, sign: string): boolean =>
  node?.type === 'string' && node.content === sign;

const LENGTH = /^[-+\s\d.,]*([\d.]\s*[a-z]{2}|\\[a-z]+)(\s+(plus|minus).*)?\s*$/i;

export class Stream {
  /** The next one is last. */
  private readonly rest: Node[];

  constructor(nodes: readonly Node[]) {
    this.rest = nodes.toReversed();
  }

  next(): Node | undefined {
    return this.rest.pop();
  }

  putBack(nodes: readonly Node[]): void {
    for (const node of nodes.toReversed()) this.rest.push(node);
  }

  /** All that is left, or all before the first node that `isEnd`. */
  all(isEnd: (node: Node) => boolean = () => false): Node[] {
    return this.rest.splice(this.rest.findLastIndex(isEnd) + 1).reverse();
  }

  skipSpace(): void {
    while (['whitespace', 'comment'].includes(this.rest.at(-1)?.type ?? '')) this.rest.pop();
  }

  /** Takes the sign, if it comes next. */
  takes(sign: string): boolean {
    return isSign(this.rest.at(-1), sign) && this.rest.pop() !== undefined;
  }

  /** In square brackets. */
  optional(): Node[] | undefined {
    const end = isSign(this.rest.at(-1), '[') ? this.rest.findLastIndex((node) => isSign(node, ']')) : -1;
    return end < 0 ? undefined : this.rest.splice(end).reverse().slice(1, -1);
  }

  /** The `[2mm]` after a line break. Other text in square brackets stays. */
  skipGap(): void {
    this.skipSpace();
    const option = this.optional();
    if (!option || LENGTH.test(sourceOf(option))) return;
    this.putBack([{ type: 'string', content: '[' }, ...option, { type: 'string', content: ']' }]);
  }

  /** A group, or else one letter or command. */
  argument(): Node[] {
    this.skipSpace();
    const node = this.next();
    if (node?.type === 'group') return node.content;
    if (node?.type !== 'string' || node.content.length === 1) return node ? [node] : [];
    this.putBack([{ ...node, content: node.content.slice(1) }]);
    return [{ ...node, content: node.content[0]! }];
  }
}

export const isMacro = (node: Node, name: string): boolean => node.type === 'macro' && node.content === name;

export function split(nodes: readonly Node[], isBorder: (node: Node) => boolean): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes)
    if (isBorder(node)) parts.push([]);
    else parts.at(-1)!.push(node);
  return parts;
}

/** On one line. It keeps a command apart from a letter that an expansion has put right after it. */
export function mathsOf(nodes: readonly Node[]): string {
  const sourceAt = (node: Node, index: number): string => {
    if (node.type === 'comment') return ' ';
    if (node.type === 'group') return `{${mathsOf(node.content)}}`;
    const touches = node.type === 'macro' && /[a-z]$/i.test(node.content) && nodes[index + 1]?.type === 'string';
    return sourceOf([node]) + (touches ? ' ' : '');
  };
  return nodes.map(sourceAt).join('').replace(/\s+/g, ' ').trim();
}
