import { expect } from 'vitest';
import { translatedScript } from '../../../../checker/packages/ctd/program.js';
import { Helper, HelperFault } from '../../../../checker/judging/judge/helper.js';
import { Workspace } from '../../../../scripts/workspace/workspace.js';
import { fileWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { MODERN, twiceWith, type Files } from '../icpc/packages.js';

const withPython = testWith('python3');
const workspace = sharedWorkspace();

async function validatorOf(files: Files, place = workspace) {
  const { inputs, manifest } = await place.presented(twiceWith(files));
  expect(manifest.notes?.join() ?? '').not.toContain('is not run');
  return (input: string) => inputs.validate(Buffer.from(input));
}

withPython('a script is run with the constants, however it was saved', async () => {
  const validate = await validatorOf({
    'problem.yaml': `${MODERN}constants: {most: 7}`,
    'input_validators/a.ctd': '\ufeff# größe\r\nINT(1, {{most}})\r\nNEWLINE\r\n',
    'input_validators/b/odd.ctd': Buffer.from('\ufeffINT(1, 9, n) NEWLINE ASSERT(n % 2 == 1)', 'utf16le'),
  });
  expect(await validate('7\n')).toMatchObject({ kind: 'valid' });
  expect(await validate('7\r\n')).toMatchObject({ kind: 'untidy' });
  expect(await validate('6\n')).toMatchObject({ kind: 'invalid' });
  expect(await validate('9\n')).toEqual({
    kind: 'invalid',
    fault: {
      reason:
        'the validator input_validators/a.ctd refuses it: line 1, column 1: expected an integer from 1 to 7, found "9" (script line 2: INT(1, 7))',
    },
  });
});

withPython('a faulty script is the fault of the package, and never of the input', async () => {
  for (const [script, message] of [
    ['INT(1, 9', 'the validator input_validators/a.ctd has a mistake at line 1, column 9'],
    ['INT(1, n)', 'line 1, column 1 of the script: in INT(1, n), n has no value'],
  ]) {
    const validation = (await validatorOf({ 'input_validators/a.ctd': script! }))('5\n');
    await expect(validation).rejects.toThrow(HelperFault);
    await expect(validation).rejects.toThrow(message);
  }
});

withPython('an endless loop and a slow pattern end at the time limit', async () => {
  for (const script of ['WHILE(1 == 1) END', `REGEX("${'a*'.repeat(12)}b")`]) {
    const program = await translatedScript({ name: 'a.ctd', path: fileWith('a.ctd', script) }, new Map());
    const limits = { timeSeconds: 1, memoryMiB: 2048, outputMiB: 8 };
    const validator = await Helper.build(workspace.runner, 'validator', program, limits);
    await expect(validator.run(Buffer.from('a'.repeat(200)))).rejects.toThrow('a.ctd failed (TLE)');
  }
});

withPython('an endless loop ends when the work is cancelled', async () => {
  const controller = new AbortController();
  await using own = new Workspace(controller.signal, 1, true);
  const validate = await validatorOf({ 'input_validators/a.ctd': 'WHILE(MATCH("x")) END INT(1, 9) NEWLINE' }, own);
  expect(await validate('5\n')).toMatchObject({ kind: 'valid' });
  const endless = validate('x');
  setTimeout(() => controller.abort(new Error('cancelled')), 200);
  await expect(endless).rejects.toThrow('cancelled');
});
