/** What `make` returns, or nothing if it throws that kind of error. Any other error is thrown on. */
export function unlessThrown<Made>(kind: new (...args: never[]) => Error, make: () => Made): Made | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof kind) return undefined;
    throw error;
  }
}
