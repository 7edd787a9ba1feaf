/** A game imports its shape, which is parsed when the game is bundled. */
declare module '*.shape' {
  const shape: import('./spec.js').ShapeSpec;
  export default shape;
}
