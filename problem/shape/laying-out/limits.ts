/**
 * All that limits the values of a shape beyond their bounds: conditions, sums, rules and patterns. A solution can read its input
 * without any of it, so an exported one gets `no-limits.ts` in place of this file.
 */
export { patternRule } from '../pattern.js';
export { addImplied } from './conditions.js';
export { mostTurnsOf } from './narrowing.js';
export { addRequirement, Restrictions } from './restrictions.js';
export { addFieldRule, addRowsRule, refuseRule } from './ruling.js';
