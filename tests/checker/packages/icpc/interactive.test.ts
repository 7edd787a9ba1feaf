/** Validators that are slow, close their output, or are flooded. */
import { expect, test } from 'vitest';
import { HAS_LINUX } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { judgeFiles, MODERN, sh, testsOf } from './packages.js';

const workspace = sharedWorkspace();

async function talk(validator: string, solution: string, limits = '') {
  const files = {
    'problem.yaml': `${MODERN}type: interactive\n${limits}`,
    ...testsOf({ 'secret/2': 2 }),
    'output_validator/run': sh(validator),
    'submissions/accepted/mine.sh': sh(solution),
  };
  return (await judgeFiles(workspace, files, 0.2))['accepted/mine']!;
}

/** Only Linux tells a sleep from a wait for input. Elsewhere a slow validator must really compute. */
const THINK = HAS_LINUX ? 'sleep 2' : 'timeout 2 sh -c "while :; do :; done"';

test.concurrent.each([
  ['a validator that thinks for longer than the guard', `read move; ${THINK}; echo ok; exit 42`, 'echo 4; read ok'],
  ['a validator that is slow to start', `${THINK}; echo 2; read move; exit 42`, 'read n; echo 4'],
  ['a validator that closes its output', 'echo 2; exec >&-; read move; exit 42', 'cat > /dev/null; echo 4'],
  ['a solution that closes its output', 'cat > /dev/null; echo ok; exit 42', 'echo 4; exec >&-; read ok'],
  ['a long answer to a slow reader', `${THINK}; [ $(wc -c) = 3000000 ] && exit 42`, 'head -c 3000000 /dev/zero'],
  ['a long question', 'head -c 3000000 /dev/zero; exec >&-; read n; [ $n = 3000000 ] && exit 42', 'wc -c'],
])('%s is no fault', async (_, validator, solution) => {
  expect(await talk(validator, solution)).toMatchObject({ verdict: 'AC' });
});

test.concurrent('a solution that asks for ever without reading is TLE, however slow the validator', async () => {
  expect(await talk('while read query; do echo no; sleep 0.01; done', 'exec yes ?')).toMatchObject({
    verdict: 'TLE',
    message: expect.stringContaining('without reading the replies'),
  });
});

test.concurrent('a validator that never answers is JE', async () => {
  const result = await talk('sleep 60', 'read n', 'limits: { validation_time: 0.2 }');
  expect(result).toMatchObject({ verdict: 'JE', message: expect.stringContaining('validator') });
});
