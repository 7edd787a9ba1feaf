/** A shape as an ICPC input validator that needs no Node. Checked against `validateByShape` in tests/checker/packages/shape/validator/. */
import { readFileSync } from 'node:fs';
import { isText } from '../../../../problem/shape/layout.js';
import type { Shape } from '../../../../problem/shape/shape.js';
import { ownFile } from '../../../common/own-files.js';
import { indented, pythonComment, pythonString } from '../../../common/python-source.js';
import type { ShapeFile } from '../shape-file.js';
import { rowLines } from './rows.js';
import { RuleWriter } from './rules.js';

const OPENING = [
  '#!/usr/bin/env python3',
  '#',
  '# Written by `grundy generate` from the shape below. To change it, change the shape and generate again.',
  '# It exits with 42 if its standard input is valid, and otherwise with 43. `--subtask NAME` also checks the limits of that subtask.',
  '#',
];

/** One Python file, which exits with 42 for exactly the inputs that `validateByShape` calls valid. The same shape gives the same text. */
export function pythonValidator(file: ShapeFile): string {
  const quoted = file.text.trimEnd().split('\n');
  const rules = new RuleWriter();
  const shapes = [...new Set([file.whole, ...file.subtasks.map(({ shape }) => shape)])];
  const readerOf = (shape: Shape): string =>
    shape === file.whole ? 'read_input' : `read_subtask_${shapes.indexOf(shape)}`;
  const readers = shapes.flatMap((shape) => [
    `def ${readerOf(shape)}(read):`,
    ...indented(file.explaining(() => rowLines(shape.layout, rules))),
    '',
    '',
  ]);
  return [
    ...OPENING,
    ...quoted.map((line) => pythonComment(`  ${line}`)),
    '',
    '',
    ...readers,
    ...rules.lines,
    `SUBTASKS = {${file.subtasks.map(({ name, shape }) => `${pythonString(name)}: ${readerOf(shape)}`).join(', ')}}`,
    `HAS_TEXT = ${file.whole.layout.fields.some(isText) ? 'True' : 'False'}`,
    '',
    readFileSync(ownFile('checker/packages/shape/validator/runtime.py'), 'utf8').replaceAll('\r\n', '\n'),
  ].join('\n');
}
