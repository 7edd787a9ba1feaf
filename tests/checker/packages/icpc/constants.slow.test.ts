import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Workspace } from '../../../../scripts/workspace/workspace.js';
import { grundyJson } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { judgeFiles, judgeOwn, MODERN, sh, TWICE, twiceWith } from './packages.js';

const workspace = sharedWorkspace();
const CONSTANTS = `${MODERN}constants:\n  two: { value: 2, word: twö }\n  most: 4\n`;
const TIMES = sh('read n; echo $(({{two}} * n))');
const NUMBER_READ = 'require("fs").readFileSync(0, "utf8")';

test('submissions get the constants in every file that they reach', async () => {
  const results = await judgeFiles(workspace, {
    ...TWICE,
    'problem.yaml': CONSTANTS,
    'submissions/accepted/script.sh': TIMES,
    'submissions/accepted/factor.h': '#define FACTOR {{two.value}}\n',
    'submissions/accepted/header.c':
      '#include <stdio.h>\n#include "factor.h"\nint main() { int n[1][1] = {{0}}; scanf("%d", *n); printf("%d", FACTOR * **n); }',
    'submissions/accepted/folder/main.js': `console.log(require("./factor.js") * ${NUMBER_READ});`,
    'submissions/accepted/folder/factor.js': 'module.exports = {{two}};',
    'submissions/accepted/imports.js': `console.log(require("./folder/factor.js") * ${NUMBER_READ});`,
  });
  expect(Object.values(results).map(({ verdict }) => verdict)).toEqual(Array(5).fill('AC'));
});

test('validators and test_group.yaml get them, test data does not, and a message names the path in the package', async () => {
  const problem = await workspace.problem(
    twiceWith({
      'problem.yaml': CONSTANTS,
      'data/secret/test_group.yaml': 'input_validator_args: [{{most}}]',
      'data/secret/4.ans': '{{most}}\n',
      'output_validator/run': sh(
        'read got; [ "$got" = "$(cat "$2")" ] && exit 42; echo "{{two.word}} {{three}} $(cat "$2")" >&2; exit 43',
      ),
    }),
    { timeLimit: 5 },
  );
  expect(await problem.inputs.validate(Buffer.from('5\n'))).toMatchObject({
    fault: { reason: expect.stringContaining('input_validators/range refuses it: 5 is too large') },
  });
  expect((await judgeOwn(workspace, problem))['accepted/good']!.message).toBe('twö {{three}} {{most}}');
});

test("a user's solution gets them only in include/, unless it is a submission of the package", async () => {
  const place = twiceWith({
    'problem.yaml': CONSTANTS,
    'include/javascript/factor.js': 'module.exports = {{two}};',
    'submissions/accepted/times.sh': TIMES,
  });
  const mine = folderWith({
    'times.sh': TIMES,
    'uses.js': `console.log("{{two}}".length === 7 && require("./factor.js") * ${NUMBER_READ});`,
  });
  const solutions = [join(mine, 'uses.js'), join(mine, 'times.sh'), join(place, 'submissions/accepted/times.sh')];
  const { results } = await grundyJson(['judge', place, ...solutions, '--time-limit', '5']);
  expect(results).toMatchObject([{ verdict: 'AC' }, { verdict: 'RE' }, { verdict: 'AC' }]);
});

test('another value gives another fingerprint, and another build', async () => {
  const place = twiceWith({ 'problem.yaml': CONSTANTS, 'submissions/accepted/good.sh': TIMES });
  const opened = async () => {
    const { results } = await grundyJson(['judge', place, '--time-limit', '5']);
    await using own = new Workspace(new AbortController().signal, 1, true);
    return { verdict: results[0].verdict, fingerprint: await (await own.presented(place)).fingerprint() };
  };
  const before = await opened();
  writeFileSync(join(place, 'problem.yaml'), CONSTANTS.replace('value: 2', 'value: 3'));
  const after = await opened();
  expect([before.verdict, after.verdict]).toEqual(['AC', 'WA']);
  expect(after.fingerprint).not.toBe(before.fingerprint);
});
