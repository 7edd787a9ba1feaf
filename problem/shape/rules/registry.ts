/** Every rule of the shape language. */
export { acyclic } from './acyclic.js';
export { balanced } from './balanced.js';
export { bipartite } from './bipartite.js';
export { connected } from './connected.js';
export { convex } from './convex.js';
export { disjoint } from './disjoint.js';
export { distinct } from './distinct.js';
export { increasing } from './increasing.js';
export { independent } from './independent.js';
export { path } from './path.js';
export { simple } from './simple.js';
export { sorted } from './sorted.js';
export { antisymmetric, symmetric } from './symmetric.js';
