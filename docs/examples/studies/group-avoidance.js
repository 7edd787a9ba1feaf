// The chosen elements must never generate the group.
import { choices, generatesAll } from './groups.js';

export { start } from './groups.js';

export const moves = (position) => [...choices(position)].filter((next) => !generatesAll(next));
