/** LaTeX as a stream of nodes, from which a command takes its arguments as TeX would. */
import type { Node } from '@unified-latex/unified-latex-types';
import { parseMinimal } from '@unified-latex/unified-latex-util-parse';
import { printRaw } from '@unified-latex/unified-latex-util-print-raw';

export type { Node };

export const nodesOf = (latex: string): Node[] => parseMinimal(latex).content;
export const sourceOf = (nodes: readonly Node[] = []): string => printRaw([...nodes]);
export const isSign = (node: Node | undefined, sign: string): boolean =>
  node?.type === 'string' && node.content === sign;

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

  all(): Node[] {
    return this.rest.splice(0).reverse();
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
