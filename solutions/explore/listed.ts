/**
 * A table with parameters, lists or trees, in which each row names its position.
 * Each choice of parameters is a game of its own, with a solver of its own.
 * Checked in tests/solutions/explore/formulas.slow.test.ts.
 */
import { Random } from '../../problem/random.js';
import { Meter, NO_VALUE, partFinder } from './conjectures.js';
import { describeThrown, RulesFault, showPosition } from './faults.js';
import type { FoundPattern, Supervisor, Survey } from './findings.js';
import { formulaFor, STEPS, type Solved } from './formulas.js';
import { termFor, xorOf } from './grid-patterns.js';
import { PlayRepeats } from './grundy-solver.js';
import { OutOfRoom } from './limits.js';
import { asGiven, predictor, type Pattern } from './patterns.js';
import {
  choicesOf,
  distinctLists,
  drawChoice,
  farHeaps,
  fixedValues,
  heightOf,
  largerPositions,
  listsWithZeros,
  tablePositions,
  verticesOf,
} from './rows.js';
import type { Extent, RowsQuestion } from './rows.js';
import { withParameters, type RulesModule, type Solver, type Watcher } from './rules.js';
import {
  ONE_HEAP,
  showChoice,
  variablesOf,
  type Parameters,
  type Row,
  type RowPosition,
  type Tree,
  type ValueTable,
} from './table.js';

/** For all families of larger positions together, and at least for each. */
const TRIAL = { seconds: 6, leastSeconds: 0.3, steps: 150_000, leastSteps: 4000 };
/** How many choices of parameters are tried at each step away from their ranges. From `heldBack` on, none is fitted. */
const DRAWS = { oneHeap: { counts: [14, 14, 14, 14, 3], heldBack: 3 }, other: { counts: [3, 3, 3], heldBack: 2 } };
/** With one heap, this many choices of the table are also tried on far larger heaps. */
const FAR = { choices: 2, steps: 15_000 };

export interface ListedQuestion extends RowsQuestion {
  readonly rules: RulesModule;
  readonly solverFor: (rules: RulesModule, watcher: Watcher) => Solver;
  readonly holds: ValueTable['holds'];
  readonly extent: Extent;
  readonly seconds: number;
}

type SolvedRow = Row & Solved;

/** The rules with one choice of parameters. */
class Variant {
  readonly meter: Meter;
  readonly solver: Solver;
  private readonly rules: RulesModule;
  private readonly column: number[] = [];

  constructor(
    private readonly question: ListedQuestion,
    private readonly parameters: Parameters,
    supervisor: Supervisor,
  ) {
    this.meter = new Meter(supervisor);
    this.rules = withParameters(question.rules, parameters);
    this.solver = question.solverFor(this.rules, this.meter);
  }

  /** Nothing if `start` leaves the position out. */
  solve(position: RowPosition): SolvedRow | undefined {
    const { parameters, column } = this;
    const { form } = this.question.extent;
    const cell = this.cellOf(position);
    if (cell === undefined) return undefined;
    const row = { position, parameters, cell, isHeldBack: false };
    const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
    const size = sum(Object.values(parameters));
    if (form === 'tree') {
      const tree = position as Tree;
      const children = tree.map((child) => this.cellOf(child) ?? NO_VALUE);
      const variables = { ...parameters, children, vertices: verticesOf(tree), height: heightOf(tree) };
      return children.includes(NO_VALUE) ? undefined : { ...row, variables, size: size + variables.vertices };
    }
    const heaps = position as number[];
    if (heaps.length === 1) column[heaps[0]!] = cell;
    const variables = { ...parameters, ...(form === 'list' ? { heaps } : variablesOf(heaps)) };
    return { ...row, variables, size: size + sum(heaps), column: 'n' in variables ? column : undefined };
  }

  private cellOf(position: RowPosition): number | undefined {
    const { heaps, form } = this.question;
    const row = (heaps === undefined && form === undefined ? position[0] : position) as number | number[];
    this.meter.step('start', row);
    try {
      if (this.rules.start?.(structuredClone(row) as never) === null) return undefined;
    } catch (error) {
      if (error instanceof RulesFault) throw error;
      throw new RulesFault(`start(${showPosition(row)}) threw ${describeThrown(error)}`);
    }
    return this.solver.solve(structuredClone(row));
  }

  /** Solves them until a limit is met, which it returns. */
  solveInto(solved: SolvedRow[], positions: Iterable<RowPosition>): OutOfRoom['limit'] | undefined {
    try {
      for (const position of positions) {
        const row = this.solve(position);
        if (row) solved.push(row);
      }
      return undefined;
    } catch (error) {
      if (error instanceof OutOfRoom) return error.limit;
      if (!(error instanceof RulesFault) || Object.keys(this.parameters).length === 0) throw error;
      throw new RulesFault(`with ${showChoice(this.parameters)}, ${error.message}`);
    }
  }

  /** Rules need not work outside the table, so their faults only end the family. */
  attempt(positions: Iterable<RowPosition>, steps: number): SolvedRow[] {
    const solved: SolvedRow[] = [];
    this.meter.limit = this.meter.steps + steps;
    try {
      this.solveInto(solved, positions);
    } catch (error) {
      if (!(error instanceof RulesFault)) throw error;
    }
    return solved;
  }
}

function solveOutside(question: ListedQuestion, supervisor: Supervisor): Record<'larger' | 'withZeros', SolvedRow[]> {
  const { extent, parameters = [] } = question;
  const random = new Random(1);
  const isOneHeap = extent.form === 'numbers' && extent.heaps === 1;
  const { counts, heldBack } = isOneHeap ? DRAWS.oneHeap : DRAWS.other;
  const choices = new Map<string, { choice: Parameters; step: number }>();
  for (const step of counts.flatMap((count, place) => new Array<number>(count).fill(place))) {
    const choice = drawChoice(parameters, step, random);
    if (!choices.has(showChoice(choice))) choices.set(showChoice(choice), { choice, step });
  }
  const larger: SolvedRow[][] = [];
  const withZeros: SolvedRow[][] = [];
  for (const { choice, step } of choices.values()) {
    const variant = new Variant(question, choice, supervisor);
    const families = largerPositions(extent, choice, random);
    const share = 1 / (choices.size * families.length);
    const attempt = (positions: Iterable<RowPosition>): SolvedRow[] => {
      supervisor.allow(Math.max(TRIAL.leastSeconds, share * TRIAL.seconds));
      return variant.attempt(positions, Math.max(TRIAL.leastSteps, share * TRIAL.steps));
    };
    const own = families.flatMap((family) =>
      attempt(family).map((row, place, { length }) => ({
        ...row,
        isHeldBack: step >= heldBack || 2 * place >= length,
      })),
    );
    if (extent.form === 'list' && question.rules.start)
      own.push(...attempt(distinctLists(extent, random)).map((row) => ({ ...row, isHeldBack: true })));
    if (!variant.solver.hasMetMove!()) continue;
    if (isOneHeap && larger.length < FAR.choices) {
      supervisor.allow(TRIAL.leastSeconds);
      const far = variant.attempt(farHeaps().slice(own.length), FAR.steps);
      larger.push([...own, ...far.map((row) => ({ ...row, isHeldBack: true }))]);
    } else larger.push(own);
    if (extent.form === 'list') withZeros.push(attempt(listsWithZeros(extent.heaps)));
  }
  return { larger: larger.flat(), withZeros: withZeros.flat() };
}

/** The largest of each thing that can grow. */
function reachOf({ form, parameters }: Extent, rows: readonly SolvedRow[]): Record<string, number> {
  const most = (measure: (row: SolvedRow) => number): number =>
    rows.reduce((top, row) => Math.max(top, measure(row)), 0);
  return {
    size: most(({ position }) =>
      form === 'tree' ? verticesOf(position as Tree) : Math.max(...(position as number[])),
    ),
    ...(form === 'list' && { length: most(({ position }) => position.length) }),
    ...Object.fromEntries(parameters.map((name) => [name, most((row) => row.parameters[name]!)])),
  };
}

function holdsOn(rows: readonly Solved[], pattern: Pattern): boolean {
  const predict = predictor(pattern);
  return rows.every(({ variables, cell }) => predict(variables) === asGiven(pattern.gives, cell));
}

/** If a list is a sum of its heaps, only one heap needs a pattern. That may be a long period. */
function xorOfHeaps(extent: Extent, constants: readonly number[], rows: readonly SolvedRow[]): Pattern | undefined {
  const columns = new Map<string, number[]>();
  const columnOf = ({ parameters }: Row): number[] => {
    const key = showChoice(parameters);
    return columns.get(key) ?? columns.set(key, [0]).get(key)!;
  };
  const alone = rows.filter(({ position }) => position.length === 1);
  for (const row of alone) columnOf(row)[row.position[0] as number] = row.cell;
  const isSum = (row: SolvedRow): boolean => {
    const column = columnOf(row);
    const values = (row.position as number[]).map((heap) => column[heap]);
    return values.includes(undefined) || values.reduce((xor, value) => xor! ^ value!) === row.cell;
  };
  if (!rows.every(isSum)) return undefined;
  const wish = { gives: 'values', steps: STEPS.full, constants } as const;
  const asHeap = (row: SolvedRow): Solved => ({
    ...row,
    variables: { ...row.parameters, n: row.position[0] as number },
    column: columnOf(row),
  });
  const part =
    extent.parameters.length > 0
      ? formulaFor(alone.map(asHeap), { ...ONE_HEAP, parameters: extent.parameters }, wish)
      : partFinder(wish)(Int32Array.from(columnOf(rows[0]!)));
  if (!part) return undefined;
  const parts = {};
  const term = termFor(part, 'x', parts);
  const pattern = xorOf(extent, ['xor_of', term === 'x' ? 'heaps' : ['each', 'heaps', term]], parts);
  return holdsOn(rows, pattern) ? pattern : undefined;
}

function conjecture(question: ListedQuestion, inTable: readonly SolvedRow[], supervisor: Supervisor): Partial<Survey> {
  const { extent, holds } = question;
  const constants = Object.values(fixedValues(question));
  const { larger, withZeros } = solveOutside(question, supervisor);
  supervisor.rest();
  const own = reachOf(extent, inTable);
  const tried = reachOf(
    extent,
    larger.filter(({ isHeldBack }) => isHeldBack),
  );
  // Odd and even lengths often differ, so lists must grow by two.
  const isUntried = (name: string): boolean => tried[name]! < own[name]! + (name === 'length' ? 2 : 1);
  if (Object.keys(own).some(isUntried)) return { lacksLarger: true };
  const rows = [...inTable, ...larger];
  const searched = (gives: 'values' | 'losses'): Pattern | undefined =>
    formulaFor(rows, extent, { gives, steps: STEPS.full, constants });
  const ofValues = (): Pattern | undefined =>
    (extent.form === 'list' ? xorOfHeaps(extent, constants, rows) : undefined) ?? searched('values');
  const pattern = (holds === 'values' ? ofValues() : undefined) ?? searched('losses');
  if (!pattern) return {};
  const { size, length, ...parameters } = tried;
  const finding: FoundPattern = {
    pattern,
    checkedUpTo: own.size!,
    largestHeapTried: size,
    longestListTried: length,
    parametersTried: parameters,
    holdsWithZeros: extent.form === 'list' ? withZeros.length > 0 && holdsOn(withZeros, pattern) : undefined,
  };
  return { finding };
}

export function surveyListed(question: ListedQuestion, supervisor: Supervisor): Survey {
  const { extent, holds, seconds } = question;
  const positions = tablePositions(extent);
  const choices = choicesOf(question.parameters ?? [])!;
  let limit: OutOfRoom['limit'] | undefined;
  const games = choices.map((choice) => {
    const variant = new Variant(question, choice, supervisor);
    const rows: SolvedRow[] = [];
    supervisor.allow(seconds / choices.length);
    limit = variant.solveInto(rows, positions) ?? limit;
    return { choice, rows, hasMove: variant.solver.hasMetMove!() };
  });
  // A choice such as L > R makes no game, and no formula need cover it.
  const hasNoMove = games.every(({ hasMove }) => !hasMove);
  const solved = games.flatMap(({ rows, hasMove }) => (hasMove || hasNoMove ? rows : []));
  if (solved.length === 0)
    throw new RulesFault(
      limit ? `the search ran out of ${limit} before it had solved the first row` : 'start gives null for every row',
    );
  supervisor.rest();
  const survey: Survey = {
    table: {
      holds,
      heaps: extent.heaps,
      upTo: reachOf(extent, solved).size!,
      cells: Int32Array.from(solved, ({ cell }) => cell),
      listed: { inputs: extent, rows: solved.map(({ position, parameters }) => ({ position, parameters })) },
    },
    stoppedBy: limit ?? 'up-to',
    hasNoMove,
    leftOut: hasNoMove ? [] : games.filter(({ hasMove }) => !hasMove).map(({ choice }) => choice),
  };
  if (hasNoMove) return survey;
  supervisor.fallBackOn({ ...survey, lacksLarger: true });
  try {
    return { ...survey, ...conjecture(question, solved, supervisor) };
  } catch (error) {
    if (error instanceof PlayRepeats) return { ...survey, lacksLarger: true };
    throw error;
  }
}
