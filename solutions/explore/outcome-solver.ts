import { endlessPlay, type Line } from './faults.js';
import { IntList, MAX_DEPTH, MAX_MOVES } from './limits.js';
import { ID_COUNT, Positions } from './positions.js';
import {
  lineThrough,
  partsOf,
  RulesCaller,
  TooManyMoves,
  type RulesModule,
  type Solver,
  type Watcher,
} from './rules.js';
import { DRAW, LOSS, WIN } from './table.js';

const NONE = -1;
const MAX_KEPT_MOVES = 1_000_000;

/** The unsolved positions that play can reach from one row, numbered as they are met, and the moves between them. */
class Region {
  readonly ids = new IntList();
  /** The position from which each was first met, and the length of that line of play. */
  readonly parents = new IntList();
  readonly depths = new IntList();
  /** How many of each one's moves are not known to leave a win. */
  readonly openMoves = new IntList();
  /** The moves into each position, as linked lists. */
  readonly lastMoveInto = new IntList();
  readonly earlierMoves = new IntList(2 ** 25);
  readonly movers = new IntList(2 ** 25);

  add(id: number, parent: number): number {
    this.ids.push(id);
    this.parents.push(parent);
    this.depths.push(parent === NONE ? 0 : this.depths.items[parent]! + 1);
    this.openMoves.push(0);
    this.lastMoveInto.push(NONE);
    return this.ids.length - 1;
  }

  link(from: number, to: number): void {
    this.movers.push(from);
    this.earlierMoves.push(this.lastMoveInto.items[to]!);
    this.lastMoveInto.items[to] = this.movers.length - 1;
  }

  clear(): void {
    this.ids.length = this.parents.length = this.depths.length = this.openMoves.length = this.lastMoveInto.length = 0;
    this.earlierMoves.length = this.movers.length = 0;
  }
}

/**
 * Wins, losses and draws by retrograde analysis. A sum is searched whole, as the sorted list of its parts that still have a move.
 * Cost: the moves of all positions that play can reach, where each sum is a position.
 * Checked against plain iteration in tests/solutions/explore/solvers.test.ts.
 */
class OutcomeSolver implements Solver {
  private readonly positions = new Positions();
  /** 0 if it was never met, the outcome plus 1 if it is solved, and otherwise ~n for position n of the region. */
  private readonly states = new Int32Array(ID_COUNT);
  private readonly region = new Region();
  private readonly caller: RulesCaller;
  /** Where the sink puts what it gets: an id, or the ids of a sum's parts. */
  private given: (number | number[])[] = [];
  /** A part is met in many sums, so its moves are kept. */
  private readonly movesOfParts = new Map<number, (number | number[])[]>();
  private keptMoves = 0;
  private current = NONE;
  private isAnyMoveMet = false;

  constructor(
    rules: RulesModule,
    private readonly isMisere: boolean,
    private readonly watcher: Watcher,
  ) {
    const any = (position: unknown): void => {
      if (this.given.length === MAX_MOVES) throw new TooManyMoves();
      this.given.push(partsOf(position) ? this.caller.partIds(position) : this.positions.idOf(position));
    };
    const sink = {
      any,
      pair: (first: unknown, second: unknown) => any([first, second]),
      sumOfTwo: (first: unknown, second: unknown) => any({ sum: [first, second] }),
    };
    this.caller = new RulesCaller(rules, this.positions, sink, watcher);
  }

  solve(row: number | number[]): number {
    // A search that ended by throwing has left its region.
    if (this.region.ids.length > 0) this.closeRegion(0);
    const parts = this.caller.start(row);
    const root = parts.length === 1 ? parts[0]! : this.joined([], parts);
    if (this.states[root] === 0) this.settle(this.discover(root));
    return this.states[root]! - 1;
  }

  hasMetMove(): boolean {
    return this.isAnyMoveMet;
  }

  lineOfPlay(): Line {
    const ids: number[] = [];
    for (let at = this.current; at !== NONE; at = this.region.parents.items[at]!) ids.push(this.region.ids.items[at]!);
    return lineThrough(Int32Array.from(ids).reverse(), this.positions);
  }

  private movesOf(id: number): (number | number[])[] {
    const given = (this.given = []);
    this.caller.moves(id);
    return given;
  }

  private movesOfPart(part: number): (number | number[])[] {
    let moves = this.movesOfParts.get(part);
    if (moves) return moves;
    if (this.keptMoves > MAX_KEPT_MOVES) {
      this.movesOfParts.clear();
      this.keptMoves = 0;
    }
    this.movesOfParts.set(part, (moves = this.movesOf(part)));
    this.keptMoves += moves.length + 1;
    return moves;
  }

  private joined(others: readonly number[], added: number | readonly number[]): number {
    const parts = [...others];
    for (const part of typeof added === 'number' ? [added] : added) {
      if (this.movesOfPart(part).length === 0) continue;
      let place = parts.length;
      for (; place > 0 && parts[place - 1]! > part; place--) parts[place] = parts[place - 1]!;
      parts[place] = part;
    }
    return this.positions.idOfSum(parts);
  }

  private optionsOf(id: number): number[] {
    const parts = this.positions.partsOf(id);
    if (!parts) return this.movesOf(id).map((left) => (typeof left === 'number' ? left : this.joined([], left)));
    this.watcher.step();
    const options: number[] = [];
    parts.forEach((part, index) => {
      if (part === parts[index - 1]) return;
      const others = parts.filter((_, other) => other !== index);
      for (const left of this.movesOfPart(part)) options.push(this.joined(others, left));
    });
    return options;
  }

  /** Fills the region. Returns the positions that need no more search, each with its outcome. */
  private discover(root: number): [number, number][] {
    const { region, states } = this;
    const decided: [number, number][] = [];
    states[root] = ~region.add(root, NONE);
    for (const waiting = [0]; waiting.length > 0;) {
      const from = (this.current = waiting.pop()!);
      if (region.depths.items[from]! >= MAX_DEPTH) throw endlessPlay(this.lineOfPlay());
      const options = this.optionsOf(region.ids.items[from]!);
      this.isAnyMoveMet ||= options.length > 0;
      if (options.length === 0 ? this.isMisere : options.some((id) => states[id] === LOSS + 1)) {
        decided.push([from, WIN]);
        continue;
      }
      for (const id of options) {
        if (states[id] === WIN + 1) continue;
        region.openMoves.items[from]!++;
        if (states[id] === 0) {
          states[id] = ~region.add(id, from);
          waiting.push(~states[id]);
        }
        if (states[id]! < 0) region.link(from, ~states[id]!);
      }
      if (region.openMoves.items[from] === 0) decided.push([from, LOSS]);
    }
    return decided;
  }

  /** Works backwards from what is decided. Whatever that does not reach is a draw. */
  private settle(decided: [number, number][]): void {
    const { region, states } = this;
    const ids = region.ids.items;
    for (const [at, outcome] of decided) states[ids[at]!] = outcome + 1;
    while (decided.length > 0) {
      this.watcher.step();
      const [to, outcome] = decided.pop()!;
      for (let move = region.lastMoveInto.items[to]!; move !== NONE; move = region.earlierMoves.items[move]!) {
        const from = region.movers.items[move]!;
        if (states[ids[from]!]! > 0 || (outcome === WIN && --region.openMoves.items[from]! > 0)) continue;
        const own = outcome === LOSS ? WIN : LOSS;
        states[ids[from]!] = own + 1;
        decided.push([from, own]);
      }
    }
    this.closeRegion(DRAW + 1);
  }

  /** Gives this state to each position of the region that has no outcome. */
  private closeRegion(state: number): void {
    const { region, states } = this;
    const ids = region.ids.items;
    for (let at = 0; at < region.ids.length; at++) if (states[ids[at]!]! < 0) states[ids[at]!] = state;
    region.clear();
    this.current = NONE;
  }
}

export const outcomeSolver = (rules: RulesModule, isMisere: boolean, watcher: Watcher): Solver =>
  new OutcomeSolver(rules, isMisere, watcher);
