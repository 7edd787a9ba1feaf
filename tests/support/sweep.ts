import { CATALOGUE } from '../../scripts/catalogue.js';

/** `.ci/run` sets it. `npm test` tries only a few of what a sweep goes through. */
export const IS_SWEEP = Boolean(process.env.GRUNDY_SWEEP);

/** One game for each kind of answer. */
const FEW_GAMES = ['nim', 'staircase-nim', 'treblecross', 'sticks', 'scoring-nim'];

export const SWEPT_GAMES = CATALOGUE.filter(({ id }) => IS_SWEEP || FEW_GAMES.includes(id));
