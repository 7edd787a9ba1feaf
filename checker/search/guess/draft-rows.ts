/** Fills an outline with fields, from what the examples hold at each place. */
import { rulesAt } from '../../../problem/shape/known-rules.js';
import { isPrime } from '../../../problem/shape/primes.js';
import { fieldsUnder, repeatsUnder, type DraftCount, type DraftField, type DraftRow } from './draft.js';
import { fieldOf, loosenBounds } from './field-types.js';
import { Follower, integerIn, lineAt, MAX_KINDS, NO_COUNT, startOf } from './outline.js';
import type { Count, Cursor, Example, Outline, OutlineRow } from './outline.js';
import { patternOf } from './patterns.js';
import { pledgesOf } from './pledges.js';
import { highLinkOf, lowLinkOf, neighbourItDiffersFrom, parityOf, staysFarBelowLink } from './relations.js';
import { graphOf, rulesOfField, rulesOfRows } from './shown-rules.js';

type Line = Omit<OutlineRow & { kind: 'line' }, 'kind'>;

/** A kind of query must be seen this often before a relation that only it has is believed. */
const FEWEST_OF_A_KIND = 6;
const MOST_NUMBERED = 1_000_000;

const follower = new Follower();

function counting(count: Count, scope: readonly DraftField[]): DraftCount {
  const fields = count.slots.map((slot) => scope[slot]!);
  for (const field of fields) field.isCount = true;
  return { count, fields };
}

/** `skipped` tokens at the start of the line belong to no field. */
function fieldsOf(
  { singles, list }: Line,
  cursors: readonly Cursor[],
  outer: readonly DraftField[],
  depth: number,
  skipped = 0,
): DraftField[] {
  const scope = [...outer];
  const after = cursors.map((cursor) => ({
    ...cursor,
    values: [...cursor.values, ...lineAt(cursor).slice(skipped, singles).map(integerIn)],
  }));
  const place = { depth, lineSlot: outer.length };
  for (let token = skipped; token < singles; token++)
    scope.push(
      fieldOf({
        ...place,
        scope: [...scope],
        sightings: after.map((cursor) => ({ cursor, token: lineAt(cursor)[token]! })),
      }),
    );
  const fields = scope.slice(outer.length);
  if (!list) return fields;
  const sightings = after
    .filter((cursor) => list === NO_COUNT || list.of(cursor.values, cursor.index) > 0)
    .flatMap((cursor) =>
      lineAt(cursor)
        .slice(singles)
        .map((token, before) => ({ token, turn: cursor.index, cursor: { ...cursor, index: before + 1 } })),
    );
  const longest = sightings.reduce((most, { cursor }) => Math.max(most, cursor.index), 1);
  const count = list === NO_COUNT ? { ...list, text: () => `1..${longest}` } : list;
  return [...fields, fieldOf({ ...place, scope, length: counting(count, scope), sightings })];
}

function eitherOf(
  cursors: readonly Cursor[],
  scope: readonly DraftField[],
  depth: number,
): DraftRow & { kind: 'either' } {
  const keywords = [...new Set(cursors.map((cursor) => lineAt(cursor)[0]!))].sort();
  const branches = keywords.map((keyword) => {
    const own = cursors.filter((cursor) => lineAt(cursor)[0] === keyword);
    return { keyword, fields: fieldsOf({ singles: lineAt(own[0]!).length }, own, scope, depth, 1) };
  });
  return { kind: 'either', branches };
}

/** Lines of equal length count as queries if grouping them by their first token shows a new type or relation. */
function asQueries(
  [first, ...rest]: readonly DraftField[],
  cursors: readonly Cursor[],
  scope: readonly DraftField[],
  depth: number,
): DraftRow | undefined {
  const keywords = new Set(first!.sightings.map(({ token }) => token));
  const isKeyword =
    first!.type === 'integer'
      ? first!.seen.least >= 0 && first!.seen.most <= MAX_KINDS
      : ![...keywords].join().includes('"');
  if (rest.length === 0 || !isKeyword || keywords.size < 2 || keywords.size > MAX_KINDS) return undefined;
  // With few vertices, the first end of an edge takes few values too.
  const bound = highLinkOf(first!)?.to;
  if (bound !== undefined && bound !== 'index' && keywords.size > 3 && highLinkOf(rest[0]!)?.to === bound)
    return undefined;
  const either = eitherOf(cursors, scope, depth);
  const showsMore = (field: DraftField, place: number): boolean => {
    const pooled = rest[place]!;
    const gainsLink = (highLinkOf(field) && !highLinkOf(pooled)) ?? false;
    return (
      field.ranks.length >= FEWEST_OF_A_KIND &&
      (field.type !== pooled.type || gainsLink || (lowLinkOf(field) !== undefined && !lowLinkOf(pooled)))
    );
  };
  return either.branches.some(({ fields }) => fields.some(showsMore)) ? either : undefined;
}

/** Evenly spread, with the first and the last. */
const sampleOf = (turns: readonly Cursor[], most: number): readonly Cursor[] =>
  turns.length <= most
    ? turns
    : Array.from({ length: most }, (_, place) => turns[Math.round((place * (turns.length - 1)) / (most - 1))]!);

function rowsOf(
  outline: Outline,
  start: readonly Cursor[],
  outer: readonly DraftField[],
  depth: number,
  mostTurns: number,
): DraftRow[] {
  let [cursors, scope] = [start, outer];
  const rowOf = (row: OutlineRow): DraftRow => {
    if (row.kind === 'query') return eitherOf(cursors, scope, depth);
    if (row.kind === 'repeat') {
      const count = row.count && counting(row.count, scope);
      const turns = follower.turnsOf(row, cursors);
      const isWholeFile = depth === 0 && outline.length === 2 && scope.length === 1 && count?.count.cost === 0;
      if (isWholeFile && row.body.length > 1) scope[0]!.countsCases = true;
      return {
        kind: 'repeat',
        count,
        lastLine: row.lastLine,
        starts: cursors,
        turns,
        body: rowsOf(
          row.body,
          turns.flatMap((own) => sampleOf(own, mostTurns)),
          scope,
          depth + 1,
          mostTurns,
        ),
        rules: [],
      };
    }
    const fields = fieldsOf(row, cursors, scope, depth);
    const queries =
      depth > 0 && outline.length === 1 && !row.list ? asQueries(fields, cursors, scope, depth) : undefined;
    for (const field of queries ? [] : fields.flatMap(({ exactLength }) => exactLength?.fields ?? []))
      field.isCount = true;
    scope = [...scope, ...fields.slice(0, row.singles)];
    return queries ?? { kind: 'line', fields };
  };
  return outline.map((row) => {
    const draft = rowOf(row);
    cursors = cursors.map((cursor) => follower.row(row, cursor)!);
    return draft;
  });
}

/** Of a longer repeat, it looks at `mostTurns` turns, so it may not fit the others. Requires: the outline fits every example. */
export function draftOf(outline: Outline, examples: readonly Example[], mostTurns: number): DraftRow[] {
  const rows = rowsOf(outline, examples.map(startOf), [], 0, mostTurns);
  const fields = fieldsUnder(rows);
  // Backwards, because only a later field can show that a number is a count, by using it as its bound.
  for (const field of fields.toReversed()) {
    field.highLink = highLinkOf(field);
    const bound = field.highLink?.to;
    if (
      typeof bound === 'object' &&
      (field.length ?? field.depth > bound.depth) &&
      bound.seen.most <= MOST_NUMBERED &&
      field.seen.least >= 0
    )
      bound.isCount = true;
    for (const count of field.exactLength?.fields ?? []) count.isCount = true;
  }
  for (const field of fields) {
    field.highLink = highLinkOf(field);
    field.lowLink = lowLinkOf(field);
    field.differsFrom = neighbourItDiffersFrom(field);
    field.parity = parityOf(field);
    field.pattern = patternOf(field);
  }
  const repeats = repeatsUnder(rows);
  for (const repeat of repeats) {
    const rules = rulesOfRows(repeat);
    // Intervals that do not meet are also the edges of a forest.
    repeat.graph = rulesAt('rows', rules).some(({ isRare }) => isRare) ? undefined : graphOf(repeat);
    if (repeat.graph) repeat.graph.vertices.isCount = true;
    else repeat.rules = rules;
    const lines =
      repeat.count && !repeat.count.fields[0]?.countsCases ? repeat.body.filter((row) => row.kind === 'line') : [];
    for (const field of fieldsUnder(lines).slice(repeat.graph ? 2 : 0)) field.isColumn = !field.length;
  }
  for (const field of fields) {
    field.rules = rulesOfField(field);
    field.pledges = pledgesOf(field);
    // Nearly all primes are odd anyway.
    if (field.pledges.length > 0 && field.ranks.every(isPrime)) field.parity = undefined;
  }
  return rows;
}

/** Gives each field the bounds that follow from all that was seen. */
export function settleBounds(rows: readonly DraftRow[]): void {
  const [fields, repeats] = [fieldsUnder(rows), repeatsUnder(rows)];
  for (const field of fields) {
    field.isCapped = staysFarBelowLink(field);
    loosenBounds(
      field,
      repeats.some(({ graph }) => graph?.vertices === field) ||
        fields.some(({ differsFrom }) => differsFrom?.highLink?.to === field),
    );
  }
}
