/** A shape as an ICPC input validator that needs no Node. Checked against `validateByShape` in tests/checker/packages/shape/validator/. */
import { readFileSync } from 'node:fs';
import { ownFile } from '../../../common/own-files.js';
import { indented, pythonComment, pythonString, pythonTuple } from '../../../common/python-source.js';
import type { ShapeFile } from '../shape-file.js';
import { rowLines } from './rows.js';
import { ruleLines } from './rules.js';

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
  const namesOf = (subtasks: ShapeFile['subtasks']): string =>
    pythonTuple(subtasks.map(({ name }) => pythonString(name)));
  return [
    ...OPENING,
    ...quoted.map((line) => pythonComment(`  ${line}`)),
    '',
    `SUBTASKS = ${namesOf(file.subtasks)}`,
    `SUBTASKS_WITH_RULES = ${namesOf(file.subtasks.filter(({ shape }) => shape !== file.whole))}`,
    '',
    '',
    'def read_input(read, subtask):',
    ...indented(file.explaining(() => rowLines(file.whole))),
    '',
    '',
    ...ruleLines(file.whole.layout),
    readFileSync(ownFile('checker/packages/shape/validator/runtime.py'), 'utf8').replaceAll('\r\n', '\n'),
  ].join('\n');
}
