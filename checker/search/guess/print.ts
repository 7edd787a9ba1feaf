/** Writes a draft in the shape language, with the names that a statement would use. */
import { absolute, unitsToDecimal, type Int } from '../../../problem/shape/integers.js';
import { ruledGraph, rulesAt } from '../../../problem/shape/known-rules.js';
import {
  fieldsUnder,
  repeatsUnder,
  type DraftCount,
  type DraftField,
  type DraftRepeat,
  type DraftRow,
  type Link,
} from './draft.js';

const NAMES = {
  count: ['n', 'm', 'k', 'q'],
  list: ['a', 'b', 'c', 'd'],
  word: ['s', 't', 'p'],
  choice: ['op', 'kind'],
  place: ['i', 'j'],
  value: ['x', 'y', 'z', 'w'],
};

function wantedNames(field: DraftField, all: readonly DraftField[], repeats: readonly DraftRepeat[]): string[] {
  const ownRepeat = repeats.find(({ count }) => count?.fields[0] === field);
  const edgeLine = repeats
    .flatMap(({ graph, body }) => (graph && body[0]!.kind === 'line' ? [body[0]!.fields] : []))
    .find((fields) => fields.includes(field));
  if (field.countsCases) return ['t'];
  if (edgeLine) return [['u', 'v', 'w'][edgeLine.indexOf(field)] ?? 'x'];
  if (field.length) return NAMES.list;
  if (field.type === 'word')
    return field.exactLength && field.depth > field.exactLength.fields[0]!.depth ? ['row'] : NAMES.word;
  if (field.type === 'choice') return NAMES.choice;
  if (field.isCount) return ownRepeat?.body[0]!.kind === 'either' ? ['q', ...NAMES.count] : NAMES.count;
  if (field.lowLink && typeof field.lowLink.to === 'object' && !field.lowLink.to.isCount) return ['r'];
  if (all.some(({ lowLink }) => lowLink?.to === field)) return ['l'];
  if (field.differsFrom ?? all.some(({ differsFrom }) => differsFrom === field)) return ['u', 'v'];
  const bound = field.highLink?.to;
  return typeof bound === 'object' && bound.isCount
    ? bound.depth === field.depth
      ? ['k', ...NAMES.place]
      : NAMES.place
    : NAMES.value;
}

export function nameFields(rows: readonly DraftRow[]): void {
  const [all, repeats] = [fieldsUnder(rows), repeatsUnder(rows)];
  for (const [place, field] of all.entries()) {
    // A list has no slot, but its name stays in scope too.
    const taken = new Set(
      [...field.scope, ...all.slice(0, place).filter(({ length }) => length)].map(({ name }) => name),
    );
    const wanted = wantedNames(field, all, repeats);
    const numbered = Array.from({ length: all.length + 1 }, (_, below) => `${wanted[0]}${below + 2}`);
    field.name = [...wanted, ...numbered].find((name) => !taken.has(name))!;
  }
}

function numberText(value: Int, places: number): string {
  if (places > 0) return unitsToDecimal(value, places);
  const [, digit, zeros] = /^([1-9])(0{4,})$/.exec(String(absolute(value))) ?? [];
  return zeros === undefined
    ? String(value)
    : `${value < 0 ? '-' : ''}${digit === '1' ? '' : `${digit}*`}10^${zeros.length}`;
}

const linkText = ({ to, offset }: Link): string =>
  (to === 'index' ? to : to.name) + (offset === 0 ? '' : offset > 0 ? `+${offset}` : String(offset));
const countText = ({ count, fields }: DraftCount): string => count.text(...fields.map(({ name }) => name));

function lettersText(alphabet: readonly string[]): string {
  const text = alphabet.join('').replace(/^\^|[\]\\-]/g, '\\$&');
  const isRun = (run: string): boolean =>
    run.length > 3 && run.charCodeAt(run.length - 1) - run.charCodeAt(0) === run.length - 1;
  return `[${text.replace(/[a-z]+|[A-Z]+|\d+/g, (run) => (isRun(run) ? `${run[0]}-${run.at(-1)}` : run))}]`;
}

function itemText(field: DraftField): string {
  const { type, alphabet, places, lowLink, highLink, exactLength } = field;
  if (field.pattern !== undefined) return `/${field.pattern}/`;
  if (type === 'choice')
    return alphabet.map((word) => (alphabet.length > 1 && /^[a-z]+$/i.test(word) ? word : `"${word}"`)).join('|');
  const low = lowLink ? linkText(lowLink) : numberText(field.low, places);
  const plain = numberText(field.high, places);
  const high = !highLink ? plain : field.isCapped ? `min(${linkText(highLink)}, ${plain})` : linkText(highLink);
  const range = low === high ? low : `${low}..${high}`;
  return type === 'word' ? `${lettersText(alphabet)}{${exactLength ? countText(exactLength) : range}}` : range;
}

function fieldText(field: DraftField): string {
  const { name, length } = field;
  const joint = rulesAt('list').find(({ sameAs }) => sameAs?.every((keyword) => field.rules.includes(keyword)));
  const rules = joint
    ? [joint.keyword, ...field.rules.filter((keyword) => !joint.sameAs!.includes(keyword))]
    : field.rules;
  return [`${name}${length ? `[${countText(length)}]` : ''}:${itemText(field)}`, ...rules].join(' ');
}

function conditionsOf(fields: readonly DraftField[]): string[] {
  return fields.flatMap(({ name, parity, differsFrom, pledges }) => [
    ...pledges.flatMap(({ text, isAfterLoop }) => (isAfterLoop ? [] : `require ${text()}`)),
    ...(parity === undefined ? [] : [`require ${name} % 2 == ${parity}`]),
    ...(differsFrom ? [`require ${differsFrom.name} != ${name}`] : []),
  ]);
}

function lineTexts(fields: readonly DraftField[], start: readonly string[] = []): string[] {
  const remarks = (['high', 'low'] as const).flatMap((end) => {
    const open = fields.filter(({ isOpen }) => isOpen?.[end]).map(({ name }) => name);
    const side = end === 'high' ? 'upper' : 'lower';
    return open.length > 0 ? [`# No ${side} limit on ${open.join(' or ')} was found in the validator.`] : [];
  });
  return [...remarks, [...start, ...fields.map(fieldText)].join(' '), ...conditionsOf(fields)];
}

const braced = (head: string, lines: readonly string[]): string[] =>
  lines.length === 1 ? [`${head}{ ${lines[0]} }`] : [`${head}{`, ...lines.map((line) => `  ${line}`), '}'];

function graphTexts({ graph, count, body: [row] }: DraftRepeat): string[] {
  const { vertices, isTree, firstVertex } = graph!;
  const [from, to, ...more] = (row as DraftRow & { kind: 'line' }).fields;
  const kind = ruledGraph(graph!, isTree);
  const rules = kind.rules.filter((rule) => !rule.followsIn?.(kind)).map(({ keyword }) => keyword);
  const head = isTree
    ? ['tree', vertices.name]
    : ['graph', vertices.name, countText(count!), ...(kind.isDirected ? ['directed'] : []), ...rules];
  const order = [
    ...(to!.lowLink?.to === from ? [`require ${from!.name} ${to!.lowLink!.offset > 0 ? '<' : '<='} ${to!.name}`] : []),
    ...(to!.highLink?.to === from
      ? [`require ${from!.name} ${to!.highLink!.offset < 0 ? '>' : '>='} ${to!.name}`]
      : []),
    ...(to!.differsFrom && kind.mayHaveLoops ? [`require ${from!.name} != ${to!.name}`] : []),
  ];
  return braced(`${[...head, ...(firstVertex === 0 ? ['from 0'] : [])].join(' ')} `, [
    ...lineTexts(more, [from!.name, to!.name]),
    ...order,
  ]);
}

function rowTexts(row: DraftRow): string[] {
  if (row.kind === 'line') return lineTexts(row.fields);
  if (row.kind === 'either') {
    const branches = row.branches.map(({ keyword, fields }) => lineTexts(fields, [`"${keyword}"`]));
    return branches.length === 1
      ? branches[0]!
      : braced(
          'either ',
          branches.flatMap((lines) => (lines.length === 1 ? lines : braced('', lines))),
        );
  }
  const own = fieldsUnder(row.body.filter(({ kind }) => kind === 'line'));
  const after = own.flatMap(({ pledges }) =>
    pledges.flatMap(({ text, isAfterLoop }) => (isAfterLoop ? `require ${text()}` : [])),
  );
  if (row.graph) return [...graphTexts(row), ...after];
  // Where a column has a rule, the same rule for whole rows says nothing more.
  const rules = row.rules.filter((keyword) => !own.some((field) => field.rules.includes(keyword)));
  const head = row.count ? countText(row.count) : row.lastLine === undefined ? 'until end' : `until "${row.lastLine}"`;
  return [...braced(`${['repeat', head, ...rules].join(' ')} `, row.body.flatMap(rowTexts)), ...after];
}

export function printDraft(rows: readonly DraftRow[]): string {
  const sums = fieldsUnder(rows)
    .filter(({ hasSumLimit }) => hasSumLimit)
    .map(({ name, type, high }) => `sum ${type === 'word' ? `len(${name})` : name} <= ${numberText(high, 0)}`);
  return `${[...rows.flatMap(rowTexts), ...sums].join('\n')}\n`;
}
