import { shapeGenerators } from 'grundy-judge';
import { input } from './problem.js';

/** Paths, stars and the other structures of the shape. Families of your own go in a second argument. */
export const generators = shapeGenerators(input);
