/** Checks a value, a list or a loop against its conditions and rules, and says what is in the way. */
import { columnOf, numbersOf, type Turns } from './columns.js';
import { Edges } from './edges.js';
import {
  assign,
  keysOf,
  wordOf,
  type Condition,
  type Field,
  type Frame,
  type Loop,
  type Registers,
  type Scalar,
} from './layout.js';
import type { RuleAt, RuleFault, RuleSite } from './rule.js';
import type { TextPlace } from './spec.js';
import { writeBlock } from './write.js';

/** Something in the shape that an input does not meet. */
export interface Obstacle {
  /** What it is, such as "l <= r". */
  readonly source: string;
  readonly at?: TextPlace;
  /** What is wrong with the input, where there is more to say. */
  readonly reason?: string;
  readonly found?: Condition['found'];
  /** For a rule: the letter of a word, the value of a list or a column, or the turn of a loop that is to blame. */
  readonly blamed?: {
    readonly part: Field | Loop;
    readonly site: RuleSite;
    readonly place: number;
    readonly inner?: number;
  };
}

type AnyRule<Subject> = Pick<RuleAt<RuleSite>, 'keyword' | 'site' | 'showsEarly'> & {
  fault(subject: Subject): RuleFault | undefined;
};

/** Of several, the one that blames the earliest place. */
function brokenRule<Subject, Own extends AnyRule<Subject>>(
  part: Field | Loop,
  rules: readonly Own[],
  subjectOf: (rule: Own) => Subject,
  isWhole: boolean,
): Obstacle | undefined {
  let first: Obstacle | undefined;
  for (const rule of rules) {
    const fault = isWhole || rule.showsEarly ? rule.fault(subjectOf(rule)) : undefined;
    if (fault && fault.at < (first?.blamed!.place ?? Infinity))
      first = {
        ...obstacleOf(part, rule),
        reason: fault.reason,
        blamed: { part, site: rule.site, place: fault.at, inner: fault.inner },
      };
  }
  return first;
}

export function obstacleOf(
  part: Field | Loop,
  { keyword, site }: Pick<AnyRule<unknown>, 'keyword' | 'site'>,
): Obstacle {
  const things = part.kind === 'field' ? `values of ${part.label}` : site === 'graph' ? 'edges' : 'rows';
  return { source: `${keyword} ${things}`, at: part.at };
}

/** The field is a list or a column. `isWhole` is false if more of it is to come. */
export function brokenListRule(field: Field, list: readonly Scalar[], isWhole = true): Obstacle | undefined {
  if (field.listRules.length === 0) return undefined;
  const subject = { label: field.label, keys: keysOf(field, list), textAt: (place: number) => String(list[place]) };
  return brokenRule(field, field.listRules, () => subject, isWhole);
}

export function brokenGraphRule(loop: Loop, turns: Turns, registers: Registers, isWhole = true): Obstacle | undefined {
  const { graph } = loop;
  if (!graph?.rules.length) return undefined;
  const ends = 'columns' in turns ? turns.columns : [0, 1].map((end) => turns.map((edge) => Number(edge[end])));
  const edges = new Edges(graph, Number(graph.vertices.evaluate(registers)), ends.slice(0, 2));
  return brokenRule(loop, graph.rules, () => edges, isWhole);
}

/** The rules of its rows, and those of its columns. Each column that is needed is left in the registers. */
export function brokenRowsRule(loop: Loop, turns: Turns, registers: Registers, isWhole = true): Obstacle | undefined {
  for (const column of loop.columns) {
    const broken = brokenListRule(
      column,
      (registers[column.register + 1] = columnOf(loop, turns, column.column!.of)),
      isWhole,
    );
    if (broken) return broken;
  }
  const rowsFor = (rule: Loop['rules'][0]): Parameters<typeof rule.fault>[0] => ({
    length: turns.length,
    textAt: (row) => writeBlock(loop.body, (turns as Frame[])[row]!),
    numbers: numbersOf(loop, turns, rule),
    ranges:
      rule.takes === 'signed matrix'
        ? rule.taken.map(({ low, high }) => ({ low: low.evaluate(registers), high: high.evaluate(registers) }))
        : [],
  });
  return brokenRule(loop, loop.rules, rowsFor, isWhole);
}

export function brokenCondition(
  conditions: readonly Condition[],
  registers: Registers,
  skipsImplied: boolean,
): Condition | undefined {
  for (const condition of conditions)
    if (!(skipsImplied && condition.isImplied) && !condition.holds(registers)) return condition;
  return undefined;
}

/** Makes the field's name stand for the value, and says why the field cannot have it. Its bounds are not looked at. */
export function obstacleTo(
  field: Field,
  scalar: Scalar,
  registers: Registers,
  skipsImplied = false,
): Obstacle | undefined {
  assign(field, scalar, registers);
  const { wordRules, conditions } = field;
  const broken = wordRules.length > 0 ? brokenWordRule(field, scalar as string) : undefined;
  return broken ?? (conditions.length > 0 ? brokenCondition(conditions, registers, skipsImplied) : undefined);
}

export const brokenWordRule = (field: Field, text: string): Obstacle | undefined =>
  brokenRule(field, field.wordRules, () => wordOf(field, text), true);
