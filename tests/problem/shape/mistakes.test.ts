import { expect, test } from 'vitest';
import { drawInput } from '../../../generators/shape/draw.js';
import { everyInput } from '../../../generators/shape/enumerate.js';
import { Random } from '../../../problem/random.js';
import { EXAMPLES, shapeOf, textOf } from './examples.js';

test.each([
  ['n:1..9\na[N]:1..9', /line 2, column 3: "N" is not known here.*Did you mean "n"/],
  ['n:1..9\nrepaet n { a:1..9 }', /line 2, column \d+: .*Did you mean "repeat"/],
  ['n:1..9\na[n]:1..9 distnct', /line 2, .*Did you mean "distinct"/],
  ['n:1-100', /two dots: 1\.\.100/],
  ['n:1..9\na[2n]:1..9', /2\*n/],
  ['s:[^#]{3}', /characters that may be used/],
  ['either {\n 1 x:1..9\n 2\n}', /line 2, .*in quotes/],
  ['n:1...9', /line 1, .*two dots/],
  ['1 <= n <= 100', /line 1, column 1: .*n:1\.\.100/],
  ['n:1..200,000', /without commas/],
  ['n:1..9\nrepeat n {\n a:1..9\n', /not closed/],
  ['n:9..1', /line 1, column 3: no value is in this range/],
  ['n:1..9 n:1..9', /column 8: the name n is taken/],
  ['s:[a-z]', /needs its length/],
  ['s:[a-z]{1..9}\nsum s <= 9', /line 2, column 5: .*len\(s\)/],
  ['a[3]:1..9\nk:1..a', /a is a list/],
  ['k:1..index', /index has a meaning only/],
  ['n:1..9\nsubtask small 9: m <= 3', /line 2, column 18: "m" is not the name of anything/],
  ['n:1..9\neither { "1" x:1..n "2" y:1..n }', /each on a line of its own/],
  ['n:1..10^10^10', /cannot be worked out: it has more than 100,000 digits/],
  ['n:1..9 % 0', /cannot be worked out: it divides by 0/],
  ['n:1..2^(0-1)', /cannot be worked out: its exponent is negative/],
  ['n:1..9\na[11]:1..10 distinct', /line 2, column 1: no input can meet this: the rule that a is distinct/],
  ['repeat 9 distinct { a:1..3 }', /line 1, column 1: no input can meet this: the rule that the rows are distinct/],
  ['s:[ab]{3}\nrequire count(s, "a") == 4', /line 2, .*no input can meet this: count/],
  ['n:1..9 distinct', /only a list, a word or a field inside a loop, or the rows of a repeat, can be distinct/],
  ['repeat 3 convex { x:1..9 }', /only a repeat with two integers in each row can be convex/],
  ['graph 3 2 directed path { u v }', /only a graph with no direction can be a path/],
  ['a[3]:1..9\nrequire a[0] == 1', /line 2, .*count from 1/],
  ['op:ADD|DEL\nsubtask adds 1: op == "add"', /line 2, .*op is never "add". It is ADD or DEL/],
  ['a[3]:1..9\nrequire sum(a) == 9', /total\(a\)/],
  ['row:[.#]{3}\nrequire count(row, "S") == 1', /line 2, .*row never has "S"/],
  ['a[3]:1..9 decreasing', /previous\(a\)/],
  ['p:2..9 prime', /require prime\(p\)/],
  ["s:[ab]{3}\nrequire count(s, 'a') == 1", /double quotes/],
  ['repeat 3 {\n x:1..9\n require total(x) <= 9\n}', /line 3, .*only after its loop.*"let"/],
  ['n:1..9\nrequire n > previous(n)', /a list, or a field inside a loop/],
  ['repeat 3 {\n x:1..9\n size += x\n}', /line 3, .*let size = 0/],
  ['a[3]:1..9\nrequire a[1] == 1 or distinct(a)', /can only stand by itself/],
  ['a[1..3]:1..9 b[2]:1..9', /only single values can follow/],
  ['repeat 1..9 { x:1..9 }', /only along a line/],
  ['k:1..9 repeat k { x:1..9 }', /line \{ repeat/],
  ['s:/[a-z ]+/ n:1..9', /must be the last field/],
  ['s:/(a)\\1/', /a pattern cannot have \\1/],
  ['s:/(a|b/', /line 1, column \d+: this pattern is not valid: unterminated group/],
  ['n:1..9\ns:/[a-z]{n}/', /require len\(s\) == n/],
  ['s:/((a?){999}){999}/', /repeats a group too often/],
  ['shape 2\nsomething new', /version 2 of the shape language/],
  ['# nothing', /describes no input/],
  [`n:1..${'('.repeat(20_000)}9${')'.repeat(20_000)}`, /nested too deeply/],
])('a mistake in shape %# is explained', (text, message) => {
  expect(() => shapeOf(text)).toThrow(message);
});

test.each([
  ['n:1..9\nrequire n > 9', /line 2, .*n > 9/],
  ['n:5..9\na[n]:1..3 distinct', /line 2, .*no input was found.*the rule that a is distinct/],
  ['n:1..3 m:9..20\ngraph n m simple { u v }', /line 2, .*number of edges/],
  ['t:5..9\nrepeat t { n:3..9 }\nsum n <= 10', /line 3, .*sum n <= 10/],
  ['n:1..10^9\nrequire n * n == 2', /line 2, .*n \* n == 2/],
  ['n:10^9\na[n]:1..9', /4 million values/],
  ['repeat 9 distinct { a:A|B|C }', /distinct rows/],
  ['n:11..10^6\nrepeat n { a:1..10 distinct }', /line 2, .*the rule that a is distinct/],
  ['n:10^6\na[n]:2..9\nrequire total(a) == n', /line 3, .*total\(a\) == n/],
  ['n:5..10^6\nrepeat n convex { x:0..1 y:0..1 }', /line 2, .*convex/],
  ['n:4..10^6\ntree n {\n u v\n require v == u + 2\n}', /line 4, .*v == u \+ 2/],
  ['p:24..28\nrequire prime(p)', /line 2, .*prime\(p\)/],
])('limits that no input meets are said to be so: %j', (text, message) => {
  const file = shapeOf(text);
  expect(() => file.explaining(() => drawInput(file.whole, new Random(1), { size: 5 }))).toThrow(message);
  expect([...everyInput(file.whole, 3, 3)]).toEqual([]);
});

test.each([
  [
    'queries',
    '1\n3 1\n0 0 0\n1 2 5\n2 1 5\n1 1 1\n',
    'line 5, column 1: the edge 2 1 closes a cycle, so this is not a tree',
  ],
  ['queries', '1\n2 1\n0 0\n1 2 5\n2 2 1\n', 'line 5, column 5: r must be 2, found 1'],
  ['queries', '1\n2 1\n0 0\n1 2 5\n3 1 1\n', 'line 5, column 1: expected "1" or "2", found "3"'],
  ['queries', '1\n3 1\n0 0\n', 'line 3, column 4: expected 3 values for a, but the line ends after 2'],
  ['grid', '1 2\n.x\n', 'line 2, column 2: row may hold only the characters .#, found "x"'],
  ['grid', '1000 1000\n', 'line 1, column 6: this breaks the rule "h * w <= 10^4"'],
  ['permutation', '2 0\n1 1\n\n', 'line 2, column 3: the values of p must be distinct'],
  ['connected', '4 3\n0 1\n1 2\n0 2\n', 'no path joins 0 and 3'],
  ['dag', '4 4\n4 1\n1 2\n2 3\n3 2\n', /line [45], column 1: the edge (2 3|3 2) is on a cycle/],
  ['decimals', '1\n1.234 2\n0\n', 'x may have at most 2 decimal places'],
  ['uva', '1 1\n1\n', 'expected the last line, "1 2"'],
  ['numbers', '1 2 3\n4\n', 'line 2, column 1: the input is complete, but more follows'],
])('a fault in an input of %s is located: %j', (name, input, message) => {
  expect(() => shapeOf(EXAMPLES[name]!).whole.read(input)).toThrow(message);
});

test.each([
  [
    'repeat 3 {\n w:1..9\n id:1..9 t:1..9 increasing\n}',
    '1\n1 5\n1\n1 6\n1\n1 6\n',
    'line 6, column 3: the values of t must increase',
  ],
  [
    'repeat 20 { w:0..0 id:1..99 distinct }',
    `${'0 7\n'.repeat(20)}`,
    'line 2, column 3: the values of id must be distinct',
  ],
  ['repeat 2 { a[2]:1..4 }\nrequire distinct(a)', '1 2\n3 1\n', 'line 2, column 3: the values of a must be distinct'],
  ['repeat 3 symmetric { a[3]:0..1 }', '0 0 0\n0 0 1\n0 0 0\n', 'line 3, column 3: the matrix must be symmetric'],
  ['repeat 3 symmetric { s:[01]{3} }', '000\n001\n000\n', 'line 3, column 2: the matrix must be symmetric'],
  [
    'repeat 3 disjoint { l:1..9 r:l..9 }',
    '5 6\n1 2\n2 3\n',
    'line 3, column 1: the intervals must be disjoint, but 2 3 meets 1 2',
  ],
  [
    'repeat 4 convex { x:0..9 y:0..9 }',
    '0 0\n1 0\n2 0\n0 2\n',
    'line 2, column 1: the polygon must be convex and go anticlockwise, but it does not turn',
  ],
  ['repeat 5 convex { x:0..9 y:0..9 }', '1 0\n6 3\n0 3\n5 0\n3 6\n', 'it goes round more than once'],
  [
    'n:1..9 t:/[0-2][0-9]:[0-5][0-9]/',
    '1 12:61\n',
    'line 1, column 6: t must match /[0-2][0-9]:[0-5][0-9]/, but "6" cannot stand here',
  ],
  ['s:/[a-z]+( [a-z]+)*/', 'to  be\n', 'line 1, column 4: s must match'],
  ['a[1..2]:1..9', '1 2 3\n', 'line 1, column 1: the number of values in a must be at most 2, found 3'],
  ['line { repeat 2 distinct { x:1..9 y:1..9 } }', '1 2 1 2\n', 'line 1, column 5: these rows must be distinct'],
  [
    'repeat 2 { s:[.S]{2} }\nrequire count(s, "S") == 1',
    'S.\n.S\n',
    'line 2, column 1: this breaks the rule "count(s, "S") == 1": count(s, "S") is 2',
  ],
  ['repeat 2 { l:1..9 r:l..9 }\nrequire l > 1', '2 3\n1 4\n', 'line 2, column 1: this breaks the rule "l > 1"'],
])('a fault in an input of %j is located', (text, input, message) => {
  expect(() => shapeOf(text).whole.read(input)).toThrow(message);
});

test('a long table is held to its bounds and its graph like a short one', () => {
  const { whole } = shapeOf('n:2..99\ntree n { u v w:1..9 }');
  const path = (last: string) =>
    `40\n${Array.from({ length: 38 }, (_, from) => `${from + 1} ${from + 2} 1\n`).join('')}${last}\n`;
  expect(textOf(whole.write(whole.read(path('39  40 +9'))))).toBe(path('39 40 9'));
  expect(() => whole.read(path('39 40 10'))).toThrow('line 40, column 7: w must be at most 9');
  expect(() => whole.read(path('39 1 1'))).toThrow('line 40, column 1: the edge 39 1 closes a cycle');
  expect(() => whole.read(path('39 40 1 1'))).toThrow('line 40, column 9: expected the end of the line');
});

test('a count with nothing behind it cannot keep the reader busy', () => {
  expect(() => shapeOf('n:0..10^18 k:0..9\nrepeat n { a[k]:1..9 }').whole.read('1000000000000 0\n')).toThrow(
    'far too large',
  );
});
