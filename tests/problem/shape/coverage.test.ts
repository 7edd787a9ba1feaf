import { expect, test } from 'vitest';
import { drawInput } from '../../../generators/shape/draw.js';
import { everyInput } from '../../../generators/shape/enumerate.js';
import { Random } from '../../../problem/random.js';
import { copyOf, visitParts } from '../../../problem/shape/cells.js';
import type { Frame } from '../../../problem/shape/layout.js';
import type { Shape } from '../../../problem/shape/shape.js';
import { IS_SWEEP } from '../../support/sweep.js';
import { shapeOf, textOf } from './examples.js';

const SIZE = 5;
const MOST_DRAWS = 60_000;

/** Each has so few inputs, within `SIZE`, that all can be listed. */
const SMALL: Record<string, string> = {
  forest: 'n:4 m:0..2\ngraph n m acyclic { u v }',
  'connected DAG': 'n:1..3 m:0..2\ngraph n m connected directed acyclic { u v }',
  'cases with a sum': 't:1..2\nrepeat t { n:1..3\na[n]:7 }\nsum n <= 4',
  'a list with a sum': 'n:1..3\na[n]:0..3\nsum a <= 3',
  'a count from below 0': 'k:-2..1\na[k+2]:0..1',
  'words of one length': 's:[a]{1..3} t:[ab]{len(s)}',
  queries: 'n:1..2 q:1..2\nrepeat q { either { "1" i:1..n\n"2" l:1..n r:l..n } }',
};

const LARGER: Record<string, string> = {
  'an increasing list': 'n:1..3\na[n]:1..4 increasing',
  'columns with rules': 'n:1..3\nrepeat n { x:1..3 distinct y:0..1 sorted }',
  'a sorted column that depends on its row': 'n:1..2\nrepeat n { l:1..3 r:l..3 sorted }',
  'one start and one goal':
    'h:1..2 w:1..2\nrepeat h { row:[.#SG]{w} }\nrequire count(row, "S") == 1 and count(row, "G") == 1',
  'at least so many': 'n:1..4\ns:[ab]{n}\nrequire count(s, "a") >= 2',
  'a total of a column': 'n:1..3\nrepeat n { x:0..4 }\nrequire total(x) == 4',
  'a total of distinct values': 'n:1..3\na[n]:0..5 distinct\nrequire total(a) <= 5',
  'the greatest value': 'n:1..3\na[n]:1..4\nrequire max(a) == 3',
  'a pattern': 's:/0|-?[12][01]{0,2}/',
  'a line of text': 's:/[ab]{1,2}( [ab])?/',
  'a path in order': 'n:1..5\ntree n {\nu v\nrequire abs(u - v) == 1\n}',
  'any path': 'n:1..4\ntree n path { u v }',
  'rising directed edges': 'n:1..3 m:0..3\ngraph n m simple directed {\nu v\nrequire u < v\n}',
  'intervals in order': 'n:1..3\nrepeat n {\nl:1..4 r:l..4\nrequire l > previous(r)\n}',
  'disjoint intervals': 'n:1..3\nrepeat n disjoint { l:1..4 r:l..4 }',
  'a stack': 'q:1..5\nlet size = 0\nrepeat q { either {\n{ "+"\nsize += 1 }\n{ "-"\nrequire size > 0\nsize -= 1 }\n} }',
  'lists with no count': 'a[0..2]:0..1\nline { repeat 1..2 { x:0..1 y:0 } }',
  symmetric: 'n:1..3\nrepeat n symmetric { a[n]:0..1 }',
  antisymmetric: 'n:1..3\nrepeat n antisymmetric { a[n]:-1..1 }',
  convex: 'n:3..5\nrepeat n convex { x:0..2 y:0..1 }',
  independent: 'n:1..2\na[n]:0..3 independent',
  bipartite: 'n:1..4 m:0..4\ngraph n m simple bipartite { u v }',
  'a connected bipartite DAG': 'n:1..4 m:0..3\ngraph n m connected directed acyclic bipartite { u v }',
  primes: 'n:1..2\np[n]:1..11\nrequire prime(p)',
  'words with a sum': 'n:1..2\nrepeat n { s:[ab]{1..3} }\nsum len(s) <= 4',
  'distinct and sorted': 'n:0..3\na[n]:1..3 distinct\nb[n]:0..1 sorted',
  tree: 'n:1..4\ntree n from 0 { u v }',
  'forest of five': 'n:5 m:0..4\ngraph n m acyclic { u v }',
  'weighted forest': 'n:4 m:2\ngraph n m acyclic { u v w:1..2 }',
  'directed tree': 'n:4\ngraph n n-1 connected directed acyclic { u v }',
  'rising edges': 'n:1..4 m:0..3\ngraph n m acyclic {\nu v\nrequire u < v\n}',
  'two sums': 't:1..3\nrepeat t { n:1..3 m:0..2 }\nsum n <= 4\nsum m <= 2',
  'a sum in nested rows': 't:1..2\nrepeat t { q:1..2\nrepeat q { x:1..4 } }\nsum x <= 5',
  'a sum of products': 't:1..2\nrepeat t { h:1..3 w:1..3\nrepeat h { s:[.]{w} } }\nsum h * w <= 6',
  'cases to the end': 'repeat until end { x:1..4 }\nsum x <= 5',
  'cases to a last line': 'repeat until "0" { n:0..2\nrequire index <= 2\na[n]:0..1 }',
  grid: 'h:1..3 w:1..3\nrequire h * w <= 4\nrepeat h { row:[.#]{w} }',
  words: 's:[abc]{0..2}\nt:[ab]{len(s)}',
  'a list as long as a word': 's:[a]{1..4}\na[len(s)]:0..1',
  'rows as many as a total': 'n:1..2\nk[n]:0..2\nrepeat total(k) { x:0..1 }',
  'rows as many as the greatest': 'n:1..2\nk[n]:1..3\nb[max(k)]:0..1',
  'a count that falls as its number rises': 'k:1..4\na[4/k]:0..1\nb[4-k]:0',
  'a count in a branch': 'either { "A" n:1..3 a[n]:0..1\n"B" }',
  'a bound from a list': 'n:1..2\na[n]:1..3\nk:min(a)..total(a)',
  'a triangle': 'n:1..3\nrepeat n { a[index]:0..1 }',
  'sorted, with rising bounds': 'n:1..3\na[n]:0..index sorted',
  'a prime': 'n:1..2 p:1..11\nrequire prime(p)\na[n]:0',
  'a list of words': 'n:1..3\nw[n]:[ab]{1..2} distinct',
  'distinct rows': 'n:1..3\nrepeat n distinct { x:0..1 y:0..1 }',
  parents: 'n:1..5\np[n-1]:1..index',
  ragged: 'n:1..2\nk[n]:0..2\nrepeat n { row[k[index]]:1..2 }',
  derangement: 'n:1..4\np[n]:1..n distinct\nrequire p != index',
  'a fixed value': 'n:1..4\np[n]:1..n distinct\nrequire p[1] == n',
  'one of two fixed values': 'n:2..3\na[n]:0..2\nrequire a[1] == 0 or a[2] == 0',
  total: 'n:1..3\na[n]:0..3\nrequire total(a) == n',
  'rules on numbers': 'a:-2..2 b:a..2\nrequire a != 0 and (a + b) % 2 == 0',
  decimals: 'x:-0.2..0.2 y:x..0.2',
  choices: 'op:ADD|DEL kind:1|2 a[kind]:0..1',
  power: 'k:0..2\na[2^k]:0..1',
  ...Object.fromEntries(
    ['', 'simple'].flatMap((simple) =>
      ['', 'connected'].flatMap((connected) =>
        ['', 'directed', 'acyclic', 'directed acyclic'].map((more) => {
          const traits = [simple, connected, more].filter(Boolean).join(' ');
          const most = simple && !more.includes('directed') ? 4 : 3;
          return [`graph ${traits}`, `n:1..${most} m:0..${most}\ngraph n m ${traits} { u v }`];
        }),
      ),
    ),
  ),
};

/** `enumerate` lists a graph in one order only. */
function inOneOrder(shape: Shape, drawn: Frame) {
  const frame = copyOf(drawn);
  visitParts(shape.layout.block, frame, (part, holder, place) => {
    if (part.kind !== 'loop' || !part.graph) return;
    const edges = holder[place] as number[][];
    if (!part.graph.isDirected) for (const edge of edges) edge.unshift(...edge.splice(0, 2).sort());
    edges.sort();
  });
  return textOf(shape.write(frame));
}

test.each(Object.entries({ ...SMALL, ...(IS_SWEEP && LARGER) }))('every valid input can be drawn: %s', (_, text) => {
  const shape = shapeOf(text).whole;
  const valid = new Set([...everyInput(shape, SIZE, 2 * SIZE + 1)].map((frame) => inOneOrder(shape, frame)));
  expect(valid.size).toBeGreaterThan(4);
  const missing = new Set(valid);
  const random = new Random(1);
  for (let draws = 0; draws < MOST_DRAWS && missing.size > 0; draws++) {
    const input = inOneOrder(shape, drawInput(shape, random, { size: SIZE }));
    if (!valid.has(input)) expect.fail(`this was drawn, but not listed:\n${input}`);
    missing.delete(input);
  }
  expect([...missing].slice(0, 3)).toEqual([]);
});
