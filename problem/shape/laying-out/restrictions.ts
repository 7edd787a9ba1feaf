/** Where the conditions of a shape go: a `require` where it stands, and a sum or a limit of a subtask wherever its names are known. */
import { isOnList } from '../formulas/on-lists.js';
import { typeOf } from '../formulas/typed.js';
import { rulesAt } from '../known-rules.js';
import { partsBeside, sourceOf, type Field, type Registers } from '../layout.js';
import { conjuncts, namesIn, ShapeError, type Expression, type Restriction } from '../spec.js';
import { addSum, type Site } from './conditions.js';
import { addDemanding } from './demands.js';
import { addNamingRule } from './ruling.js';

export function addRequirement(whole: Expression, site: Site): void {
  for (const condition of conjuncts(whole)) {
    if (condition.kind === 'rule') addNamingRule(condition, site);
    else addDemanding({ at: whole.at, source: whole.source, ...condition }, site);
  }
}

/** Whether the expression is about all the values that the field has in its loop, and not about each by itself. */
function isAboutColumn(expression: Expression, field: Field): boolean {
  const { name, item, length, within } = field;
  if (!within) return false;
  if (expression.kind === 'rule') {
    const [onList, onWord] = (['list', 'word'] as const).map((site) => rulesAt(site, [expression.keyword]).length > 0);
    return expression.names.length > 1 || (onList ? !length : !onWord);
  }
  if (expression.kind !== 'call') return false;
  const { operator, args } = expression;
  if (args.some((arg) => isAboutColumn(arg, field))) return true;
  if (args[0]!.kind !== 'name' || args[0]!.name !== name || operator === 'previous') return false;
  const ownIndexes = Number(length !== undefined) + Number(item.kind === 'word');
  if (operator === 'len') return ownIndexes === 0 && typeOf(field) === 'number';
  if (operator === 'element') return args.length - 1 > ownIndexes;
  return isOnList(expression) && (ownIndexes === 0 || (operator === 'count' && within === 'grid'));
}

interface Pending {
  readonly expression: Expression;
  readonly addTo: (site: Site) => void;
  isPlaced: boolean;
}

/** What holds throughout a file. Each such condition is added wherever the last of its names is declared. */
export class Restrictions {
  private readonly pending: Pending[];

  /** Adds the registers of the sums to `registers`. */
  constructor(restrictions: readonly Restriction[], registers: Registers) {
    this.pending = restrictions.flatMap((restriction): Pending[] => {
      if (restriction.kind === 'condition')
        return conjuncts(restriction.condition).map((expression) => ({
          expression,
          addTo: (site) => addRequirement(expression, site),
          isPlaced: false,
        }));
      if (namesIn(restriction.bound).length > 0)
        throw new ShapeError(
          'the bound of a sum must be a fixed number. For one list, write: require total(a) <= n',
          restriction.bound.at,
        );
      const register = registers.push(0, 0) - 2;
      return [{ expression: restriction.term, addTo: (site) => addSum(restriction, register, site), isPlaced: false }];
    });
  }

  /** The names are those of one field, or of all the columns of one loop. */
  addAfter(declared: readonly string[], site: Site): void {
    for (const one of this.pending) {
      const names = namesIn(one.expression);
      const isMeant = (name: string): boolean => {
        const field = site.scope.names.get(name);
        if (!field || isAboutColumn(one.expression, sourceOf(field)) !== (field.column !== undefined)) return false;
        return !field.column || partsBeside(field.column.loop.body).includes(field.column.of);
      };
      if (!names.some((name) => declared.includes(name)) || !names.every(isMeant) || isOnGraph(one.expression))
        continue;
      one.addTo(site);
      one.isPlaced = true;
    }
  }

  /** The keywords of those that are about the edges with these ends, as `connected(u, v)` is. */
  rulesOfEdges(ends: readonly string[]): string[] {
    return this.pending.flatMap((one) => {
      const { expression } = one;
      if (!isOnGraph(expression) || !expression.names.every((name) => ends.includes(name))) return [];
      one.isPlaced = true;
      return [expression.keyword];
    });
  }

  requireAllPlaced(known: readonly string[]): void {
    for (const { expression } of this.pending.filter(({ isPlaced }) => !isPlaced)) {
      const names = namesIn(expression);
      const name = names.find((one) => !known.includes(one));
      if (name !== undefined)
        throw new ShapeError(`"${name}" is not the name of anything in this shape`, expression.at, { name, known });
      if (isOnGraph(expression))
        throw new ShapeError(
          `${expression.keyword} needs the two ends of the edges of a tree or a graph, as in ${expression.keyword}(u, v)`,
          expression.at,
        );
      const why =
        names.length === 0
          ? 'it does not use any name from the input'
          : `${[...new Set(names)].join(' and ')} are never known at the same point of the input`;
      throw new ShapeError(`this has no effect, because ${why}`, expression.at);
    }
  }
}

const isOnGraph = (expression: Expression): expression is Expression & { kind: 'rule' } =>
  expression.kind === 'rule' && rulesAt('graph', [expression.keyword]).length > 0;
