import { circleReference } from '../circles.js';
import { methodOf } from './methods.js';

export const reference = circleReference(methodOf);
export const { solve } = reference;
