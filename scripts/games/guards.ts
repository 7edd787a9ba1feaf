/**
 * A game's functions, wrapped so that an error says which of them failed, and a result of the wrong kind is an error.
 * They run on every move of a search, so the tests are plain functions and not schemas.
 */
import type { Generators } from '../../generators/generators.js';
import type { Answer } from '../../problem/answer.js';
import type { Reference, ResultReference } from '../../problem/game.js';
import { showPosition } from '../../problem/input.js';
import { kindOf } from '../../problem/kind.js';
import { startsOf, type Problem } from '../../problem/problem.js';
import { ReadError } from '../../problem/reader.js';
import { resultList, type Results } from '../../problem/result.js';
import { isOver } from '../../problem/rules.js';
import { StageError } from '../../problem/stage.js';
import { anyOf, misfit } from './misfit.js';

type Method = (...args: unknown[]) => unknown;
/** Names a call, given its first argument. It is asked only after a failure. */
type Stage = (name: string, first: unknown) => string;

/** Throws unless the value is as it should be. `first` is the first argument of the call that gave it. */
type Demand = (value: unknown, path: string, first?: unknown) => void;

function must(be: string, holds: (value: unknown) => boolean): Demand {
  return (value, path) => {
    if (!holds(value)) throw misfit(path, be, value);
  };
}

const oneOf = (...legal: readonly unknown[]): Demand => must(anyOf(legal), (value) => legal.includes(value));
const anything: Demand = () => undefined;
const text = must('a string', (value) => typeof value === 'string');
const flag = must('true or false', (value) => typeof value === 'boolean');
const bigint = must('a bigint, such as 3n', (value) => typeof value === 'bigint');
const iterable = must('a list or a generator', (value) => Symbol.iterator in Object(value));
const object = must('an object', (value) => typeof value === 'object' && value !== null && !Array.isArray(value));
const list = must('a list', Array.isArray);
const lines = must(
  'a list of strings',
  (value) => Array.isArray(value) && value.every((line) => typeof line === 'string'),
);
const key = must('a string or a number', (value) => ['string', 'number', 'bigint'].includes(typeof value));
const natural = must(
  'a whole number from 0 up (a bigint, if it is above 2^53)',
  (value) => (typeof value === 'bigint' || Number.isSafeInteger(value)) && (value as number) >= 0,
);
const something = must('given (is a "return" missing?)', (value) => value !== undefined);

/** A generator's code runs only when it is read, so that is when it can fail. */
function* guardedItems(items: Iterable<unknown>, blame: (error: unknown) => unknown): Generator<unknown> {
  try {
    yield* items;
  } catch (error) {
    throw blame(error);
  }
}

/** A copy of `part` in which each method's result is checked by its entry in `results`. */
function guarded<Part extends object>(part: Part, stage: Stage, results: { [Name in keyof Part]?: Demand }): Part {
  const copy = Object.assign(Object.create(part) as Record<string, unknown>, part as object);
  for (const [name, demand] of Object.entries(results) as [string, Demand][]) {
    const original = Reflect.get(part, name) as Method | undefined;
    if (!original) continue;
    // A `ReadError` is how a format refuses a text, so it is not a bug in the game. A `StageError` names its call already.
    const blame = (error: unknown, first: unknown): unknown =>
      error instanceof StageError || (name === 'read' && error instanceof ReadError)
        ? error
        : new StageError(stage(name, first), error);
    copy[name] = (...args: unknown[]): unknown => {
      try {
        const result = original.apply(part, args);
        demand(result, 'result', args[0]);
        if (demand !== iterable || Array.isArray(result)) return result;
        return guardedItems(result as Iterable<unknown>, (error) => blame(error, args[0]));
      } catch (error) {
        throw blame(error, args[0]);
      }
    };
  }
  return copy as Part;
}

/** The position is left out if it is itself too broken to be shown. */
function onPosition<Position, Move>(problem: Problem<Position, Move>, owner: string): Stage {
  return (name, position) => {
    try {
      return `${owner}.${name}, on "${showPosition(problem, position as Position)}"`;
    } catch {
      return `${owner}.${name}`;
    }
  };
}

const outcomeIn = <Position, Move>({ rules }: Problem<Position, Move>): Demand =>
  rules.gain ? bigint : oneOf('win', 'loss');

export function guardedProblem<Position, Move>(problem: Problem<Position, Move>): Problem<Position, Move> {
  return {
    ...guarded(problem, onPosition(problem, 'problem'), {
      judgeStarts: flag,
      starts: must('a list with at least one item', (value) => Array.isArray(value) && value.length > 0),
    }),
    rules: guarded(problem.rules, onPosition(problem, 'rules'), {
      moves: iterable,
      whyIllegal: must('a string', (value) => value === undefined || typeof value === 'string'),
      play: something,
      key,
      isOver: flag,
      finalOutcome: outcomeIn(problem),
      isTie: flag,
      gain: bigint,
      parts: iterable,
    }),
    caseFormat: guarded(problem.caseFormat, (name) => `caseFormat.${name}`, {
      read: something,
      write: text,
      shrink: iterable,
      show: text,
      draw: text,
    }),
    moveFormat: guarded(problem.moveFormat, (name) => `moveFormat.${name}`, {
      read: something,
      write: text,
      name: text,
      inWords: text,
    }),
  };
}

/** What is wrong with the number of moves in an answer, if anything. */
function miscount<Position, Move>(
  { rules }: Problem<Position, Move>,
  position: Position,
  { outcome, moves }: Answer<Move>,
): string | undefined {
  if (outcome === 'loss') return moves.length > 0 ? 'empty after a loss' : undefined;
  return moves.length > 0 || isOver(rules, position) ? undefined : 'a list with a best move, unless it is a loss';
}

export function guardedReference<Position, Move>(
  problem: Problem<Position, Move>,
  reference: Reference<Position, Move>,
): Reference<Position, Move> {
  const stage = onPosition(problem, 'reference');
  const outcome = outcomeIn(problem);
  const { exchange, movesAsked } = kindOf(problem);
  const printsOneMove = exchange === 'answers' && movesAsked === 'one';
  const checked = guarded(reference, stage, {
    solve(answer, path) {
      object(answer, path);
      outcome((answer as Answer<Move>).outcome, `${path}.outcome`);
      list((answer as Answer<Move>).moves, `${path}.moves`);
    },
    outcome,
    reason: text,
    working: lines,
    stall: something,
    prepare: anything,
  });
  return {
    ...checked,
    solve(position) {
      const answer = checked.solve(position);
      const wanted = miscount(problem, position, answer);
      if (wanted !== undefined) throw new StageError(stage('solve', position), `result.moves must be ${wanted}`);
      // Any best move will do, but an answer file that listed several would fail its own checker.
      const hasSpare = printsOneMove && answer.moves.length > 1;
      return hasSpare ? { ...answer, moves: answer.moves.slice(0, 1) } : answer;
    },
  };
}

export function guardedResultReference<Position, Move>(
  problem: Problem<Position, Move>,
  reference: ResultReference<Position>,
): ResultReference<Position> {
  const stage = onPosition(problem, 'reference');
  const { outcomes } = kindOf(problem).question!;
  const one = outcomes ? oneOf(...outcomes) : natural;
  const solve: Demand = (value, path, position) => {
    something(value, path);
    const results = resultList((value ?? 'null') as Results);
    for (const result of results) one(result, path);
    const { length } = startsOf(problem, position as Position);
    if (results.length !== length)
      throw new Error(`it gives ${results.length} results, but the case asks for ${length}`);
  };
  return guarded(reference, stage, { solve, reason: text, working: lines, prepare: anything });
}

export function guardedGenerators<Position>(generators: Generators<Position>): Generators<Position> {
  const { families } = generators;
  const eachDraws = Object.fromEntries(Object.keys(families).map((name) => [name, something]));
  const edgeCases: Demand = (value, path) => {
    object(value, path);
    for (const [name, cases] of Object.entries(value as object)) list(cases, `${path}.${name}`);
  };
  return Object.assign(
    guarded(generators, (name) => `generators.${name}`, { edgeCases, enumerate: iterable }),
    { families: guarded(families, (name) => `the family "${name}"`, eachDraws) },
  );
}
