import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { pythonValidator } from '../../../../../checker/packages/shape/validator/python.js';
import { shapeOf } from '../../../../problem/shape/examples.js';
import { fileWith } from '../../../../support/files.js';
import { testWith } from '../../../../support/programs.js';
import { expectAgreement, expectAgreementOnDraws } from './agreement.js';

const withPython = testWith('python3');
const TREE = 'n:2..2*10^5\ntree n { u v }\nsubtask small 30: n <= 3\nsubtask full 70';

withPython('it agrees with ours on drawn and damaged inputs of every shape', () => expectAgreementOnDraws(8, 1));

withPython('it agrees with ours on inputs that chance seldom makes', () => {
  const cases: [shape: string, kinds: Record<string, string>][] = [
    ['n:3..9\na[n]:1..9\nrequire 2 * a < total(a)', { '3\n2 3 4\n': 'valid', '3\n2 3 5\n': 'invalid' }],
    ['n:0..10^9 m:0..1\nrepeat n { repeat m { x:1 } }', { '9 0\n': 'valid', '1000000000 0\n': 'invalid' }],
    ['either {\n x:0..9\n s:[0-9]{2}\n}', { '17\n': 'valid', '07\n': 'untidy' }],
    ['p:1..10^30\nrequire prime(p)', { '2305843009213693951\n': 'valid', '3215031751\n': 'invalid' }],
    ['x[2]:-1.0..1.0 distinct', { '-0.0 1\n': 'valid', '-0.0 0\n': 'invalid', '1.00 0\n': 'invalid' }],
    ['x:0..0.300000000000000000', { '0.3\n': 'valid', '0.300000000000000001\n': 'invalid' }],
    ['a[2]:-9..99', { '1_0 1\n': 'invalid', '1- 1\n': 'invalid', [`1 ${'9'.repeat(1e6)}\n`]: 'invalid' }],
    ['k:0..10^9\nx:0..2^k', { '10 \n': 'invalid', '9000\n5\n': 'valid', '1000000000\n5\n': 'invalid' }],
  ];
  const found = expectAgreement(
    cases.map(([text, kinds]) => ({ file: shapeOf(text), inputs: Object.keys(kinds).map((one) => Buffer.from(one)) })),
  );
  expect(found).toEqual(cases.map(([, kinds]) => Object.values(kinds)));
});

withPython('as a program, it exits with 42, or with 43 and the line and the reason', () => {
  const path = fileWith('shape.py', pythonValidator(shapeOf(TREE)));
  const run = (input: string | Buffer, ...args: string[]) => {
    const { status, stderr } = spawnSync('python3', [path, ...args], { input, encoding: 'utf8' });
    return `${status} ${stderr}`.trim();
  };
  const path4 = '4\n1 2\n2 3\n3 4\n';
  expect(run(path4, 'other', '--subtask', 'full')).toBe('42');
  expect(run(path4, '--subtask', 'small')).toBe('43 line 1: in the subtask small, this breaks the rule "n <= 3"');
  expect(run(path4, '--subtask=tiny')).toBe('43 the shape has no subtask "tiny". It has: small, full');
  expect(run('4\n1 2\n2 1\n3 4\n')).toBe('43 line 3: the edge 2 1 closes a cycle, so this is not a tree');
  expect(run(Buffer.from([50, 10, 255]))).toBe('43 line 2: the file is not UTF-8 text');
});

test('it quotes the shape, and uses its names', () => {
  const source = pythonValidator(shapeOf(TREE));
  expect(source).toMatch(/^#!\/usr\/bin\/env python3\n#\n# Written by `grundy generate`/);
  expect(source).toContain('#   tree n { u v }\n');
  expect(source).toContain("n = read.integer('n', 2, 2 * 10**5)");
});

test('a shape that is nested too deeply for Python is refused, with its place', () => {
  const file = shapeOf(`${'repeat 1 {\n'.repeat(19)}x:1..9${'\n}'.repeat(19)}`);
  expect(() => pythonValidator(file)).toThrow('line 19, column 1: a validator can be written for at most 18 levels');
});
