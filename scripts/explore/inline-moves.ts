import { parse, type AnyNode, type Function as FunctionNode, type Program, type YieldExpression } from 'acorn';

const isFunction = (node: AnyNode): boolean => /^(Arrow)?Function/.test(node.type);

/** The outermost `yield`s of one function, in order. */
function yieldsIn(node: AnyNode): YieldExpression[] {
  if (node.type === 'YieldExpression') return [node];
  return Object.values(node)
    .flat()
    .filter((child): child is AnyNode => typeof (child as Partial<AnyNode> | null)?.type === 'string')
    .flatMap((child) => (isFunction(child) ? [] : yieldsIn(child)))
    .sort((one, other) => one.start - other.start);
}

/** The two items of `[a, b]`. */
function twoItems(node: AnyNode): AnyNode[] | undefined {
  if (node.type !== 'ArrayExpression' || node.elements.length !== 2) return undefined;
  return node.elements.every((item) => item && item.type !== 'SpreadElement')
    ? (node.elements as AnyNode[])
    : undefined;
}

/** The two parts of `{ sum: [a, b] }`. */
function twoParts(node: AnyNode): AnyNode[] | undefined {
  const [field, extra] = node.type === 'ObjectExpression' ? node.properties : [];
  if (field?.type !== 'Property' || extra || field.computed) return undefined;
  return field.key.type === 'Identifier' && field.key.name === 'sum' ? twoItems(field.value) : undefined;
}

function withCalls(code: string, node: AnyNode): string {
  const call = (name: string, items: AnyNode[]): string =>
    `${name}(${items.map((item) => `(${withCalls(code, item)})`).join(', ')})`;
  if (node.type === 'YieldExpression') {
    const { argument, delegate } = node;
    if (!argument || delegate) return call(delegate ? 'all$' : 'any$', argument ? [argument] : []);
    const [pair, parts] = [twoItems(argument), twoParts(argument)];
    return pair ? call('pair$', pair) : parts ? call('sumOfTwo$', parts) : call('any$', [argument]);
  }
  let text = '';
  let at = node.start;
  for (const found of isFunction(node) ? [] : yieldsIn(node)) {
    text += code.slice(at, found.start) + withCalls(code, found);
    at = found.end;
  }
  return text + code.slice(at, node.end);
}

/** Requires: the form that esbuild writes, where all exports are listed at the end. */
function exportedMoves({ body }: Program): FunctionNode | undefined {
  const local = body
    .flatMap((node) => (node.type === 'ExportNamedDeclaration' ? node.specifiers : []))
    .find(({ exported }) => exported.type === 'Identifier' && exported.name === 'moves')?.local;
  if (local?.type !== 'Identifier') return undefined;
  for (const node of body) {
    if (node.type === 'FunctionDeclaration' && node.id.name === local.name) return node;
    for (const { id, init } of node.type === 'VariableDeclaration' ? node.declarations : []) {
      if (id.type === 'Identifier' && id.name === local.name && init?.type === 'FunctionExpression' && !init.id)
        return init;
    }
  }
  return undefined;
}

/**
 * Adds `movesInto$` to a module whose `moves` is a generator: a copy in which each `yield` is a call to a `Sink`.
 * V8 can build such a call into the loop around it, which it cannot do with a generator. Other modules come back unchanged.
 */
export function withInlinedMoves(code: string): string {
  const moves = exportedMoves(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }));
  if (!moves?.generator || moves.async) return code;
  const parameters = moves.params.map(({ start, end }) => code.slice(start, end)).join(', ');
  return `${code}
export function movesInto$(sink$) {
  const { any: any$, pair: pair$, sumOfTwo: sumOfTwo$ } = sink$;
  const all$ = (positions) => { for (const position of positions) any$(position); };
  return function (${parameters}) ${withCalls(code, moves.body)};
}
`;
}
