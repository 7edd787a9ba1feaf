/** The Python functions of the rules that a shape uses. */
import { PYTHON_PARAMETERS, type RuleAt, type RuleSite } from '../../../../problem/shape/rule.js';
import type { Pattern } from '../../../../problem/shape/spec.js';
import { indented, pythonString, pythonTuple, type Lines } from '../../../common/python-source.js';

type AnyRule = Pick<RuleAt<RuleSite>, 'keyword' | 'site' | 'python'>;

const numbersOf = (numbers: readonly number[]): string => pythonTuple(numbers.map(String));

export class RuleWriter {
  /** What each name is defined as. No variable of a shape starts with an underscore. */
  private readonly definitions = new Map<string, Lines>();
  private readonly patterns = new Map<string, string>();

  get lines(): Lines {
    return [...this.definitions.values()].flatMap((lines) => [...lines, '', '']);
  }

  /** A tuple of their functions. The rule of a pattern has no Python of its own. */
  tupleOf(rules: readonly AnyRule[], pattern?: Pattern): string {
    return pythonTuple(rules.map((rule) => (rule.python === '' ? this.patternName(pattern!) : this.nameOf(rule))));
  }

  /** The last argument of a call that reads something, or nothing. */
  argument(rules: readonly AnyRule[], pattern?: Pattern): string {
    return rules.length === 0 ? '' : `, rules=${this.tupleOf(rules, pattern)}`;
  }

  private nameOf({ keyword, site, python }: AnyRule): string {
    const name = `_${keyword}_${site}`;
    this.definitions.set(name, [`def ${name}(${PYTHON_PARAMETERS[site]}):`, ...indented(python.trim().split('\n'))]);
    return name;
  }

  private patternName({ source, runs, first }: Pattern): string {
    const name = this.patterns.get(source) ?? `_pattern_${this.patterns.size + 1}`;
    this.patterns.set(source, name);
    const rows = runs.map(
      ({ letters, least, most, next }) => `(${pythonString(letters)}, ${least}, ${most}, ${numbersOf(next)}),`,
    );
    const call = [`return misfit(name, word, ${pythonString(source)}, ${numbersOf(first)}, (`, ...indented(rows), '))'];
    this.definitions.set(name, [`def ${name}(${PYTHON_PARAMETERS.word}):`, ...indented(call)]);
    return name;
  }
}
