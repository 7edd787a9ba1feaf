import { problem } from '../../problem/maximum-nim/index.js';
import { solve } from '../../solutions/maximum-nim/grundy.js';
import { shareGenerators } from '../shares.js';

export const generators = shareGenerators(problem.rules, solve);
