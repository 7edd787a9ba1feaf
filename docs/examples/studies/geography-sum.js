// A sum of two games, written as one directed Geography graph. The first heap is Nim. From the second, take 1 or 2.
// The graph is larger than the table, so that a pattern can be tried outside it.
const LARGEST = 15;

// A vertex for each position of the sum, and an edge for each move.
const vertex = (a, b) => `${a}-${b}`;
const EDGES = {};
for (let a = 0; a <= LARGEST; a++) {
  for (let b = 0; b <= LARGEST; b++) {
    const inFirst = Array.from({ length: a }, (_, left) => vertex(left, b));
    const inSecond = [b - 1, b - 2].filter((left) => left >= 0).map((left) => vertex(a, left));
    EDGES[vertex(a, b)] = [...inFirst, ...inSecond];
  }
}

export const start = ([a, b]) => ({ token: vertex(a, b), visited: [] });

// Geography: move the token along an edge, to a vertex that it has not visited.
export function* moves({ token, visited }) {
  for (const next of EDGES[token]) {
    if (!visited.includes(next)) yield { token: next, visited: [...visited, token].filter(reachedFrom(next)) };
  }
}

// A visited vertex that the token cannot reach again may be forgotten, which keeps the positions few.
function reachedFrom(token) {
  const reached = new Set([token]);
  for (const from of reached) for (const to of EDGES[from]) reached.add(to);
  return (other) => reached.has(other);
}
