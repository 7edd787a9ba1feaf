import { input } from '../../problem/grundys-game/index.js';
import { shapeGenerators } from '../from-shape.js';

export const generators = shapeGenerators(input);
