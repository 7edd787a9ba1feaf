/** Run-time checks of the types of a game's three parts. */
import type { Generators } from '../../generators/generators.js';
import type { Words } from '../../problem/problem.js';
import {
  fields,
  flag,
  listOf,
  method,
  must,
  oneOf,
  optional,
  recordOf,
  text,
  wholeFrom,
} from '../../problem/demands.js';
import type {
  Board,
  BundledSolution,
  Reference,
  ResultReference,
  ResultSolutions,
  Solutions,
} from '../../problem/game.js';
import { ASKS } from '../../problem/kind.js';
import type { Limit, Measure, Subtask } from '../../problem/limits.js';
import type { CaseFormat, MoveFormat, Problem, Sample } from '../../problem/problem.js';
import type { Rules } from '../../problem/rules.js';

const fileName = must(
  'made of letters, digits, - and _ (it becomes part of a file name)',
  (value) => typeof value === 'string' && /^[a-z0-9][\w-]*$/i.test(value),
);
const phrase = must(
  'one or more words of ASCII characters, with single spaces between them',
  (value) => typeof value === 'string' && /^[!-~]+( [!-~]+)*$/.test(value),
);
const positive = must('a number above 0', (value) => Number.isFinite(value) && (value as number) > 0);
const points = must('a number from 0 up', (value) => Number.isFinite(value) && (value as number) >= 0);
const amount = must('a whole number or a bigint', (value) => typeof value === 'bigint' || Number.isInteger(value));
const expectation = recordOf(
  listOf(oneOf('AC', 'WA', 'PE', 'TLE', 'MLE', 'OLE', 'RE', 'CE', 'JE'), { mayBeEmpty: false }),
);

const measure = fields<Measure<unknown>>({ label: text, of: method });
const limits = listOf(
  fields<Limit<unknown>>({ measure, per: oneOf('case', 'file'), min: optional(amount), max: amount }),
);

const condition = optional(fields<Subtask<unknown>['condition'] & object>({ text, holds: method }));

export const PROBLEM_FIELDS = fields<Problem<unknown, unknown>>({
  id: fileName,
  title: text,
  rules: fields<Rules<unknown, unknown>>({
    moves: method,
    whyIllegal: method,
    play: method,
    key: method,
    isOver: optional(method),
    finalOutcome: optional(method),
    canRepeat: optional(flag),
    isTie: optional(method),
    gain: optional(method),
    parts: optional(method),
  }),
  caseFormat: fields<CaseFormat<unknown>>({
    noun: text,
    read: method,
    write: method,
    shrink: method,
    show: optional(method),
    draw: optional(method),
  }),
  moveFormat: fields<MoveFormat<unknown, unknown>>({
    read: method,
    write: method,
    name: optional(method),
    inWords: optional(method),
    ending: optional(text),
  }),
  legend: optional(text),
  asks: oneOf(...ASKS),
  words: optional(fields<Words>({ win: phrase, loss: phrase, draw: optional(phrase) })),
  hasCaseCount: optional(flag),
  starts: optional(method),
  judgeStarts: optional(method),
  size: measure,
  subtasks: listOf(fields<Subtask<unknown>>({ name: fileName, points, maxCases: wholeFrom(1), limits, condition }), {
    mayBeEmpty: false,
  }),
  symbols: optional(recordOf(text)),
  standardSubtask: optional(text),
  solveLimits: optional(limits),
  timeLimitSeconds: positive,
  memoryLimitMiB: positive,
  samples: listOf(fields<Sample>({ input: text, note: text })),
});

const PROGRAM_FIELDS = {
  searches: fields<Solutions<unknown, unknown>['searches']>({ backtracking: expectation, memo: expectation }),
  bundled: listOf(
    fields<BundledSolution>({
      name: fileName,
      summary: text,
      file: text,
      kind: oneOf('solver', 'program'),
      role: oneOf('reference', 'correct', 'search', 'wrong'),
      expected: expectation,
    }),
  ),
};

export const RESULT_SOLUTIONS_FIELDS = fields<ResultSolutions<unknown>>({
  reference: optional(
    fields<ResultReference<unknown>>({
      solve: optional(method),
      reason: optional(method),
      working: optional(method),
      prepare: optional(method),
    }),
  ),
  ...PROGRAM_FIELDS,
});

export const SOLUTIONS_FIELDS = fields<Solutions<unknown, unknown>>({
  reference: fields<Reference<unknown, unknown>>({
    solve: method,
    outcome: optional(method),
    reason: method,
    working: optional(method),
    stall: optional(method),
    prepare: optional(method),
  }),
  ...PROGRAM_FIELDS,
  board: optional(
    fields<Board<unknown, unknown>>({
      starts: listOf(text, { mayBeEmpty: false }),
      spansCells: flag,
      rows: method,
      move: method,
      runs: method,
    }),
  ),
});

export const GENERATORS_FIELDS = fields<Generators<unknown>>({
  minSize: wholeFrom(0),
  families(value, path) {
    recordOf(method)(value, path);
    for (const name of Object.keys(value as object)) fileName(name, `a name in ${path}`);
  },
  hard: fields<Generators<unknown>['hard']>({ family: text, maxSize: wholeFrom(1) }),
  edgeCases: method,
  enumerate: method,
  enumerationScope: optional(text),
});
