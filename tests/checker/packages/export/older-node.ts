/** Code that takes from this Node the methods that Node 18 lacks. */
export const AS_NODE_18 = `
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype), String.prototype])
    for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with', 'isWellFormed', 'toWellFormed'])
      delete prototype[name];
`;
