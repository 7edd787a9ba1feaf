/** Parses the text of a `.shape` file. Every mistake is a `ShapeError` with its place. */
import { grammar, type Node, type Semantics } from 'ohm-js';
import { divide, MAX_DIGITS, multiply, power, toInt, type Int } from '../integers.js';
import { blankField, call, constant, ShapeError } from '../spec.js';
import type {
  Expression,
  FieldSpec,
  GraphSpec,
  ItemSpec,
  Operator,
  Restriction,
  RowSpec,
  ShapeSpec,
  SubtaskSpec,
  TextPlace,
} from '../spec.js';
import { GRAMMAR } from './grammar.js';
import { lettersIn } from './letters.js';
import { patternItem } from './patterns.js';
import { syntaxError } from './syntax-errors.js';

const SHAPE_VERSION = 1;
export const MAX_SHAPE_BYTES = 64 * 1024;

type Statement = RowSpec | Restriction | (SubtaskSpec & { kind: 'subtask' }) | { kind: 'version' };
type Amount = readonly [least: Expression, most?: Expression];
type Edges = Pick<GraphSpec, 'ends' | 'more' | 'rows'>;

const built = <Result>(node: Node): Result => (node as unknown as { build(): Result }).build();
const all = <Result>(node: Node): Result[] => node.children.map((child) => built<Result>(child));
const listed = <Result>(node: Node): Result[] => all<Result>(node.asIteration());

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

const keywordsOf = (rules: Node): string[] => rules.children.map((rule) => rule.child(0).sourceString);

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
    Sum(_word, term, sign, bound): Restriction {
      return {
        kind: 'sum',
        term: built(term),
        bound: built(bound),
        isStrict: sign.sourceString === '<',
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
    Update_let(_word, name, _sign, value): RowSpec {
      return { kind: 'update', name: name.sourceString, value: built(value), isNew: true, at: placeOf(this) };
    },
    Update_change(name, { sourceString: sign }, amount): RowSpec {
      const own = located(name, { kind: 'name', name: name.sourceString });
      const value = sign === '=' ? built<Expression>(amount) : call(sign[0] as Operator, own, built(amount));
      return { kind: 'update', name: name.sourceString, value, isNew: false, at: placeOf(this) };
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
    Repeat(_word, amount, rules, body): RowSpec {
      const [count, mostCount] = built<Amount>(amount);
      return { kind: 'repeat', count, mostCount, rules: keywordsOf(rules), rows: built(body), at: placeOf(this) };
    },
    Amount: (least, _dots, most) => [built<Expression>(least), ...all<Expression>(most)],
    Tree(_word, vertices, traits, body) {
      return graphRow(this, vertices, undefined, traits, body);
    },
    Graph(_word, vertices, edges, traits, body) {
      return graphRow(this, vertices, edges, traits, body);
    },
    Trait_from: (_word, first) => ({ firstVertex: Number(first.sourceString) }),
    Trait_directed: (_word) => ({ isDirected: true }),
    Trait_rule: (rule) => ({ rules: [rule.child(0).sourceString] }),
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
      if (branches.some((rows) => rows.every(({ kind }) => kind === 'require' || kind === 'update')))
        throw new ShapeError(
          'each choice in "either" needs a row. To give a choice a "require", put its row and the "require" inside one pair of braces',
          placeOf(this),
        );
      return { kind: 'either', branches, at: placeOf(this) };
    },
    Branch_rows: (_open, rows, _close) => built(rows),

    Blank(_word): RowSpec {
      return { kind: 'line', fields: [blankField(placeOf(this))] };
    },
    Inline(_word, body): RowSpec {
      return { kind: 'inline', rows: built(body), at: placeOf(this) };
    },
    Line(fields): RowSpec {
      return { kind: 'line', fields: all(fields), at: placeOf(this) };
    },
    Field_named(name, _open, amount, _close, _colon, item, rules): FieldSpec {
      const [length, mostLength] = all<Amount>(amount)[0] ?? [];
      return {
        name: name.sourceString,
        length,
        mostLength,
        item: built(item),
        rules: keywordsOf(rules),
        at: placeOf(this),
      };
    },
    Field_fixed(word): FieldSpec {
      return { label: word.sourceString, item: { kind: 'choice', words: [oneWord(word)] }, at: placeOf(this) };
    },
    Item_word(letters, _open, amount, _close): ItemSpec {
      const [low, high = low] = built<Amount>(amount);
      return { kind: 'word', letters: lettersIn(letters.sourceString, placeOf(letters)), low, high };
    },
    Item_pattern: (pattern): ItemSpec => patternItem(pattern.sourceString.slice(1, -1), placeOf(pattern)),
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
    Primary_rule(keyword, _open, names, _close) {
      const own = names.asIteration().children.map(({ sourceString }) => sourceString);
      return located(this, { kind: 'rule', keyword: keyword.sourceString, names: own });
    },
    Primary_element(name, _open, places, _close) {
      const list = located(name, { kind: 'name', name: name.sourceString });
      return located(this, call('element', list, ...all<Expression>(places)));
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
