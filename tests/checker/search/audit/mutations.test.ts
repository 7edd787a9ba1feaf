import { expect, test } from 'vitest';
import { mutated, mutationsOf } from '../../../../checker/search/audit/mutations.js';

const mutants = (text: string, language: string) => mutationsOf(text, language).map((one) => mutated(text, one));

test('each kind of change comes before any kind repeats', () => {
  const all = mutants('if (a<b && c<d) x = y + 2;', 'c');
  expect(all).toHaveLength(6);
  expect(all.slice(0, 4)).toEqual(
    expect.arrayContaining(['if (a<b && c<d) x = y + 1;', 'if (a<b && c<d) x = y + 3;', expect.stringContaining('<=')]),
  );
  expect(all).toEqual(expect.arrayContaining(['if (a<b || c<d) x = y + 2;', 'if (a<b && c<d) x = y - 2;']));
});

test.each([
  [
    'cpp',
    '#include <a+1.h>\n// a < 1\n/* 2 +\n3 */ f("a \\" < 1", \'+\', R"x(" + 1)x"); vector<pair<int, int>> v; cin >> p->q;',
  ],
  ['python', 'from a import *\n# a < 1\nf("1 + 1", \'2 < 3\', """\n" 4 + 4\n""")'],
  ['typescript', "import * as a from './a-1.js';\nf(`1 + 1`, '2 < 3', /a+1/, (b: Array<number>) => b); // 1"],
  ['rust', 'use std::io::*;\nfn f(a: u8) -> u8 { g(r#"" + 1"#, "\n+ 1") }'],
])('comments, strings and includes of %s are left alone', (language, text) => {
  expect(mutants(text, language)).toEqual([]);
  expect(mutationsOf(`${text}\nz = a ^ b`, language)).toMatchObject([
    { from: '^', to: '|', line: text.split('\n').length + 1, column: 7 },
  ]);
});
