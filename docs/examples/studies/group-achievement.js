// The player after whose choice the chosen elements generate the group wins.
import { choices, generatesAll } from './groups.js';

export { start } from './groups.js';

export const moves = (position) => (generatesAll(position) ? [] : choices(position));
