/** Each test points a helper at files that the test itself has set up. */
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, vi } from 'vitest';
import { MOVABLE_MARK } from '../../../../checker/programs/languages/scripted.js';
import { Helper } from '../../../../checker/judging/judge/helper.js';
import { grundy, grundyJson } from '../../../support/cli.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';

const { runner } = sharedWorkspace(1);
const test = (name: string, body: () => unknown) =>
  testWith(
    'bwrap',
    'gcc',
    'python3',
  )(name, async () => {
    expect(await runner.sandboxStatus()).toEqual({ used: true });
    await body();
  });
const LIMITS = { timeSeconds: 5, memoryMiB: 256, outputMiB: 64 };
const NOTHING = new Uint8Array();
const ANY_COMMAND = '#!/bin/sh\neval "$1"; true';
const PACKAGE = {
  'problem.yaml': 'problem_format_version: 2025-09\nname: Echo\nlimits: {time_limit: 2}\n',
  'data/secret/1.in': '1\n',
  'data/secret/1.ans': '1\n',
  'mine.py': 'print(input())',
};

afterEach(() => void vi.unstubAllEnvs());

const helperAt = (path: string, language?: string) =>
  Helper.build(runner, 'helper', { name: 'it', path, language }, LIMITS);
const printed = async (helper: Helper, args: string[] = [], shared?: string[]) =>
  String((await helper.run(NOTHING, args, undefined, shared)).output);

test("a package's validators and build scripts write outside it only with --no-sandbox", async () => {
  const outside = folderWith();
  const cwd = folderWith({
    ...PACKAGE,
    'input_validators/check.py': `import os\nos.system("touch ${outside}/input")\nraise SystemExit(42)`,
    'output_validator/build': `#!/bin/sh\ntouch ${outside}/build; chmod +x run`,
    'output_validator/run': `#!/bin/sh\ntouch ${outside}/output; cat > seen && cmp seen "$2" && exit 42`,
  });
  const judged = await grundy(['judge', '.', 'mine.py'], { cwd });
  expect(judged).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^Sandbox: bubblewrap\n/) });
  expect(await grundyJson(['validate', '.'], { cwd })).toMatchObject({ exitCode: 0, sandbox: { used: true } });
  expect(readdirSync(outside)).toEqual([]);
  expect((await grundy(['validate', '.', '--no-sandbox'], { cwd })).stderr).toContain('Sandbox: none');
  await grundy(['judge', '.', 'mine.py', '--no-sandbox'], { cwd });
  expect(readdirSync(outside)).toEqual(['build', 'input', 'output']);
});

test('a generator, a reference and a checker read their own folder, and change nothing', async () => {
  const [cwd, secret] = [folderWith({ 'word.txt': 'hello\n', 'mine.py': 'print("bye")' }), fileWith('secret', '')];
  const body = `import os, sys\nos.system("touch ${cwd}/made")\nassert not os.path.exists("${secret}")\nprint(open("${cwd}/word.txt").read())`;
  const roles = ['generator', 'reference', 'checker'];
  const compares = '\nif len(sys.argv) > 3: sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())';
  for (const role of roles) writeFileSync(join(cwd, `${role}.py`), body + compares, { mode: 0o600 });
  const flags = roles.flatMap((role) => [`--${role}`, `${role}.py`]);
  const { exitCode, stdout } = await grundy(['stress', 'mine.py', ...flags, '--jobs', '1'], { cwd });
  expect({ exitCode, stdout }).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/WA[^]*hello/) });
  expect(existsSync(join(cwd, 'made'))).toBe(false);
});

test('a solution with the same source as a helper sees none of its files', async () => {
  const folder = folderWith({ any: ANY_COMMAND, answers: 'secret' });
  const [path, look] = [join(folder, 'any'), [`cat ${folder}/answers; ls /run`]];
  expect(await printed(await helperAt(path), look, [runner.scratchFolder()])).toBe('secretfiles\n');
  expect(await printed(await helperAt(path), look)).toBe('secret');
  expect(String((await runner.run(await runner.build({ name: 'it', path }), LIMITS, NOTHING, look)).output)).toBe('');
});

test('only plain files come back from a shared folder, and the next run sees none of them', async () => {
  const helper = await helperAt(fileWith('any', ANY_COMMAND));
  const [secret, first, second] = [fileWith('secret', ''), runner.scratchFolder(), runner.scratchFolder()];
  writeFileSync(join(first, 'given'), 'a', { mode: 0o600 });
  const litter = `cd $2; echo b >> given; ln -s ${secret} link; mkfifo pipe; mkdir -m 0 shut; touch ../beside`;
  await printed(helper, [litter, first], [first]);
  expect(readdirSync(first, { recursive: true }).sort()).toEqual(['given', 'shut']);
  expect(readFileSync(join(first, 'given'), 'utf8')).toBe('ab\n');
  const swap = `find $2/.. -type f; rmdir $2; ln -s ${join(secret, '..')} $2`;
  expect(await printed(helper, [swap, second], [second])).toBe('');
  expect(readdirSync(second)).toEqual([]);
});

test("the cache does not write through a build script's link", async () => {
  const mine = fileWith('mine', 'kept');
  const build = `#!/bin/sh\n${MOVABLE_MARK}\nln -s ${mine} .seal`;
  await helperAt(folderWith({ build, run: '#!/bin/sh' }), 'scripts');
  expect(readFileSync(mine, 'utf8')).toBe('kept');
});

test("a helper's scripts find the programs on the user's PATH", async () => {
  const bin = join(folderWith({ 'bin/greet': '#!/bin/sh\necho hello' }), 'bin');
  for (const path of [bin, join(bin, 'greet')]) chmodSync(path, 0o755);
  vi.stubEnv('PATH', `${bin}:${process.env.PATH}`);
  const scripts = folderWith({ build: '#!/bin/sh\ngreet > said', run: '#!/bin/sh\ncat said; greet' });
  expect(await printed(await helperAt(scripts, 'scripts'))).toBe('hello\nhello\n');
});

test('a helper has more room for files than a solution', async () => {
  const helper = await helperAt(fileWith('any', ANY_COMMAND));
  expect(await printed(helper, ['for name in a b; do head -c 40M /dev/zero > $name; done; cat a b | wc -c'])).toBe(
    `${80 << 20}\n`,
  );
});

test('the validation limits hold for an output validator, and not for an input validator', async () => {
  const greedy = 'kept = b"x" * (100 << 20)\nprint("x" * (2 << 20))\nraise SystemExit(42)';
  const cwd = folderWith({
    ...PACKAGE,
    'problem.yaml': PACKAGE['problem.yaml'].replace('}', ', validation_memory: 50, validation_output: 1}'),
    'input_validators/check.py': greedy,
    'output_validator/check.py': greedy,
  });
  expect(await grundy(['validate', '.'], { cwd })).toMatchObject({ exitCode: 0 });
  expect((await grundy(['judge', '.', 'mine.py'], { cwd })).stdout).toMatch(/JE[^]*output_validator.* 50 MiB/);
});

test('the rules for explore write outside only with --no-sandbox', async () => {
  const made = join(folderWith(), 'made');
  const rules = `import { writeFileSync } from 'node:fs';
    try { writeFileSync('${made}', ''); } catch { console.log('refused'); }
    export function* moves(n) { if (n > 0) yield n - 1; }`;
  const command = ['explore', fileWith('rules.js', rules), '--up-to', '20'];
  const confined = { exitCode: 0, sandbox: { used: true }, stderr: expect.stringContaining('printed:\nrefused') };
  expect(await grundyJson(command)).toMatchObject(confined);
  expect(existsSync(made)).toBe(false);
  await grundy([...command, '--no-sandbox']);
  expect(existsSync(made)).toBe(true);
});

test("the report names a setter's game as not confined", async () => {
  const cwd = folderWith({ 'mine.py': 'print(0)' });
  await grundy(['new', 'walk'], { cwd });
  const { sandbox } = await grundyJson(['judge', 'walk', 'mine.py', '--jobs', '1'], { cwd });
  expect(sandbox).toEqual({ used: true, notConfined: ['walk'] });
});
