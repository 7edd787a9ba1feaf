import { input } from '../../problem/tree-hackenbush/index.js';
import { shapeGenerators } from '../from-shape.js';

export const generators = shapeGenerators(input);
