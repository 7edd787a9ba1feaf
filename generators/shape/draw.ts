/** Draws whole inputs. A part that cannot meet the shape's limits is drawn again, a bounded number of times. */
import type { Random } from '../../problem/random.js';
import { MAX_TOKENS } from '../../problem/shape/layout.js';
import type { Branch, Either, Field, Frame, Layout, Loop, Scalar } from '../../problem/shape/layout.js';
import type { Sieve } from '../../problem/shape/rule.js';
import type { Shape } from '../../problem/shape/shape.js';
import { ShapeError } from '../../problem/shape/spec.js';
import { Table } from '../../problem/shape/table.js';
import { tableFields, type TableField } from '../../problem/shape/table-fields.js';
import { obstacleOf, Walk, type Obstacle } from '../../problem/shape/walk.js';
import { writeBlock } from '../../problem/shape/write.js';
import { UsualChooser, type Chooser } from './chooser.js';
import { FieldDrawer, TOO_LARGE, withinShare, type DrawBudget } from './draw-fields.js';
import type { DrawSettings } from './draw-settings.js';
import { isFreeList, mendList } from './mend-list.js';
import { SumShares } from './sum-shares.js';

const TRIES = { turn: 24, asAsked: 4, withinSize: 60, file: 240 };
const MAX_WORK = 3 * MAX_TOKENS;
const UNEVEN_CHANCE = 0.3;
const RETRY_MAX_VALUES = [Infinity, 3, Infinity, 100];

/** The list or the loop that is being drawn, or else the file. */
interface Sequence {
  index: number;
  readonly length: number;
  /** For each of its values or turns. */
  budget: DrawBudget;
  readonly sieves: readonly Sieve[];
}

const NO_SIEVES: readonly Sieve[] = [];

class Drawing extends Walk {
  readonly fields: FieldDrawer;
  private within!: Sequence;

  constructor(
    layout: Layout,
    private readonly random: Random,
    private readonly settings: DrawSettings,
    own?: Chooser,
  ) {
    super(layout);
    const usual = new UsualChooser(layout, random, settings);
    this.fields = new FieldDrawer(random, settings, this.registers, own ?? usual, usual);
  }

  attempt(budget: DrawBudget): Frame | undefined {
    this.within = { index: 0, length: 1, budget, sieves: NO_SIEVES };
    this.fields.tokens = 0;
    this.fields.forgetStructures();
    return this.file();
  }

  /** Only the ends of an edge are given. */
  protected value(field: Field, end: Scalar | undefined): Scalar | undefined {
    const { budget, index, length, sieves } = this.within;
    if (end === undefined) return this.fields.scalar(field, budget, index, length, field.length ? sieves : NO_SIEVES);
    this.fields.work++;
    return end;
  }

  protected openLength(loop: Loop): number {
    return Number(this.fields.count(loop, 1, Infinity, this.within.budget));
  }

  protected either(either: Either): Branch | undefined {
    const { branches } = either;
    const first = this.fields.chooser.branch(either, this.within.index, this.within.length);
    const goBack = this.checkpoint();
    for (let step = 0; step < branches.length; step++) {
      const choice = (first + step) % branches.length;
      const frame = this.block(branches[choice]!);
      if (frame) return { choice, frame };
      goBack();
    }
    return undefined;
  }

  protected override stoppedBy(obstacle: Obstacle): void {
    this.fields.fail(obstacle);
  }

  protected override list(field: Field, length: number): Scalar[] | undefined {
    if (this.fields.tokens + length > MAX_TOKENS) return this.stop(TOO_LARGE);
    const drawn = super.list(field, length);
    const list = drawn && mendList(field, drawn, this.registers, this.random);
    return list && !Array.isArray(list) ? this.stop(list) : list;
  }

  protected override turns(loop: Loop, length: number): Table | Frame[] | undefined {
    const { fields } = this;
    const { graph, at } = loop;
    const vertices = this.verticesOf(loop);
    if (fields.tokens + length * (graph ? 2 : 1) > MAX_TOKENS || vertices > MAX_TOKENS) return this.stop(TOO_LARGE);
    const ends = graph && this.edges(loop, vertices, length);
    if (graph && !ends) return this.stop({ source: 'the number of edges that such a graph can have', at });
    fields.tokens += ends ? 2 * length : 0;
    fields.work += ends ? 2 * length : 0;

    const plain = loop.count && tableFields(loop, length, this.registers);
    if (plain) return this.table(plain, length, ends);
    return super.turns(loop, length, ends && { at: (index) => [ends[0]![index]!, ends[1]![index]!] });
  }

  protected override turn(loop: Loop, ends: Frame | undefined): Frame | undefined {
    const { fields, within } = this;
    const { budget } = within;
    // Most turns have nothing to take back, and there may be a million of them.
    const goBack = loop.hasCounts || loop.sumRegisters.length > 0 ? this.checkpoint() : undefined;
    let turn: Frame | undefined;
    let tries = 0;
    for (; tries < TRIES.turn && fields.work < MAX_WORK; tries++) {
      if (loop === this.layout.cases && loop.hasCounts) fields.forgetStructures();
      if (tries > 0) within.budget = retryBudget(budget, tries, Math.ceil(budget.size * 0.6 ** (tries - 1)));
      turn = this.sieved(loop, super.turn(loop, tries % 2 === 0 ? ends : ends?.toReversed()));
      if (turn) break;
      goBack?.();
      fields.work++;
    }
    within.budget = budget;
    // After a thing that took more than its share, the next ones are meant to be small.
    if (turn && loop.hasCounts && tries >= TRIES.asAsked && budget.keptForEach === undefined)
      this.settings.onRetreat?.(fields.obstacle);
    return turn;
  }

  protected override sequence<Item>(
    part: Field | Loop,
    length: number,
    itemAt: (index: number, earlier: readonly Item[]) => Item | undefined,
  ): Item[] | undefined {
    const { fields, within: outer } = this;
    const isLoop = part.kind === 'loop';
    const rules = isLoop ? part.rules : isFreeList(part) ? [] : part.listRules;
    const sharesSize = isLoop || part.item.kind === 'word' || part.isCount;
    const budget = sharesSize ? withinShare(outer.budget, length) : outer.budget;
    const own = (this.within = { index: 0, length, budget, sieves: rules.flatMap((rule) => rule.sieve?.() ?? []) });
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
    return items;
  }

  /** A graph is built to meet its rules. Only a retry can break them, by turning a directed edge round. */
  protected override brokenLoopRule(loop: Loop, turns: Table | readonly Frame[]): Obstacle | undefined {
    const { graph, at } = loop;
    if (!graph) return super.brokenLoopRule(loop, turns);
    const isBroken = graph.isDirected && !(turns instanceof Table) && super.brokenLoopRule(loop, turns);
    return isBroken ? { source: 'the kind of graph, together with the rules on its edges', at } : undefined;
  }

  /** Returns a function that takes back what has been drawn since. */
  private checkpoint(): () => void {
    const { tokens } = this.fields;
    const registers = [...this.registers];
    return () => {
      this.fields.tokens = tokens;
      this.restore(registers);
    };
  }

  private sieved(loop: Loop, turn: Frame | undefined): Frame | undefined {
    const { sieves } = this.within;
    if (!turn || sieves.length === 0) return turn;
    const text = writeBlock(loop.body, turn);
    if (!sieves.every((sieve) => sieve.allows(text)))
      return this.stop(
        obstacleOf(
          loop,
          loop.rules.find((rule) => 'sieve' in rule)!,
        ),
      );
    for (const sieve of sieves) sieve.add(text);
    return turn;
  }

  private edges(loop: Loop, vertices: number, edges: number): Float64Array[] | undefined {
    const graph = loop.graph!;
    const build = this.fields.chooser.edges(loop, graph);
    const hasEnds = edges === 0 || vertices > (graph.mayHaveLoops ? 0 : 1);
    return hasEnds && graph.isPossible(this.registers) ? build(vertices, edges) : undefined;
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

function retryBudget(budget: DrawBudget, tries: number, size: number): DrawBudget {
  const maxValue = tries < 4 ? budget.maxValue : RETRY_MAX_VALUES[tries % RETRY_MAX_VALUES.length]!;
  return { ...budget, size: Math.max(1, size), maxValue, isRetry: true };
}

/** First smaller and smaller sizes. Then larger ones, because some limits can be met only above the size. */
function sizeOfTry(size: number, tries: number): number {
  if (tries < TRIES.withinSize) return Math.ceil(size * 0.75 ** Math.max(0, tries - 4));
  const beyond = tries - TRIES.withinSize;
  return Math.min(size, 100) + Math.ceil(beyond / 4) + Math.floor(1.1 ** (beyond - 40));
}

/** With even shares of a sum, a large case never comes before small ones. Settings that ask for a certain input get even shares. */
function unevenShares(random: Random, settings: DrawSettings): Pick<DrawBudget, 'keptForEach'> {
  const { isFull, hasMostCases, edge } = settings;
  if (isFull === true || hasMostCases === true || edge) return {};
  const aside = random.aside('shares');
  return aside.chance(UNEVEN_CHANCE) ? { keptForEach: aside.int(0, 2) } : {};
}

function commonest(obstacles: readonly Obstacle[]): Obstacle {
  const timesOf = ({ source }: Obstacle): number => obstacles.filter((other) => other.source === source).length;
  return obstacles.toSorted((one, other) => timesOf(other) - timesOf(one))[0]!;
}

/**
 * `own` takes the place of the usual chooser.
 * Throws a `ShapeError` that names the limit which was most often in the way, if it finds no input.
 */
export function drawInput({ layout, hasCounts }: Shape, random: Random, settings: DrawSettings, own?: Chooser): Frame {
  const drawing = new Drawing(layout, random, settings, own);
  const { fields } = drawing;
  let size = Math.min(settings.size, MAX_TOKENS);
  const maxValue = Math.min(hasCounts ? Infinity : settings.size, settings.maxValue ?? Infinity);
  const budget: DrawBudget = { size, maxValue, tokens: MAX_TOKENS / 2, isRetry: false };
  const obstacles: Obstacle[] = [];
  for (let tries = 0; tries < TRIES.file && fields.work < MAX_WORK; tries++) {
    const failures = obstacles.filter((obstacle) => obstacle !== TOO_LARGE).length;
    const isAsAsked = failures < TRIES.asAsked;
    const frame = drawing.attempt(
      isAsAsked
        ? { ...budget, size, ...(tries === 0 && !own && unevenShares(random, settings)) }
        : retryBudget(budget, failures, sizeOfTry(size, failures)),
    );
    if (frame && !isAsAsked) settings.onRetreat?.(commonest(obstacles));
    if (frame) return frame;
    obstacles.push(fields.obstacle);
    // A try that was long, or too long, is followed by a smaller one, so that the tries together stay bounded.
    if (fields.obstacle === TOO_LARGE || fields.tokens > MAX_TOKENS / 40) size = Math.ceil(size * 0.6);
  }
  const { source, at } = commonest(obstacles);
  throw new ShapeError(`no input was found that meets the limits. Most tries failed on this: ${source}`, at);
}
