/** A variable that must end at some value is steered towards it. Random steps would seldom end there. */
import { resolveCondition, resolveNumber } from '../formulas/resolve.js';
import { conditionsUnder, partsUnder, type Block, type Condition, type Field, type Part } from '../layout.js';
import { call, constant, type Expression } from '../spec.js';
import { scopeOf, type Site } from './conditions.js';
import { isCall, type Compared } from './narrowing.js';
import { expressionOf } from './sizes.js';

/** By how much `size += 1` or `size -= 2` changes it. NaN for any other change. */
function stepOf({ formula, variable }: Condition): number {
  const change = formula.written!.expression;
  const [old, step] = isCall(change, '+', '-') ? change.args : [];
  return old?.kind === 'name' && old.name === variable!.name && step?.kind === 'number' ? Number(step.value) : NaN;
}

/** The most by which one pass through the block changes it, or NaN. */
function strideOf(block: Block, variable: Field): number {
  const ofPart = (part: Part): number => {
    if (part.kind === 'either') return Math.max(...part.branches.map((branch) => strideOf(branch, variable)));
    if (part.kind === 'loop') return strideOf(part.body, variable) === 0 ? 0 : NaN;
    return part.kind === 'check' && part.condition.variable === variable ? stepOf(part.condition) : 0;
  };
  return block.reduce((sum, part) => sum + ofPart(part), 0);
}

/** For `require size == 0` after a loop: no turn may take size so far away that the turns that are left cannot bring it back. */
export function headFor(
  [left, comparison, target]: Compared,
  { source = 'a condition', at }: Expression,
  site: Site,
): void {
  const { scope, parts } = site;
  const variable = left.kind === 'name' ? scope.names.get(left.name) : undefined;
  if (!variable?.isVariable) return;
  const loop = parts.findLast((part) => conditionsUnder([part]).some((one) => one.variable === variable));
  if (loop?.kind !== 'loop') return;
  const [count, stride, goal] = [
    expressionOf(loop.count, scope),
    strideOf(loop.body, variable),
    resolveNumber(target, scopeOf(target, site)),
  ];
  const first = partsUnder(loop.body).find((part) => part.kind === 'field')!;
  const isKnown =
    expressionOf(goal, scope) &&
    goal.lists.size === 0 &&
    [...goal.fields].every(({ register }) => register < first.register);
  if (!count || Number.isNaN(stride) || !isKnown) return;
  const reach = call('*', constant(stride), call('-', count, { kind: 'index' }));
  for (const [unless, away] of [
    ['>', call('-', left, target)],
    ['<', call('-', target, left)],
  ] as const) {
    if (comparison[0] === unless) continue;
    const formula = resolveCondition(call('<=', away, reach), { ...scope, hasIndex: true });
    (loop.body as Part[]).push({
      kind: 'check',
      condition: { source, at, formula, holds: formula.evaluate, isImplied: true },
    });
  }
}
