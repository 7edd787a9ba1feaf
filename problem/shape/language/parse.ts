/** Parses the text of a `.shape` file. Every mistake is a `ShapeError` with its place. */
import { grammar, type Node, type Semantics } from 'ohm-js';
import { divide, MAX_DIGITS, multiply, power, toInt, type Int } from '../integers.js';
import { RULES } from '../known-rules.js';
import type { RuleSite } from '../rule.js';
import { call, constant, ShapeError } from '../spec.js';
import type {
  Expression,
  FieldSpec,
  GraphSpec,
  ItemSpec,
  Operator,
  TextPlace,
  Restriction,
  RowSpec,
  ShapeSpec,
  SubtaskSpec,
} from '../spec.js';
import { GRAMMAR } from './grammar.js';
import { lettersIn } from './letters.js';
import { syntaxError } from './syntax-errors.js';

const SHAPE_VERSION = 1;
export const MAX_SHAPE_BYTES = 64 * 1024;

type Statement = RowSpec | Restriction | (SubtaskSpec & { kind: 'subtask' }) | { kind: 'version' };
type Edges = Pick<GraphSpec, 'ends' | 'more' | 'rows'>;

const SITES: Readonly<Record<RuleSite, (name: string) => string>> = {
  list: (name) => `a list, such as ${name}[n],`,
  word: (name) => `a word, such as ${name}:[a-z]{n},`,
  rows: () => 'the rows of a repeat',
  graph: () => 'a graph',
};

const built = <Result>(node: Node): Result => (node as unknown as { build(): Result }).build();
const all = <Result>(node: Node): Result[] => node.children.map((child) => built<Result>(child));
const listed = <Result>(node: Node): Result[] => all<Result>(node.asIteration());
const isThere = (optional: Node): boolean => optional.children.length > 0;

function placeOf({ source }: Node): TextPlace {
  const before = source.sourceString.slice(0, source.startIdx);
  return { line: before.split('\n').length, column: before.length - before.lastIndexOf('\n') };
}

/** The node's text, without a comment after it. */
const sourceOf = (node: Node): string => node.sourceString.replace(/\s*#[^"]*$/, '').trim();

const located = (node: Node, expression: Expression): Expression => ({
  ...expression,
  at: placeOf(node),
  source: sourceOf(node),
});

function chain(node: Node, first: Node, operators: Node, rest: Node): Expression {
  const next = (left: Expression, right: Expression, place: number): Expression =>
    located(node, call(operators.child(place).sourceString as Operator, left, right));
  return all<Expression>(rest).reduce(next, built<Expression>(first));
}

const joinedBy = (operator: 'and' | 'or', node: Node, parts: readonly Expression[]): Expression =>
  parts.reduce((left, right) => located(node, call(operator, left, right)));

/** "2.5e5" too, as long as it is whole. */
function wholeNumber(node: Node): Int {
  const [, whole, fraction = '', exponent = '0'] = /^(\d+)(?:\.(\d+))?(?:e(\d+))?$/i.exec(node.sourceString)!;
  if (whole!.length + Number(exponent) > MAX_DIGITS)
    throw new ShapeError('a number may have at most 100,000 digits', placeOf(node));
  if (fraction.replace(/0+$/, '').length > Number(exponent))
    throw new ShapeError(
      'a number with e must be a whole number. Write a decimal in full, such as 0.25',
      placeOf(node),
    );
  return divide(multiply(toInt(BigInt(whole! + fraction)), power(10, Number(exponent))), power(10, fraction.length));
}

function oneWord(node: Node): string {
  const word = built<string>(node);
  if (/^\S+$/.test(word)) return word;
  throw new ShapeError('a word cannot be empty or contain a space. Write two words as "LIKE" "THIS"', placeOf(node));
}

/** The keywords that follow a field or a loop. `sites` says what that is. */
function rulesIn(nodes: readonly Node[], sites: readonly RuleSite[], name = 'a'): string[] {
  return nodes.map((node) => {
    const rule = RULES.find(({ keyword }) => keyword === node.child(0).sourceString)!;
    if (sites.some((site) => rule[site])) return rule.keyword;
    const fitting = Object.entries(SITES).flatMap(([site, inWords]) => (site in rule ? [inWords(name)] : []));
    throw new ShapeError(`only ${fitting.join(' or ')} can be ${rule.keyword}`, placeOf(node));
  });
}

function graphRow(node: Node, vertices: Node, edges: Node | undefined, traitNodes: Node, body: Node): RowSpec {
  const given = all<Partial<GraphSpec>>(traitNodes);
  const traits = Object.assign({ firstVertex: 1 }, ...given) as Pick<GraphSpec, 'firstVertex' | 'isDirected'>;
  if (!edges && traits.isDirected)
    throw new ShapeError('a tree has no direction. For a rooted tree, write: parent[n-1]:1..index', placeOf(node));
  return {
    kind: 'graph',
    at: placeOf(node),
    vertices: built(vertices),
    edges: edges && built<Expression>(edges),
    ...traits,
    rules: given.flatMap(({ rules = [] }) => rules),
    ...built<Edges>(body),
  };
}

function fileOf(statements: readonly Statement[]): ShapeSpec {
  const subtasks = statements.filter((one) => one.kind === 'subtask');
  const twice = subtasks.find(({ name }, place) => subtasks.findIndex((other) => other.name === name) < place);
  if (twice) throw new ShapeError(`there is already a subtask named ${twice.name}. Choose another name`, twice.at);
  return {
    rows: statements.filter((one): one is RowSpec => !['subtask', 'sum', 'version'].includes(one.kind)),
    restrictions: statements.filter((one) => one.kind === 'sum'),
    subtasks,
  };
}

/* eslint-disable @typescript-eslint/no-unused-vars -- Ohm counts the parameters of each action. */
function semanticsOf(language: ReturnType<typeof grammar>): Semantics {
  return language.createSemantics().addOperation<unknown>('build', {
    File: (_before, statements, _after, _end) => fileOf(listed(statements)),
    Version: (_word, _number) => ({ kind: 'version' }),
    Sum(_word, term, _sign, bound): Restriction {
      return {
        kind: 'sum',
        term: built(term),
        bound: built(bound),
        source: sourceOf(this),
        at: placeOf(this),
      };
    },
    Subtask(_word, name, points, _colon, restrictions): Statement {
      const own = all<Restriction[]>(restrictions)[0] ?? [];
      return {
        kind: 'subtask',
        name: name.sourceString,
        points: Number(points.sourceString),
        restrictions: own,
        at: placeOf(this),
      };
    },
    Restrictions_all: (parts) =>
      listed<Restriction | Expression>(parts).map((one) =>
        one.kind === 'sum' ? one : { kind: 'condition', condition: one },
      ),
    Restrictions_one: (condition) => [{ kind: 'condition', condition: built<Expression>(condition) }],

    Rows: (_before, rows, _after) => listed(rows),
    Body: (_break, _open, rows, _close) => built(rows),
    Require(_word, condition): RowSpec {
      return { kind: 'require', condition: built(condition), at: placeOf(this) };
    },
    Until(_repeat, _until, end, body): RowSpec {
      const lastLine = end.sourceString === 'end' ? undefined : built<string>(end).trim().replace(/\s+/g, ' ');
      if (lastLine === '')
        throw new ShapeError(
          'the last line cannot be empty. To read to the end of the file, write: repeat until end',
          placeOf(end),
        );
      return { kind: 'until', lastLine, rows: built(body), at: placeOf(this) };
    },
    Repeat(_word, count, rules, body): RowSpec {
      return {
        kind: 'repeat',
        count: built(count),
        rules: rulesIn(rules.children, ['rows']),
        rows: built(body),
        at: placeOf(this),
      };
    },
    Tree(_word, vertices, traits, body) {
      return graphRow(this, vertices, undefined, traits, body);
    },
    Graph(_word, vertices, edges, traits, body) {
      return graphRow(this, vertices, edges, traits, body);
    },
    Trait_from: (_word, first) => ({ firstVertex: Number(first.sourceString) }),
    Trait_directed: (_word) => ({ isDirected: true }),
    Trait_rule: (rule) => ({ rules: rulesIn([rule], ['graph']) }),
    Edges: (_break, _open, _inner, from, to, more, rows, _close): Edges => ({
      ends: [from.sourceString, to.sourceString],
      more: all(more),
      rows: built(rows),
    }),
    Either(_word, _break, _open, _before, list, _after, _close): RowSpec {
      const branches = listed<RowSpec | RowSpec[]>(list).map((branch) => [branch].flat());
      if (branches.length < 2)
        throw new ShapeError(
          '"either" needs at least two rows to choose from, each on a line of its own',
          placeOf(this),
        );
      if (branches.some((rows) => rows.every(({ kind }) => kind === 'require')))
        throw new ShapeError(
          'each choice in "either" needs a row. To give a choice a "require", put its row and the "require" inside one pair of braces',
          placeOf(this),
        );
      return { kind: 'either', branches, at: placeOf(this) };
    },
    Branch_rows: (_open, rows, _close) => built(rows),

    Blank(_word): RowSpec {
      const nothing: FieldSpec = { length: constant(0), item: { kind: 'choice', words: ['-'] }, at: placeOf(this) };
      return { kind: 'line', fields: [nothing] };
    },
    Line(fields): RowSpec {
      return { kind: 'line', fields: all(fields), at: placeOf(this) };
    },
    Field_named(name, _open, length, _close, _colon, itemNode, rules): FieldSpec {
      const item = built<ItemSpec>(itemNode);
      const sites: RuleSite[] = [];
      if (isThere(length)) sites.push('list');
      if (item.kind === 'word') sites.push('word');
      return {
        name: name.sourceString,
        length: all<Expression>(length)[0],
        item,
        rules: rulesIn(rules.children, sites, name.sourceString),
        at: placeOf(this),
      };
    },
    Field_fixed(word): FieldSpec {
      return { label: word.sourceString, item: { kind: 'choice', words: [oneWord(word)] }, at: placeOf(this) };
    },
    Item_word(letters, _open, low, _dots, high, _close): ItemSpec {
      const shortest = built<Expression>(low);
      return {
        kind: 'word',
        letters: lettersIn(letters.sourceString, placeOf(letters)),
        low: shortest,
        high: all<Expression>(high)[0] ?? shortest,
      };
    },
    Item_range: (low, _dots, high): ItemSpec => ({ kind: 'number', low: built(low), high: built(high) }),
    Item_exact(value): ItemSpec {
      const [, low, high] = /^(\d+) *- *(\d[^-]*)$/.exec(value.sourceString.trim()) ?? [];
      if (high !== undefined) throw new ShapeError(`a range has two dots: ${low}..${high}`, placeOf(value));
      return { kind: 'number', low: built(value), high: built(value) };
    },
    Item_choice: (first, _bars, rest): ItemSpec => ({
      kind: 'choice',
      words: [...new Set([first, ...rest.children].map(oneWord))],
    }),
    Item_fixed: (word): ItemSpec => ({ kind: 'choice', words: [oneWord(word)] }),
    bare(_characters) {
      return this.sourceString;
    },
    string: (_open, characters, _close) => characters.sourceString,

    Condition(parts) {
      return joinedBy('or', this, listed(parts));
    },
    And(parts) {
      return joinedBy('and', this, listed(parts));
    },
    Not_not(_word, condition) {
      return located(this, call('not', built(condition)));
    },
    // 1 <= l <= r
    Not_chain(first, signs, rest) {
      const sides = [built<Expression>(first), ...all<Expression>(rest)];
      const pairs = signs.children.map(({ sourceString: sign }, place) =>
        located(this, call(sign === '=' ? '==' : (sign as Operator), sides[place]!, sides[place + 1]!)),
      );
      return pairs.length === 0 ? sides[0] : joinedBy('and', this, pairs);
    },
    Additive(first, operators, rest) {
      return chain(this, first, operators, rest);
    },
    Product(first, operators, rest) {
      return chain(this, first, operators, rest);
    },
    Unary_minus(_sign, value) {
      return located(this, call('-', constant(0), built(value)));
    },
    Unary_power(base, operators, exponent) {
      return chain(this, base, operators, exponent);
    },
    Primary_bracket: (_open, inner, _close) => built(inner),
    Primary_call(name, _open, args, _close) {
      return located(this, call(name.sourceString as Operator, ...listed<Expression>(args)));
    },
    Primary_element(name, _open, place, _close) {
      return located(this, call('element', located(name, { kind: 'name', name: name.sourceString }), built(place)));
    },
    Primary_index(_word) {
      return located(this, { kind: 'index' });
    },
    Primary_name(name) {
      return located(this, { kind: 'name', name: name.sourceString });
    },
    Primary_text(text) {
      return located(this, { kind: 'text', value: built(text) });
    },
    decimal(whole, _point, fraction) {
      const isWhole = /^0+$/.test(fraction.sourceString);
      const value = isWhole ? toInt(BigInt(whole.sourceString)) : Number(this.sourceString);
      return located(this, { kind: 'number', value, places: fraction.sourceString.length });
    },
    whole(_whole, _point, _fraction, _exponent) {
      return located(this, constant(wholeNumber(this)));
    },
  });
}
/* eslint-enable @typescript-eslint/no-unused-vars */

const LANGUAGE = grammar(GRAMMAR);
const SEMANTICS = semanticsOf(LANGUAGE);

/** A later version may have forms that this one cannot parse, so the version is read first. */
function requireKnownVersion(text: string): void {
  const stated = /^[ \t]*shape[ \t]+(\d+)/m.exec(text);
  if (!stated || Number(stated[1]) === SHAPE_VERSION) return;
  const line = text.slice(0, stated.index).split('\n').length;
  throw new ShapeError(
    `this is version ${stated[1]} of the shape language, and this grundy reads version ${SHAPE_VERSION}: update grundy`,
    { line, column: 1 },
  );
}

export function parseShape(text: string): ShapeSpec {
  requireKnownVersion(text);
  const match = LANGUAGE.match(text);
  if (match.failed()) throw syntaxError(text, match);
  return built<ShapeSpec>(SEMANTICS(match) as unknown as Node);
}
