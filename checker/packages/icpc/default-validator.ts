import { NUMBER, type TokenRules } from '../../judging/compare/tokens.js';
import { Refusal } from '../../common/refusal.js';

const TOLERANCES = new Map([
  ['float_absolute_tolerance', ['absoluteTolerance'] as const],
  ['float_relative_tolerance', ['relativeTolerance'] as const],
  ['float_tolerance', ['absoluteTolerance', 'relativeTolerance'] as const],
]);

/** The flags of the default output validator. In the legacy format a later tolerance replaces an earlier one. */
export function tokenRules(flags: readonly string[], isLegacy: boolean): TokenRules {
  const rules: { -readonly [Key in keyof TokenRules]: TokenRules[Key] } = { ignoresCase: true };
  for (let index = 0; index < flags.length; index++) {
    const flag = flags[index]!;
    if (flag === 'case_sensitive') rules.ignoresCase = false;
    else if (flag === 'space_change_sensitive') rules.keepsSpacing = true;
    else {
      const keys = TOLERANCES.get(flag);
      const value = flags[++index] ?? '';
      if (!keys) throw new Refusal(`the default output validator has no flag "${flag}"`);
      if (!NUMBER.test(value) || Number(value) < 0)
        throw new Refusal(`${flag} needs a number that is 0 or more, not "${value}"`);
      if (!isLegacy && keys.some((key) => key in rules)) throw new Refusal(`${flag} sets a tolerance a second time`);
      for (const key of keys) rules[key] = Number(value);
    }
  }
  return rules;
}
