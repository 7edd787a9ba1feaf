/** The Python functions of the rules that a shape uses. */
import { partsUnder, type Layout } from '../../../../problem/shape/layout.js';
import { PYTHON_PARAMETERS, type RuleAt, type RuleSite } from '../../../../problem/shape/rule.js';
import { indented, pythonTuple, type Lines } from '../../../common/python-source.js';

type AnyRule = RuleAt<RuleSite>;

/** No variable of a shape starts with an underscore. */
const nameOf = ({ keyword, site }: AnyRule): string => `_${keyword}_${site}`;

/** The last argument of a call that reads something, or nothing. */
export const rulesArgument = (rules: readonly AnyRule[]): string =>
  rules.length === 0 ? '' : `, rules=${pythonTuple(rules.map(nameOf))}`;

export function ruleLines({ block }: Layout): Lines {
  const rules = partsUnder(block).flatMap((part): readonly AnyRule[] => {
    if (part.kind === 'field') return [...part.wordRules, ...part.listRules];
    return part.kind === 'loop' ? (part.graph ?? part).rules : [];
  });
  return [...new Map(rules.map((rule) => [nameOf(rule), rule]))].flatMap(([name, { site, python }]) => [
    `def ${name}(${PYTHON_PARAMETERS[site]}):`,
    ...indented(python.trim().split('\n')),
    '',
    '',
  ]);
}
