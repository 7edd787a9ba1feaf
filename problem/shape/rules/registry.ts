/** Every rule of the shape language. */
export { acyclic } from './acyclic.js';
export { balanced } from './balanced.js';
export { connected } from './connected.js';
export { distinct } from './distinct.js';
export { simple } from './simple.js';
export { sorted } from './sorted.js';
