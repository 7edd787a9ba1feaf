import { endlessPlay, RulesFault, showPosition, type Line } from './faults.js';
import { IntList, MAX_DEPTH, MAX_MOVES } from './limits.js';
import { ID_COUNT, numberId, pairId, Positions } from './positions.js';
import {
  lineThrough,
  partsOf,
  RulesCaller,
  TooManyMoves,
  type RulesModule,
  type Solver,
  type Watcher,
} from './rules.js';

/** The state of a solved position is its value plus 1, and that of one not yet visited is 0. */
const ON_THE_LINE = -1;
const VALUE_COUNT = 2 ** 24;

/** Play can return to a position, so the game has no Grundy values. */
export class PlayRepeats extends Error {}

/**
 * Grundy values of a rules file, by a search with a stack of its own. A position's moves are not stored: if some lead to
 * unsolved positions, those are solved, and the moves are asked for again.
 * Cost: at most twice the moves of all parts that play can reach.
 * Checked against plain recursion in tests/solutions/explore/solvers.test.ts.
 */
export function grundySolver(rules: RulesModule, watcher: Watcher): Solver {
  const positions = new Positions();
  // Constants of a closure, so that V8 builds their addresses into the rules' loops. Only the pages in use take memory.
  const states = new Int32Array(ID_COUNT);
  const seenAt = new Int32Array(VALUE_COUNT);
  const waiting = new IntList();
  const line = new IntList();
  const turn = { number: 0, waitingBefore: 0, repeats: false };
  let hasMetMove = false;

  /** Negative if it is not known yet. The unsolved parts then wait their turn. */
  function valueOf(position: unknown): number {
    const parts = partsOf(position);
    if (parts) {
      let xor = 0;
      for (let index = 0; index < parts.length; index++) {
        const value = valueOf(parts[index]);
        xor = (xor | value) < 0 ? -1 : xor ^ value;
      }
      return xor;
    }
    const id = positions.idOf(position);
    const state = states[id]!;
    if (state > 0) return state - 1;
    if (state === ON_THE_LINE) turn.repeats = true;
    if (waiting.length - turn.waitingBefore === MAX_MOVES) throw new TooManyMoves();
    waiting.push(id);
    return -1;
  }

  function markSlowly(position: unknown): void {
    const value = valueOf(position);
    if (value >= 0) seenAt[value] = turn.number;
  }

  const [idOfNumber, idOfPair] = [numberId, pairId];
  const stateAt = (id: number): number => (id < 0 ? 0 : states[id]!);
  const caller = new RulesCaller(
    rules,
    positions,
    {
      any(position) {
        const state = stateAt(idOfNumber(position));
        if (state > 0) seenAt[state - 1] = turn.number;
        else markSlowly(position);
      },
      pair(first, second) {
        const state = stateAt(idOfPair(first, second));
        if (state > 0) seenAt[state - 1] = turn.number;
        else markSlowly([first, second]);
      },
      sumOfTwo(first, second) {
        const one = stateAt(idOfNumber(first));
        const other = stateAt(idOfNumber(second));
        if (one > 0 && other > 0) seenAt[(one - 1) ^ (other - 1)] = turn.number;
        else markSlowly({ sum: [first, second] });
      },
    },
    watcher,
  );

  const lineOfPlay = (): Line => lineThrough(line.view(), positions);

  function visit(id: number): void {
    const isBack = states[id] === ON_THE_LINE;
    if (!isBack) {
      states[id] = ON_THE_LINE;
      line.push(id);
      if (line.length > MAX_DEPTH) throw endlessPlay(lineOfPlay());
    }
    turn.number++;
    turn.waitingBefore = waiting.length;
    caller.moves(id);
    if (turn.repeats) throw new PlayRepeats();
    if (waiting.length === turn.waitingBefore) {
      let mex = 0;
      while (seenAt[mex] === turn.number) mex++;
      states[id] = mex + 1;
      // Above the end of any play there is a value other than 0.
      if (mex > 0) hasMetMove = true;
      line.length--;
    } else if (isBack) {
      throw new RulesFault(
        `moves(${showPosition(positions.positionOf(id))}) gave other positions when it was called again. ` +
          'It must depend only on the position that it is given',
      );
    }
  }

  /** Drops a search that ended by throwing. */
  function startAfresh(): void {
    for (const id of line.view()) states[id] = 0;
    line.length = waiting.length = 0;
    turn.repeats = false;
  }

  function solvePart(part: number): number {
    if (waiting.length > 0) startAfresh();
    waiting.push(part);
    while (waiting.length > 0) {
      const id = waiting.items[waiting.length - 1]!;
      if (states[id]! > 0) waiting.length--;
      else visit(id);
    }
    return states[part]! - 1;
  }

  return {
    solve: (row) => caller.start(row).reduce((xor, part) => xor ^ solvePart(part), 0),
    hasMetMove: () => hasMetMove,
    lineOfPlay,
  };
}
