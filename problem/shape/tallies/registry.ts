import { count } from './count.js';
import { element } from './element.js';
import { max, min } from './extremes.js';
import { total } from './total.js';

/** In the order in which they are met. Each leaves alone the places that an earlier one has settled. */
export const TALLIES = { element, max, min, count, total };
