import { circleReference } from '../circles.js';
import { method } from './method.js';

export const reference = circleReference(() => method);
export const { solve } = reference;
