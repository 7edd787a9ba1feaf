/** Finds rules in the registry. */
import type { GraphKind } from './edges.js';
import { compareKeys, type Rule, type RuleAt, type RuleSite } from './rule.js';
import * as registry from './rules/registry.js';
import type { GraphSpec } from './spec.js';

export const RULES: readonly Rule[] = Object.values(registry).sort((one, other) =>
  compareKeys(one.keyword, other.keyword),
);

export const TREE_RULES = ['acyclic', 'connected'];

/** Those with these keywords, or all. The ones that show early come first, because they say best what is wrong with a value or an edge. */
export function rulesAt<Site extends RuleSite>(site: Site, keywords?: readonly string[]): RuleAt<Site>[] {
  return RULES.filter((rule) => rule[site] && (keywords?.includes(rule.keyword) ?? true))
    .map((rule) => ({ ...rule[site], keyword: rule.keyword, site }) as RuleAt<Site>)
    .sort((one, other) => Number(other.showsEarly ?? false) - Number(one.showsEarly ?? false));
}

export interface RuledGraph extends GraphKind {
  readonly rules: readonly RuleAt<'graph'>[];
}

export function ruledGraph(
  { rules: keywords = [], firstVertex, isDirected = false }: Pick<GraphSpec, 'rules' | 'firstVertex' | 'isDirected'>,
  isTree: boolean,
): RuledGraph {
  const implied = rulesAt('graph', keywords).flatMap(({ implies = [] }) => implies);
  const rules = rulesAt('graph', [...keywords, ...implied, ...(isTree ? TREE_RULES : [])]);
  const mayHaveCycles = !rules.some(({ forbidsCycles }) => forbidsCycles);
  return {
    rules,
    firstVertex,
    isDirected,
    isTree,
    isForest: !isDirected && !mayHaveCycles,
    hasTwoWays: isDirected && mayHaveCycles,
    mayHaveLoops: !rules.some(({ forbidsLoops }) => forbidsLoops),
    mayRepeatEdges: !rules.some(({ forbidsRepeats }) => forbidsRepeats),
  };
}
