/**
 * A short table fits many false patterns: heaps of up to 3 cannot show that a move takes at most 3 stones. So a pattern that
 * fits the table is then tried on positions outside it, and one wrong prediction there ends it.
 * Checked in tests/solutions/explore/conjectures.test.ts.
 */
import { RulesFault } from './faults.js';
import { gridPatterns } from './grid-patterns.js';
import { PlayRepeats } from './grundy-solver.js';
import { IntList, OutOfRoom } from './limits.js';
import { asGiven, predict, type Pattern, type RowPattern } from './patterns.js';
import { rowPatterns } from './row-patterns.js';
import type { Watcher } from './rules.js';
import type { FoundPattern, Supervisor, Survey } from './findings.js';
import { eachWithLargest, type ValueTable } from './table.js';

const SECONDS = 5;
/** Many tables stay regular for a long time and then change. So a pattern must hold this many times as far as it took to start. */
const LOOK_AHEAD_FACTOR = 16;
/** However short the table is, a trial aims at a heap of this size. */
const LEAST_AIM = { oneHeap: 512, severalHeaps: 128 };
/** Heaps that have been tried to this size, or to twice the table's, are enough to believe a pattern of several. */
const ENOUGH_SIZE = 15;
/** Each kind of trial may take this share of the steps that the table took, and always this many. */
const STEPS = { share: 0.1, least: 8000 };

/** Counts a search's steps. A limit on them, unlike one on time, gives the same result on every machine. */
export class Meter implements Watcher {
  steps = 0;
  limit = Infinity;

  constructor(private readonly watcher: Watcher) {}

  step(call?: 'moves' | 'start', argument?: unknown): void {
    if (++this.steps > this.limit) throw new OutOfRoom('time');
    this.watcher.step(call, argument);
  }
}

export interface OutsideSolver {
  solve(heaps: readonly number[]): number;
  readonly meter: Meter;
  readonly supervisor: Supervisor;
}

type Conclusion = Pick<Survey, 'finding' | 'rejected'>;

/** Stands for the value of a position from which play can repeat. No pattern predicts it. */
const NO_VALUE = -1;

/** The positions outside the table that have been solved. */
class Outside {
  /** For each, its heaps and then its cell. There may be millions. */
  private readonly solved = new IntList();
  private readonly stepsForOneKind: number;

  constructor(
    private readonly search: OutsideSolver,
    private readonly heaps: number,
  ) {
    this.stepsForOneKind = Math.max(STEPS.least, STEPS.share * search.meter.steps);
  }

  get count(): number {
    return Math.floor(this.solved.length / (this.heaps + 1));
  }

  add(heaps: readonly number[]): void {
    const keep = (cell: number): void => [...heaps, cell].forEach((item) => this.solved.push(item));
    try {
      keep(this.search.solve(heaps));
    } catch (error) {
      if (error instanceof PlayRepeats) keep(NO_VALUE);
      throw error;
    }
  }

  /** Runs `work` until it ends or meets a limit. Rules need not work outside the table, so their faults only end it too. */
  attempt(work: () => void, steps = this.stepsForOneKind): void {
    const { meter } = this.search;
    meter.limit = meter.steps + steps;
    try {
      work();
    } catch (error) {
      if (![OutOfRoom, RulesFault, PlayRepeats].some((kind) => error instanceof kind)) throw error;
    }
  }

  /** The first position at which the pattern is false, of those from number `from` on. */
  against(pattern: Pattern, from = 0): Conclusion['rejected'] {
    for (let index = from; index < this.count; index++) {
      const start = index * (this.heaps + 1);
      const heaps = Array.from(this.solved.items.subarray(start, start + this.heaps));
      const cell = this.solved.items[start + this.heaps]!;
      if (cell === NO_VALUE || predict(pattern, heaps) !== asGiven(pattern.gives, cell)) return { pattern, at: heaps };
    }
    return undefined;
  }
}

/** The row by which a pattern has shown itself whole, and the row by which it has started. */
function extentOf(pattern: RowPattern): { shownBy: number; startedBy: number } {
  const shownBy = pattern.kind === 'last-loss' ? pattern.losing.at(-1)! : pattern.first.length;
  return { shownBy, startedBy: 'period' in pattern && pattern.period > 1 ? pattern.from : shownBy };
}

function aboutRows(survey: Survey, search: OutsideSolver): Conclusion {
  const { supervisor } = search;
  const { upTo } = survey.table;
  const outside = new Outside(search, 1);
  const reach = (): number => upTo + outside.count;
  const patterns = rowPatterns(survey.table);
  supervisor.allow(SECONDS);
  let rejected: Conclusion['rejected'];
  for (const pattern of patterns) {
    const { shownBy, startedBy } = extentOf(pattern);
    const finding = (): FoundPattern | undefined =>
      reach() >= LOOK_AHEAD_FACTOR * startedBy ? { pattern, checkedUpTo: reach() } : undefined;
    const goTo = (last: number) => (): void => {
      while (reach() < last && !outside.against(pattern, Math.max(0, outside.count - 1))) outside.add([reach() + 1]);
    };
    const aims = [
      { last: LOOK_AHEAD_FACTOR * shownBy, steps: Infinity },
      { last: Math.max(LEAST_AIM.oneHeap, 2 * upTo), steps: undefined },
    ];
    for (const { last, steps } of aims) {
      if (reach() >= last || outside.against(pattern)) continue;
      supervisor.fallBackOn({ ...survey, finding: finding(), rejected });
      outside.attempt(goTo(last), steps);
    }
    const failure = outside.against(pattern);
    if (!failure && finding()) return { finding: finding(), rejected };
    rejected ??= failure ?? { pattern };
  }
  return { rejected };
}

/** Every way to choose `count` of the heaps. */
function choices(heaps: number, count: number): number[][] {
  const all = Array.from({ length: heaps }, (_, heap) => heap);
  const subsets = Array.from({ length: 2 ** heaps }, (_, bits) => all.filter((heap) => (bits >> heap) & 1));
  return subsets.filter(({ length }) => length === count);
}

/**
 * Lets `count` heaps grow, in each choice of them, beside others of at most `small`.
 * Returns the size up to which it solved every such position.
 */
function growHeaps({ heaps, upTo }: ValueTable, outside: Outside, count: number, small: number): number {
  const aim = Math.max(LEAST_AIM.severalHeaps, 2 * upTo);
  const chosen = choices(heaps, count);
  let reach = upTo;
  outside.attempt(() => {
    for (; reach < aim; reach++) {
      for (const large of chosen) {
        const most = Array.from({ length: heaps }, (_, heap) => (large.includes(heap) ? reach + 1 : small));
        eachWithLargest(most, reach + 1, (sizes) => outside.add(sizes));
      }
    }
  });
  return reach;
}

function aboutGrid(survey: Survey, search: OutsideSolver): Conclusion {
  const { supervisor } = search;
  const { table } = survey;
  const { heaps, upTo } = table;
  const [first] = gridPatterns(table);
  if (!first) return {};
  supervisor.fallBackOn(upTo < ENOUGH_SIZE ? survey : { ...survey, finding: { pattern: first, checkedUpTo: upTo } });

  const outside = new Outside(search, heaps);
  const small = heaps <= 3 ? 3 : 1;
  const kinds = [[1, 0], [1, small], ...(heaps > 2 ? [[2, 1]] : []), [heaps, 0]] as [count: number, small: number][];
  const reaches = kinds.map(([count, beside]) => {
    supervisor.allow(SECONDS / kinds.length);
    return growHeaps(table, outside, count, beside);
  });
  supervisor.rest();

  const alone = reaches[0]!;
  const rejected = outside.against(first);
  if (alone < Math.min(ENOUGH_SIZE, 2 * upTo + 1)) return { rejected: rejected ?? { pattern: first } };
  const tried = { checkedUpTo: reaches.at(-1)!, largestHeapTried: Math.max(...reaches) };
  if (!rejected) return { finding: { pattern: first, ...tried } };
  // The positions that refute one pattern may show the true one. These are all solved, so they cost no search.
  search.meter.limit = Infinity;
  supervisor.allow(Infinity);
  const lone = (heap: number, size: number): number =>
    search.solve(Array.from({ length: heaps }, (_, other) => (other === heap ? size : 0)));
  const loneHeaps = Array.from({ length: heaps }, (_, heap) =>
    Int32Array.from({ length: alone + 1 }, (_, size) => lone(heap, size)),
  );
  supervisor.rest();
  for (const pattern of gridPatterns(table, loneHeaps))
    if (!outside.against(pattern)) return { finding: { pattern, ...tried }, rejected };
  return { rejected };
}

/** The first pattern that fits the table and holds outside it, and the first that fits but is not believed. */
export function conjecture(survey: Survey, search: OutsideSolver): Conclusion {
  search.supervisor.rest();
  return survey.table.heaps === 1 ? aboutRows(survey, search) : aboutGrid(survey, search);
}
