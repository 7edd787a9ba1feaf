import { problem } from '../../problem/minimum-nim/index.js';
import { solve } from '../../solutions/minimum-nim/grundy.js';
import { shareGenerators } from '../shares.js';

export const generators = shareGenerators(problem.rules, solve);
