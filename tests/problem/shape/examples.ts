/** Shapes that use every form of the language between them. */
import { ShapeFile } from '../../../checker/packages/shape/shape-file.js';

export const EXAMPLES: Record<string, string> = {
  queries: `t:1..10^4  # cases
    repeat t {
      n:2..2*10^5 q:1..2e5
      a[n]:-10^9..10^9
      tree n { u v w:1..100 }
      repeat q {
        either {
          "1" i:1..n x:-10^9..10^9
          "2" l:1..n r:l..n
        }
      }
    }
    sum n <= 2*10^5
    subtask small 30: n <= 10 and q <= 10 and sum q <= 12
    subtask odd 20: a % 2 == 1 or a == 0
    subtask full 50`,
  numbers: 'a:-10^18..10^18 b:a..10^30 c:0..10^200',
  decimals: 'n:1..50\nrepeat n distinct { x:-9.99..9.99 y:x..10.5 }\np[n]:0.0..9.9 distinct sorted',
  grid: 'h:1..10^5 w:1..10^5\nrequire h * w <= 10^4\nrepeat h { row:[.#]{w} }',
  words: 'n:0..30\ns:[a-z]{0..n}\nt:[ab\\-]{len(s)}\nnames[n]:[A-Z]{1..3} distinct sorted\nsum len(names) <= 80',
  choices: 'q:1..100\nrepeat q { op:ADD|DEL|"?" sign:+|- kind:1|2 x[kind]:1..9 }',
  permutation: 'n:1..1000 k:0..n\np[n]:1..n distinct\nchosen[k]:0..n-1 distinct sorted',
  parents: 'n:1..1000\nparent[n-1]:1..index\nweight[n]:index..2*index',
  multigraph: 'n:1..100 m:0..300\ngraph n m directed { u v w:1..9 }\ns:1..n t:1..n',
  connected: 'n:1..500 m:0..2000\ngraph n m simple connected from 0 { u v }',
  dag: 'n:2..100 m:1..5000\ngraph n m simple directed acyclic { u v }',
  forest: 'n:1..100 m:0..100\ngraph n m acyclic { u v }',
  ordered: 'n:2..100 m:1..200\ngraph n m simple {\n u v\n require u < v\n}',
  complete: 'n:1..12\ngraph n n*(n-1) simple directed { u v }',
  uva: 'repeat until "1 2" {\n n:0..20 m:0..3\n a[n]:0..m\n}',
  toTheEnd: 'repeat until end { a:0..99 b:0..99 }',
  ragged: 'n:1..30\nk[n]:0..5\nrepeat n { row[k[index]]:1..n distinct }\nsum k <= 40',
  rules:
    'n:1..1000\nrequire n % 2 == 0\na[n]:1..100\nrequire a != 50 and total(a) <= 30 * n\nk:1..100\nrequire max(a) >= k',
  strict: 'n:1..1000 q:1..100\nrepeat q { l:1..n r:l+1..n }',
  strings: 't:1..10^5\nrepeat t {\n s:[a-z]{1..2e5}\n blank\n}\nsum len(s) <= 2e5',
  literals: 'n:1..10^5 m:1..10^5 p:2..10^9\nrequire prime(p)\nrepeat m { x:-n..n }\na[n]:1..n+1\nrequire a != index',
  pinned:
    'n:1..1000\np[n]:1..n distinct\nrequire p[1] == n\nrepeat n {\n a[n]:0..10^9\n require a[index] == 0\n}\nb[n]:index..2000 distinct\nrequire n == b[n]',
  listsInQueries: 'q:1..1000\nrepeat q {\n either {\n  "1" s:[a-z]{1..9}\n  "2" k:1..5 a[k]:1..9\n }\n}',
  power: 'k:0..20\na[2^k]:0..1\nb[2*k]:k',
  branches: 'q:1..20\nrepeat q {\n either {\n  {\n   "A" x:1..9 y:1..9\n   require x != y\n  }\n  word:[x-z]{2}\n }\n}',
};

export const shapeOf = (text: string) => new ShapeFile('x.shape', text);
export const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();

/** Every example, and each of its subtasks. */
export const SHAPES = Object.entries(EXAMPLES).flatMap(([name, text]) =>
  shapeOf(text).subtasks.map((subtask) => [`${name} (${subtask.name})`, subtask.shape] as const),
);
