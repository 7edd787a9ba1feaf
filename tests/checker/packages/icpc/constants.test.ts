import { expect, test } from 'vitest';
import { bytesWithConstants } from '../../../../checker/programs/sources/constants.js';
import { fileWithConstants, withConstants } from '../../../../checker/packages/icpc/constants.js';
import { PackageFolder } from '../../../../checker/packages/icpc/folder.js';
import { readMetadata } from '../../../../checker/packages/icpc/metadata.js';
import { folderWith } from '../../../support/files.js';
import { MODERN, type Files } from './packages.js';

function packageWith(constants: string, files: Files = {}) {
  const folder = new PackageFolder(folderWith({ 'problem.yaml': `${MODERN}constants: ${constants}`, ...files }), 'p');
  return { folder, constants: readMetadata(folder).constants };
}

test('a value is put in as it was written, once, and an unknown name stays', () => {
  const { constants } = packageWith('{ n: { value: 1e6, tex: 10^6 }, odd: "$& {{n}}" }');
  expect(withConstants('{{n}} {{n.value}} {{n.tex}} {{{n}}} {{odd}}', constants)).toBe('1e6 1e6 10^6 {1e6} $& {{n}}');
  const unknown = '{{m}} {{n.word}} {{ n }} {{constructor}}';
  expect(withConstants(unknown, constants)).toBe(unknown);
});

test('a file keeps its other bytes, in any encoding, and a binary file stays whole', () => {
  const filled = (saved: Buffer) => Buffer.from(bytesWithConstants(saved, new Map([['n', '5']])));
  expect(filled(Buffer.from('é {{n}}\r\n', 'latin1'))).toEqual(Buffer.from('é 5\r\n', 'latin1'));
  expect(filled(Buffer.from('\uFEFFé {{n}}', 'utf16le')).toString()).toBe('é 5');
  expect(filled(Buffer.from('\0{{n}}')).toString()).toBe('\0{{n}}');
});

test.each([
  ['submissions/accepted/a.py', '5'],
  ['input_validators/v.ctd', '5'],
  ['output_validator/v.h', '5'],
  ['data/secret/a/test_group.yaml', '5'],
  ['statement/problem.en.md', '5'],
  ['statement/problem.en.tex', '{{n}}'],
  ['submissions/submissions.yaml', '{{n}}'],
  ['data/secret/1.in', '{{n}}'],
  ['data/secret/1.yaml', '{{n}}'],
])('in %s, {{n}} becomes %s', (name, text) => {
  const { folder, constants } = packageWith('{ n: 5 }', { [name]: '{{n}}' });
  expect(Buffer.from(fileWithConstants(folder, constants, name)).toString()).toBe(text);
});

test.each([
  ['{ 2n: 5 }', 'no digit at its start'],
  ['{ n: { tex: 5 } }', 'constants.n: expected the key "value"'],
  ['{ n: [1, 2] }', 'constants.n: expected'],
  ['5', 'name: value'],
])('the constants %s are refused', (constants, reason) => {
  expect(() => packageWith(constants)).toThrow(reason);
});
