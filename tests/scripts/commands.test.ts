import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listFiles } from '../../checker/common/files.js';
import { grundy, grundyJson } from '../support/cli.js';
import { fileWith, folderWith } from '../support/files.js';

test('list names the problems', async () => {
  expect((await grundyJson(['list'])).problems).toContainEqual(expect.objectContaining({ id: 'treblecross' }));
  expect((await grundy(['list'])).stdout).toMatch(
    /^Contest problems[^]*\ntreblecross[^]*\nResearch puzzles[^]*\ncircular-nim /,
  );
});

test("show gives the validator's limits and the reference's answers, or the editorial", async () => {
  expect((await grundy(['show', 'treblecross'])).stdout).toMatch(
    /Cells +\| 3 ≤ n ≤ 10 +\| 3 ≤ n ≤ 200[^]*WINNING\n3\nLOSING\n\nWINNING\n3 6 9\nWINNING\n4 5 6/,
  );
  expect((await grundy(['show', 'treblecross', '--editorial'])).stdout).toContain('G(k) = mex { G(i - 3) ⊕');
});

test('solve prints the contest output, or the working too', async () => {
  const input = '2\r\n.......\r\n......\r\n';
  for (const method of ['reference', 'backtracking']) {
    expect((await grundy(['solve', 'treblecross', '-', '--with', method], { input })).stdout).toBe(
      'WINNING\n4\nLOSING\n\n',
    );
  }
  const { stdout } = await grundy(['solve', 'treblecross', fileWith('a.in', input), '--explain']);
  expect(stdout).toContain('Cell 4 wins: it leaves runs 1 and 1, values 1 ^ 1 = 0');
});

test('solve goes beyond the subtasks, up to its stated limit', async () => {
  const solve = (cells: number) => grundy(['solve', 'treblecross'], { input: `1\n${'.'.repeat(cells)}\n` });
  expect((await solve(25_000)).stdout).toMatch(/^WINNING\n\d/);
  expect(await solve(200_001)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('at most 200,000') });
});

test('a 10 GB file and an endless input are refused at the size limit', async () => {
  const huge = fileWith('huge.in', '');
  truncateSync(huge, 10 * 2 ** 30);
  const refusal = { exitCode: 2, stderr: expect.stringContaining('larger than the limit of 16 MiB') };
  expect(await grundy(['validate', 'treblecross', huge])).toMatchObject(refusal);
  expect(await grundy(['solve', 'treblecross', '/dev/zero'])).toMatchObject(refusal);
  expect(await grundy(['solve', 'treblecross'], { stdin: { file: '/dev/zero' } })).toMatchObject(refusal);
});

test("generate writes valid tests, and leaves the user's changes alone", async () => {
  const out = folderWith();
  const generate = () => grundy(['generate', 'treblecross', '--out', out, '--subtask', 'uva']);
  await generate();
  const { files, exitCode } = await grundyJson(['validate', 'treblecross', out]);
  expect({ exitCode, count: 2 * files.length }).toEqual({ exitCode: 0, count: listFiles(out).length });

  writeFileSync(files[0].path, 'mine');
  expect(await generate()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('--force') });
  expect(readFileSync(files[0].path, 'utf8')).toBe('mine');
});

test('generate prints one input of a family', async () => {
  expect((await grundy(['generate', 'treblecross', '--family', 'lost', '--size', '60'])).stdout).toMatch(
    /^1\n[.X]{60}\n$/,
  );
});

test('validate --fix rewrites an untidy file and leaves an invalid one', async () => {
  const folder = folderWith({ 'a.in': '1\r\n..x\r\n', 'b.in': '1\r\nXXX\r\n' });
  expect((await grundyJson(['validate', 'treblecross', folder])).files[0]).toMatchObject({
    valid: false,
    line: 1,
    column: 2,
  });
  const fixed = await grundyJson(['validate', 'treblecross', folder, '--fix']);
  expect(fixed).toMatchObject({ exitCode: 1, files: [{ valid: true, fixed: true }, { valid: false }] });
  expect(['a.in', 'b.in'].map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
    '1\n..X\n',
    '1\r\nXXX\r\n',
  ]);
});

test('check judges one output, whatever bytes it holds', async () => {
  const check = (output: string | Buffer) =>
    grundyJson(['check', 'treblecross', fileWith('in', '1\n.....\n'), fileWith('out', output)]);
  expect(await check('\uFEFFWINNING\r\n3')).toMatchObject({ verdict: 'AC', exitCode: 0 });
  expect(await check(Buffer.from([0, 0xc3, 0x28]))).toMatchObject({ verdict: 'WA', exitCode: 1 });
});

test('gap finds where each solution stops, and writes a page with its names as text', async () => {
  const wrong = fileWith(
    '<b>mine.js',
    'console.log("WINNING\\n1 2 3 <script>".slice(0, require("fs").readFileSync(0).length > 6 ? 99 : 13))',
  );
  const html = join(folderWith(), 'gap.html');
  const args = ['grundy', 'backtracking', wrong, '--time-limit', '0.4', '--max-size', '100', '--html', html];
  const { results, exitCode } = await grundyJson(['gap', 'treblecross', ...args]);
  expect(results).toMatchObject([
    { largestSize: 100, atLeast: true },
    { largestSize: expect.toSatisfy((size) => size >= 10 && size <= 30), verdict: 'TLE' },
    { largestSize: 0, verdict: 'WA' },
  ]);
  expect(exitCode).toBe(1);
  const page = readFileSync(html, 'utf8');
  expect(page).toMatch(/<svg[^]*at least 100 cells[^]*&lt;b>mine/);
  expect(page).not.toMatch(/<b>|<script|src=|href=/);
});

test("gap --html does not overwrite a file of the user's", async () => {
  expect(await grundy(['gap', 'treblecross', '--html', fileWith('notes.html', 'mine')])).toMatchObject({ exitCode: 2 });
});

test.each([
  [['judge', 'noughts'], 'no problem "noughts"'],
  [['judge', 'treblecross', 'absent.cpp'], 'cannot find absent.cpp'],
  [['judge', 'treblecross', '--subtask', 'huge'], 'tiny, uva, large'],
  [['judge', 'treblecross', '--time-limit', '1,5'], '--time-limit takes a number'],
  [['solve', 'treblecross', 'absent.in'], 'no such file'],
  [[], 'name a command'],
])('grundy %j is refused in one line', async (args, cause) => {
  const { exitCode, stdout, stderr } = await grundy(args);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
  expect(String(stderr).trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});
