/** Expands the commands that a text defines for itself, such as \newcommand{\maxn}{10^5}. */
import { Refusal } from '../refusal.js';
import { nodesOf, sourceOf, Stream, type Node } from './nodes.js';

const DEFINERS = ['newcommand', 'renewcommand', 'providecommand'];
const MAX_EXPANSIONS = 5000;
const MAX_EXPANDED_LENGTH = 1 << 18;

interface Definition {
  readonly arity: number;
  /** The default value of the first argument, which is then optional. */
  readonly fallback?: Node[];
  readonly body: string;
}

function readDefinition(definer: string, stream: Stream): [string, Definition] {
  stream.takes('*');
  const name = sourceOf(stream.argument()).trim().slice(1);
  if (definer !== 'def') {
    const [arity, fallback] = [Number(sourceOf(stream.optional())), stream.optional()];
    return [name, { arity: Math.min(arity, 9), fallback, body: sourceOf(stream.argument()) }];
  }
  let arity = 0;
  for (; stream.takes('#'); arity++) stream.next();
  return [name, { arity, body: sourceOf(stream.argument()) }];
}

export function withoutDefinitions(nodes: readonly Node[]): Node[] {
  const definitions = new Map<string, Definition>();
  let [expansions, length] = [0, 0];

  const expansionOf = (name: string, { arity, fallback, body }: Definition, stream: Stream): Node[] => {
    const values = Array.from({ length: arity }, (_, place) =>
      sourceOf(place === 0 && fallback ? (stream.optional() ?? fallback) : stream.argument()),
    );
    const text = body.replace(/#(\d)/g, (own, digit: string) => values[Number(digit) - 1] ?? own);
    if (++expansions > MAX_EXPANSIONS || (length += text.length) > MAX_EXPANDED_LENGTH)
      throw new Refusal(`the command \\${name} never stops expanding, or expands to too much text`);
    return nodesOf(text);
  };

  const expand = (some: readonly Node[]): Node[] => {
    const stream = new Stream(some);
    const expanded: Node[] = [];
    for (let node = stream.next(); node; node = stream.next()) {
      const name = node.type === 'macro' ? node.content : '';
      const definition = definitions.get(name);
      if (name === 'def' || DEFINERS.includes(name)) {
        const [defined, own] = readDefinition(name, stream);
        if (name !== 'providecommand' || !definitions.has(defined)) definitions.set(defined, own);
      } else if (definition) stream.putBack(expansionOf(name, definition, stream));
      else if ('content' in node && Array.isArray(node.content))
        expanded.push({ ...node, content: expand(node.content) } as Node);
      else expanded.push(node);
    }
    return expanded;
  };
  return expand(nodes);
}
