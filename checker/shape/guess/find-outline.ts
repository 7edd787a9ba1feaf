/** Searches for the plainest outline that fits every example. Each form has a cost, and the usual ones are cheap. */
import { counted } from '../../../problem/text.js';
import { areQueries, countsOver, fixedCount, Follower, integerIn, lineAt, startOf } from './outline.js';
import type { Count, Cursor, Example, Outline, OutlineRow } from './outline.js';

const COST = {
  row: 1,
  single: 0.4,
  list: 1,
  /** A number that explains a length is better than one that explains nothing. */
  firstUse: -0.6,
  /** Counts are mostly given in the order in which they are needed. */
  outOfOrder: 0.05,
  /** A length that never varies may match by chance. */
  unvaried: 0.5,
  fixedList: 2.2,
  query: 2.5,
  /** The line after the repeat looks like one more turn. */
  endsEarly: 1,
  lastLine: 1,
  fixedRepeat: 8,
  toTheEnd: 10,
};
const MOST = { singles: 12, singlesBeforeList: 3, rows: 12, rowsOfCase: 8, slots: 14, work: 3_000_000 };

const [FIRST_BOUND, LAST_BOUND] = [6, 30];

/** Rows so far, and where they leave each example. */
interface State {
  readonly rows: Outline;
  readonly cursors: readonly Cursor[];
  readonly cost: number;
  readonly usedSlots: ReadonlySet<number>;
}

type Option = Omit<State, 'rows'> & { readonly row: OutlineRow };

const linesRead = ({ cursors }: Pick<State, 'cursors'>): number => cursors.reduce((sum, { at }) => sum + at, 0);
const isAtEnd = ({ example, at }: Cursor): boolean => at === example.lines.length;
const isSame = <Item>(items: readonly Item[]): boolean => items.every((item) => item === items[0]);

class OutlineSearch {
  best: State | undefined;
  /** The state that has read the most lines. */
  furthest: State;
  private bound = 0;
  private readonly follower = new Follower();

  constructor(private readonly start: State) {
    this.furthest = start;
  }

  /** Cheap outlines first: with no bound on the cost, the search would waste its time on outlines with a row for every line. */
  run(): void {
    for (this.bound = FIRST_BOUND; !this.best && this.bound <= LAST_BOUND; this.bound += 1 + this.bound / 10) {
      for (const state of this.extensions(this.start, 0, MOST.rows)) {
        if (linesRead(state) > linesRead(this.furthest) && this.hasOnlyTrueQueries(state.rows, this.start.cursors))
          this.furthest = state;
        this.offer(state);
      }
    }
  }

  private isHopeless(cost: number): boolean {
    return cost >= (this.best?.cost ?? this.bound) - 1e-9 || this.follower.work > MOST.work;
  }

  /** Every way to go on for one row or more. Those that read the most come first, so that a good outline soon rules out the rest. */
  private *extensions(state: State, depth: number, rowsLeft: number): Generator<State> {
    if (rowsLeft === 0 || state.cursors.every(isAtEnd)) return;
    const options = [...this.lines(state, depth), ...(depth < 2 ? this.repeats(state, depth) : [])];
    for (const { row, ...rest } of options.sort(
      (one, other) => linesRead(other) - linesRead(one) || one.cost - other.cost,
    )) {
      if (this.isHopeless(rest.cost)) continue;
      const next = { ...rest, rows: [...state.rows, row] };
      yield next;
      yield* this.extensions(next, depth, rowsLeft - 1);
    }
  }

  private option(state: State, row: OutlineRow, cost: number, usedSlots = state.usedSlots): Option[] {
    const cursors: Cursor[] = [];
    for (const cursor of this.isHopeless(cost) ? [] : state.cursors) {
      const next = this.follower.row(row, cursor);
      if (!next) return [];
      cursors.push(next);
    }
    return linesRead({ cursors }) > linesRead(state) ? [{ row, cursors, cost, usedSlots }] : [];
  }

  private countsFor(cursors: readonly Pick<Cursor, 'values'>[], hasIndex: boolean): Count[] {
    const slots = [...cursors[0]!.values.keys()].filter((slot) =>
      cursors.every(({ values }) => values[slot]! >= 0 && values[slot]! <= 1e7),
    );
    return countsOver(slots.slice(0, MOST.slots), hasIndex);
  }

  private using({ usedSlots }: State, { slots, cost }: Count): { cost: number; usedSlots: Set<number> } {
    const isFirst = slots.some((slot) => !usedSlots.has(slot));
    const isOutOfOrder = isFirst && [...usedSlots].some((slot) => slot > slots[0]!);
    return {
      cost: cost + (isFirst ? COST.firstUse : 0) + (isOutOfOrder ? COST.outOfOrder : 0),
      usedSlots: new Set([...usedSlots, ...slots]),
    };
  }

  private lines(state: State, depth: number): Option[] {
    const { cursors } = state;
    const base = state.cost + COST.row;
    const widths = cursors.map((cursor) => lineAt(cursor).length);
    const options: Option[] = [];
    if (isSame(widths) && widths[0]! > 0) {
      const width = widths[0]!;
      if (width <= MOST.singles)
        options.push(...this.option(state, { kind: 'line', singles: width }, base + COST.single * width));
      if (width * COST.single > COST.fixedList)
        options.push(
          ...this.option(state, { kind: 'line', singles: 0, list: fixedCount(width, 0) }, base + COST.fixedList),
        );
    }
    for (let singles = 0; singles <= Math.min(MOST.singlesBeforeList, ...widths); singles++) {
      const seen = cursors.map((cursor) => ({
        values: [...cursor.values, ...lineAt(cursor).slice(0, singles).map(integerIn)],
      }));
      for (const list of this.countsFor(seen, depth > 0)) {
        const { cost, usedSlots } = this.using(state, list);
        const total = base + COST.single * singles + COST.list + cost + (isSame(widths) ? COST.unvaried : 0);
        options.push(...this.option(state, { kind: 'line', singles, list }, total, usedSlots));
      }
    }
    if ((depth > 0 || !isSame(widths)) && areQueries(cursors.filter((cursor) => !isAtEnd(cursor))))
      options.push(...this.option(state, { kind: 'query' }, base + COST.query));
    return options;
  }

  /** The body is read off the first turn in each example, and must then fit all the others. */
  private repeatsOf(
    state: State,
    head: { count?: Count; lastLine?: string },
    cost: number,
    usedSlots: ReadonlySet<number>,
    depth: number,
    rows: number,
  ): Option[] {
    const firstTurns = state.cursors
      .filter(({ values, index }) => (head.count?.of(values, index) ?? 1) > 0)
      .map((cursor) => ({ ...cursor, index: 1 }));
    const options: Option[] = [];
    if (firstTurns.length === 0 || this.isHopeless(cost + COST.row)) return options;
    const slotCount = state.cursors[0]!.values.length;
    for (const body of this.extensions(
      { rows: [], cursors: firstTurns, cost, usedSlots },
      rows > 1 ? depth + 1 : 2,
      rows,
    )) {
      const row: OutlineRow = { kind: 'repeat', ...head, body: body.rows };
      const [option] = this.option(
        state,
        row,
        body.cost,
        new Set([...body.usedSlots].filter((slot) => slot < slotCount)),
      );
      if (!option) continue;
      const endsEarly = option.cursors.every(
        (cursor) => !isAtEnd(cursor) && this.follower.block(body.rows, { ...cursor, index: 1 }),
      );
      options.push({ ...option, cost: option.cost + (endsEarly ? COST.endsEarly : 0) });
      // A whole outline is taken at once, because that cuts short the search for other bodies.
      if (depth === 0) this.offer({ ...options.at(-1)!, rows: [...state.rows, row] });
    }
    return options;
  }

  private offer(state: State): void {
    const isWhole = !this.isHopeless(state.cost) && state.cursors.every(isAtEnd);
    if (isWhole && this.hasOnlyTrueQueries(state.rows, this.start.cursors)) this.best = state;
  }

  private repeats(state: State, depth: number): Option[] {
    const { cursors, usedSlots } = state;
    const base = state.cost + COST.row;
    const linesLeft = cursors.map(({ example, at }) => example.lines.length - at);
    const counts = this.countsFor(cursors, false).filter((count) =>
      cursors.every(({ values, index }, place) => count.of(values, index) <= linesLeft[place]!),
    );
    const withCount = (count: Count, rows: number): Option[] => {
      const use = this.using(state, count);
      return this.repeatsOf(state, { count }, base + use.cost, use.usedSlots, depth, rows);
    };
    const mayHoldCases = (count: Count): boolean => depth === 0 && count.cost === 0 && !usedSlots.has(count.slots[0]!);
    const options = counts.flatMap((count) => withCount(count, 1));
    if (depth > 0) return options;
    const lastLines = cursors.map(({ example }) => example.lines.at(-1)!.join(' '));
    const isLastLine = isSame(lastLines) && /^(0|-1|#|\*|\.|END|end)( (0|-1|#))*$/.test(lastLines[0]!);
    const rows = state.rows.length === 0 ? MOST.rowsOfCase : 1;
    return [
      ...options,
      ...counts
        .filter(mayHoldCases)
        .flatMap((count) =>
          withCount(count, state.rows.length === 1 && cursors[0]!.values.length === 1 ? MOST.rowsOfCase : 3),
        ),
      ...(isLastLine
        ? this.repeatsOf(state, { lastLine: lastLines[0]! }, base + COST.lastLine, usedSlots, depth, rows)
        : []),
      ...(isSame(linesLeft) ? withCount(fixedCount(linesLeft[0]!, COST.fixedRepeat), 1) : []),
      ...this.repeatsOf(state, {}, base + COST.toTheEnd, usedSlots, depth, Math.min(rows, 4)),
    ];
  }

  /** Checks every line of each query row, because the search has seen only some of them. */
  private hasOnlyTrueQueries(outline: Outline, start: readonly Cursor[]): boolean {
    let cursors = start;
    return outline.every((row) => {
      const isTrue =
        row.kind === 'query'
          ? areQueries(cursors)
          : row.kind === 'line' || this.hasOnlyTrueQueries(row.body, this.follower.turnsOf(row, cursors).flat());
      cursors = cursors.map((cursor) => this.follower.row(row, cursor)!);
      return isTrue;
    });
  }
}

function describeLine(cursor: Cursor): string {
  const { example, at } = cursor;
  if (isAtEnd(cursor)) return `${example.name} ends after line ${example.lineNumbers[at - 1] ?? 0}`;
  return `line ${example.lineNumbers[at]} of ${example.name} has ${counted(lineAt(cursor).length, 'value')}`;
}

/** The outline, or a message that says where the examples differ. */
export function findOutline(examples: readonly Example[]): Outline | string {
  const empty = examples.find(({ lines }) => lines.length === 0);
  if (empty) return `${empty.name} is empty`;
  const search = new OutlineSearch({ rows: [], cursors: examples.map(startOf), cost: 0, usedSlots: new Set() });
  search.run();
  if (search.best) return search.best.rows;
  const [first, ...others] = search.furthest.cursors.toSorted(
    (one, other) => lineAt(other).length - lineAt(one).length,
  );
  const other = others.find((cursor) => lineAt(cursor).length !== lineAt(first!).length);
  return `${describeLine(first!)}${other ? `, but ${describeLine(other)}` : ''}, and no earlier number in the input explains this`;
}
