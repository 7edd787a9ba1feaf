/** One try at drawing an input. A turn that cannot meet the shape's limits is drawn again, a bounded number of times. */
import type { Random } from '../../problem/random.js';
import { columnOf, type Turns } from '../../problem/shape/columns.js';
import { greatest } from '../../problem/shape/integers.js';
import { assign, conditionsUnder, keyOf, MAX_TOKENS, sourceOf } from '../../problem/shape/layout.js';
import type { Branch, Either, Field, Frame, Layout, Loop, Part, Scalar } from '../../problem/shape/layout.js';
import { isFree, Making } from '../../problem/shape/making.js';
import { obstacleOf, type Obstacle } from '../../problem/shape/obstacles.js';
import type { RuleAt } from '../../problem/shape/rule.js';
import { Table } from '../../problem/shape/table.js';
import { tableFields, type TableField } from '../../problem/shape/table-fields.js';
import { writeBlock } from '../../problem/shape/write.js';
import { UsualChooser, type Chooser } from './chooser.js';
import { FieldDrawer, TOO_LARGE, withinShare, type DrawBudget, type Sequence, type Sieve } from './draw-fields.js';
import type { DrawSettings } from './draw-settings.js';
import { fittedEdges, hasConditionsOnEnds } from './fitted-edges.js';
import { Pacing } from './pacing.js';
import { SumShares } from './sum-shares.js';

const TURN_TRIES = 24;
/** After so many tries, the settings are given up. */
export const TRIES_AS_ASKED = 4;
const MAX_WORK = 3 * MAX_TOKENS;
const RETRY_MAX_VALUES = [Infinity, 3, Infinity, 100];
/** In so few rows, values that must rise are often not paced, so that every small input can be drawn. */
const MOST_UNPACED = 8;
const NO_SIEVES: readonly Sieve[] = [];

const sievesOf = (part: Field | Loop, rules: readonly (RuleAt<'list'> | RuleAt<'rows'>)[]): Sieve[] =>
  rules.flatMap((rule) => (rule.sieve ? [{ ...rule.sieve(), obstacle: obstacleOf(part, rule) }] : []));

/** Free numbers are quicker to mend afterwards. All other values of a list or a column are drawn through the sieves of its rules. */
function sievesOfValues(field: Field): readonly Sieve[] {
  const isMended = field.item.kind === 'number' && isFree(sourceOf(field), field.column?.loop);
  return sievesOf(
    field,
    field.listRules.filter((rule) => !(isMended && rule.repair)),
  );
}

export class Drawing extends Making {
  readonly fields: FieldDrawer;
  mostWork = MAX_WORK;
  private within!: Sequence;
  /** Those of each list and column that is being drawn, by its register, and those of the rows of the innermost loop. */
  private sieves: (readonly Sieve[] | undefined)[] = [];
  private rowSieves = NO_SIEVES;

  constructor(
    layout: Layout,
    protected readonly random: Random,
    private readonly settings: DrawSettings,
    own?: Chooser,
  ) {
    super(layout);
    const usual = new UsualChooser(layout, random, settings);
    this.fields = new FieldDrawer(random, settings, this.registers, own ?? usual, usual);
  }

  attempt(budget: DrawBudget): Frame | undefined {
    this.within = { index: 0, length: 1, budget };
    this.fields.tokens = 0;
    this.fields.forgetStructures();
    return this.file();
  }

  protected value(field: Field, given: Scalar | undefined): Scalar | undefined {
    if (!field.isEnd) return this.fields.scalar(field, this.within, this.sieves[field.register] ?? NO_SIEVES, given);
    this.fields.work++;
    return given;
  }

  protected openLength(loop: Loop, given: readonly Frame[] | undefined): number {
    return (
      given?.length ??
      Number(this.fields.count(loop, 1, greatest(1, loop.mostTurns?.(this.registers) ?? Infinity), this.within.budget))
    );
  }

  protected either(either: Either, given: Branch | undefined): Branch | undefined {
    const { branches } = either;
    const first = given?.choice ?? this.fields.branch(either, this.within);
    const goBack = this.checkpoint();
    for (let step = 0; step < branches.length; step++) {
      const choice = (first + step) % branches.length;
      const frame = this.block(branches[choice]!, step === 0 ? given?.frame : undefined);
      if (frame) return { choice, frame };
      goBack();
    }
    return undefined;
  }

  protected override stoppedBy(obstacle: Obstacle): void {
    this.fields.fail(obstacle);
  }

  protected override plainList(field: Field, length: number, given?: readonly Scalar[]): Scalar[] | undefined {
    return this.fields.tokens + length > MAX_TOKENS ? this.stop(TOO_LARGE) : super.plainList(field, length, given);
  }

  protected override plainTurns(loop: Loop, length: number, given?: readonly Frame[]): Table | Frame[] | undefined {
    const { fields } = this;
    const { graph } = loop;
    const vertices = this.verticesOf(loop);
    if (fields.tokens + length * (graph ? 2 : 1) > MAX_TOKENS || vertices > MAX_TOKENS) return this.stop(TOO_LARGE);
    fields.tokens += graph ? 2 * length : 0;
    fields.work += graph ? 2 * length : 0;
    if (given && (!graph || (given.length === length && this.isOwnGraph(loop, given))))
      return super.plainTurns(loop, length, given);
    const ends = graph && this.edges(loop, vertices, length);
    if (graph && !ends) return undefined;

    const plain = loop.count ? tableFields(loop, length, this.registers) : undefined;
    const isFreeTable =
      plain?.every(({ field }) => field.isEnd ?? field.conditions.length === 0) &&
      loop.columns.every((column) => sievesOfValues(column).length === 0);
    if (isFreeTable) return this.table(plain!, length, ends);
    return super.plainTurns(loop, length, ends && { at: (index) => [ends[0]![index]!, ends[1]![index]!] });
  }

  /** Of `given`, a second try keeps only the ends of an edge, and turns them round. */
  protected override turn(loop: Loop, given: Frame | undefined): Frame | undefined {
    const { fields, within } = this;
    const { budget } = within;
    // Most turns have nothing to take back, and there may be a million of them.
    const goBack = loop.hasCounts || loop.hasMemory ? this.checkpoint() : undefined;
    let turn: Frame | undefined;
    let tries = 0;
    for (; tries < TURN_TRIES && fields.work < this.mostWork; tries++) {
      if (loop === this.layout.cases && loop.hasCounts) fields.forgetStructures();
      if (tries > 0) {
        within.budget = retryBudget(budget, tries, Math.ceil(budget.size * 0.6 ** (tries - 1)));
        given = loop.graph && [given![1]!, given![0]!];
      }
      turn = this.sieved(loop, super.turn(loop, given));
      if (turn) break;
      goBack?.();
      fields.work++;
    }
    within.budget = budget;
    // After a thing that took more than its share, the next ones are meant to be small.
    if (turn && loop.hasCounts && tries >= TRIES_AS_ASKED && budget.keptForEach === undefined)
      this.settings.onRetreat?.(fields.obstacle);
    return turn;
  }

  protected override sequence<Item>(
    part: Field | Loop,
    length: number,
    itemAt: (index: number, earlier: readonly Item[]) => Item | undefined,
  ): Item[] | undefined {
    const { fields, within: outer, sieves, rowSieves } = this;
    const isLoop = part.kind === 'loop';
    const sharesSize = isLoop || part.item.kind === 'word' || part.isCount;
    const budget = sharesSize ? withinShare(outer.budget, length) : outer.budget;
    const own = (this.within = { index: 0, length, budget, pacing: this.pacingOf(part, length) });
    for (const field of isLoop ? part.columns : [part]) {
      if (field.listRules.length === 0) continue;
      this.sieves = [...this.sieves];
      this.sieves[field.register] = [...(this.sieves[field.register] ?? []), ...sievesOfValues(field)];
    }
    if (isLoop) this.rowSieves = sievesOf(part, part.rules);
    const sums = isLoop ? part.sumRegisters : part.conditions.flatMap(({ sum }) => sum?.register ?? []);
    const shares = new SumShares(this.registers, sums, budget.keptForEach);
    const tokensBefore = fields.tokens;
    const items = super.sequence<Item>(part, length, (index, earlier) => {
      // Rows of a fixed width, as in a grid, show at once that there are too many of them.
      if (index === 1 && isLoop && !part.hasCounts && (fields.tokens - tokensBefore) * length > 2 * MAX_TOKENS)
        return this.stop(TOO_LARGE);
      own.index = index;
      shares.allowNext(length - index);
      return itemAt(index, earlier);
    });
    shares.end();
    this.within = outer;
    this.sieves = sieves;
    this.rowSieves = rowSieves;
    return items;
  }

  /** A value that was drawn has been checked already. */
  protected override obstacleTo(field: Field, scalar: Scalar): Obstacle | undefined {
    return field.isEnd ? super.obstacleTo(field, scalar) : void assign(field, scalar, this.registers);
  }

  /** A graph is built to meet its rules. Only conditions can break them, by having an edge moved or turned round. */
  protected override brokenGraphRule(loop: Loop, turns: Turns): Obstacle | undefined {
    const mayBeBroken = hasConditionsOnEnds(loop) || (loop.graph?.isDirected && !(turns instanceof Table));
    return mayBeBroken && super.brokenGraphRule(loop, turns) ? unfitEdges(loop) : undefined;
  }

  protected override checkpoint(): () => void {
    const { tokens } = this.fields;
    const goBack = super.checkpoint();
    return () => {
      this.fields.tokens = tokens;
      goBack();
    };
  }

  /** Mending may have changed the number of vertices since these edges were built. */
  private isOwnGraph(loop: Loop, turns: Turns): boolean {
    const last = this.verticesOf(loop) - 1 + loop.graph!.firstVertex;
    const isWithin = (end: Part): boolean =>
      columnOf(loop, turns, end as Field).every((vertex) => (vertex as number) <= last);
    return loop.body.slice(0, 2).every(isWithin) && !super.brokenGraphRule(loop, turns);
  }

  private pacingOf(part: Field | Loop, length: number): Pacing | undefined {
    const chain = part.kind === 'loop' ? part.paced : part.pace ? [part] : [];
    return chain.length > 0 && (length > MOST_UNPACED || this.random.chance(0.5)) ? new Pacing(chain) : undefined;
  }

  private sieved(loop: Loop, turn: Frame | undefined): Frame | undefined {
    const { rowSieves } = this;
    if (!turn || rowSieves.length === 0) return turn;
    const keys = loop.rules
      .filter((rule) => 'sieve' in rule)
      .map(({ taken }) =>
        taken.length > 0
          ? taken.map((field) => keyOf(field, turn[loop.body.indexOf(field)] as Scalar)).join(' ')
          : writeBlock(loop.body, turn),
      );
    const refusing = rowSieves.find((sieve, place) => !sieve.allows(keys[place]!));
    if (refusing) return this.stop(refusing.obstacle);
    rowSieves.forEach((sieve, place) => sieve.add(keys[place]!));
    return turn;
  }

  private edges(loop: Loop, vertices: number, edges: number): Float64Array[] | undefined {
    const graph = loop.graph!;
    const { build, draw } = this.fields.chooser.edges(loop, graph);
    const hasEnds = edges === 0 || vertices > (graph.mayHaveLoops ? 0 : 1);
    const ends = hasEnds && graph.isPossible(this.registers) ? draw(vertices, edges) : undefined;
    if (!ends) return this.stop({ source: 'the number of edges that such a graph can have', at: loop.at });
    if (!hasConditionsOnEnds(loop)) return ends;
    const fitted = fittedEdges(loop, { graph, vertices, edges, build }, ends, this.registers, this.random);
    if (!fitted && edges >= vertices) this.fields.keepSparse(loop);
    return fitted ?? this.stop(unfitEdges(loop));
  }

  private table(plain: readonly TableField[], length: number, ends: readonly Float64Array[] = []): Table | undefined {
    const columns = [...ends];
    for (const { field, low, high } of plain.slice(ends.length)) {
      const column = this.fields.column(field, low, high, this.within.budget, length);
      if (!column) return undefined;
      columns.push(column);
    }
    return new Table(columns);
  }
}

function unfitEdges({ body, at }: Loop): Obstacle {
  const [first] = conditionsUnder(body).filter(({ isImplied }) => !isImplied);
  return {
    source: `the kind of graph, together with ${first?.source ?? 'the rules on its edges'}`,
    at: first?.at ?? at,
  };
}

export function retryBudget(budget: DrawBudget, tries: number, size: number): DrawBudget {
  const maxValue = tries < 4 ? budget.maxValue : RETRY_MAX_VALUES[tries % RETRY_MAX_VALUES.length]!;
  return { ...budget, size: Math.max(1, size), maxValue, isRetry: true };
}
