/** Expands the commands that a text defines for itself, such as \newcommand{\maxn}{10^5}. */
import { Refusal } from '../../common/refusal.js';
import { nodesOf, sourceOf, Stream, type Node } from './nodes.js';

const DEFINERS = ['def', 'newcommand', 'renewcommand', 'providecommand', 'DeclareMathOperator'];
/** The package format has these, so \providecommand leaves them as they are. */
const PROVIDED = ['nextsample', 'remainingsamples', 'epigraph', 'multirow', 'sout'];
/** Polygon's setting for the size of figures. It is handed on, as a command with its value as the argument. */
export const PIXELS_IN_CM = 'htmlPixelsInCm';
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
  if (definer === 'DeclareMathOperator')
    return [name, { arity: 0, body: `\\operatorname{${sourceOf(stream.argument())}}` }];
  if (definer !== 'def') {
    stream.skipSpace();
    const arity = Number(sourceOf(stream.optional()));
    stream.skipSpace();
    const fallback = stream.optional();
    return [name, { arity: Math.min(arity, 9), fallback, body: sourceOf(stream.argument()) }];
  }
  let arity = 0;
  stream.skipSpace();
  for (; stream.takes('#'); arity++) stream.next();
  return [name, { arity, body: sourceOf(stream.argument()) }];
}

/** The name of a command must not run into the letters that come to stand after it, as in `\le#1`. */
function filledIn(body: string, values: readonly string[]): string {
  const pieces = body
    .split(/(?<!(?<!\\)\\)#(\d)/)
    .map((piece, place) => (place % 2 === 0 ? piece : (values[Number(piece) - 1] ?? `#${piece}`)));
  return pieces.reduce(
    (text, piece) => text + (/^[a-z]/i.test(piece) && /(?<!\\)\\[a-z]+$/i.test(text) ? ' ' : '') + piece,
  );
}

/** The function that it gives remembers the definitions of its earlier calls. */
export function definitionExpander(): (nodes: readonly Node[]) => Node[] {
  const definitions = new Map<string, Definition>();
  let [expansions, length] = [0, 0];

  const expansionOf = (name: string, { arity, fallback, body }: Definition, stream: Stream): Node[] => {
    const values = Array.from({ length: arity }, (_, place) =>
      sourceOf(place === 0 && fallback ? (stream.optional() ?? fallback) : stream.argument()),
    );
    const text = filledIn(body, values);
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
      if (DEFINERS.includes(name)) {
        const [defined, own] = readDefinition(name, stream);
        const isKnown = definitions.has(defined) || PROVIDED.includes(defined);
        if (defined === PIXELS_IN_CM) expanded.push(...nodesOf(`\\${PIXELS_IN_CM}{${own.body}}`));
        else if (name !== 'providecommand' || !isKnown) definitions.set(defined, own);
      } else if (definition) stream.putBack(expansionOf(name, definition, stream));
      else if ('content' in node && Array.isArray(node.content))
        expanded.push({ ...node, content: expand(node.content) } as Node);
      else expanded.push(node);
    }
    return expanded;
  };
  return expand;
}
