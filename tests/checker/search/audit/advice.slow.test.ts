import { expect, test } from 'vitest';
import { audit, type AuditOptions } from '../../../../checker/search/audit/audit.js';
import { folderWith } from '../../../support/files.js';
import { testWith } from '../../../support/programs.js';
import { sharedWorkspace } from '../../../support/workspace.js';
import { doubling, MODERN, sh, SPIN, twiceWith, type Files } from '../../packages/icpc/packages.js';

const workspace = sharedWorkspace();

async function audited(place: string, options: Partial<AuditOptions> = {}, timeLimit = 2) {
  const problem = await workspace.problem(place, { timeLimit });
  const { limits } = problem.manifest;
  const { findings } = await audit(workspace.runner, problem, { limits, mutants: 0, seconds: 0, ...options });
  return (kind: string) => findings.filter((one) => one.kind === kind);
}

/** The problem: is the number even? */
function parity(numbers: Record<string, number>, more: Files = {}) {
  const tests = Object.entries(numbers).flatMap(([name, n]) => [
    [`data/${name}.in`, `${n}\n`],
    [`data/${name}.ans`, n % 2 ? 'no\n' : 'yes\n'],
  ]);
  return folderWith({
    'problem.yaml': MODERN,
    'submissions/accepted/a.sh': sh('read n; [ $((n % 2)) = 0 ] && echo yes || echo no'),
    ...Object.fromEntries(tests),
    ...more,
  });
}

test('secret tests with one answer are an error, if a sample has the other', async () => {
  const of = await audited(parity({ 'sample/1': 2, 'secret/1': 1, 'secret/3': 3 }));
  expect(of('unbalanced')).toMatchObject([
    { severity: 'error', message: expect.stringContaining('Every secret test has the answer "no", though sample/1') },
  ]);
});

test('a subtask with one answer is a warning, and one with both is not named', async () => {
  const groups = {
    'problem.yaml': `${MODERN}type: scoring\n`,
    'data/secret/odd/test_group.yaml': 'max_score: 30',
    'data/secret/all/test_group.yaml': 'max_score: 70',
  };
  const numbers = { 'sample/1': 1, 'secret/odd/1': 1, 'secret/odd/3': 3, 'secret/all/4': 4, 'secret/all/5': 5 };
  expect((await audited(parity(numbers, groups)))('unbalanced')).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('Every test of odd has the answer "no".') },
  ]);
});

test('a wrong solution that never ends is not met with a time limit', async () => {
  const of = await audited(twiceWith({ 'submissions/wrong_answer/spin.sh': doubling(`3) ${SPIN};;`) }), {}, 0.3);
  expect(of('unexpected-verdict')[0]!.message).toMatch(/gets TLE .* Make it faster, or mark it as too slow\.\n/);
});

testWith('python3')('a wrong solution that ends a little late gets a limit under which it ends', async () => {
  const late = 'import time\nn = int(input())\nwhile n == 3 and time.process_time() < 0.62: pass\nprint(0)\n';
  const of = await audited(twiceWith({ 'submissions/wrong_answer/late.py': late }), {}, 0.6);
  expect(Number(/Suggested time limit: ([\d.]+) s/.exec(of('unexpected-verdict')[0]!.message)![1])).toBeGreaterThan(
    1.2,
  );
});

test('files with one fault are one finding, which lists them all', async () => {
  const files = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`${n}.in`, `${n}\r\n`]));
  const folder = folderWith({ ...files, 'notes.md': '' });
  const place = twiceWith({ 'input_validators/range/run': sh('grep -qx "[0-9]" && exit 42; echo bad >&2; exit 43') });
  const of = await audited(place, { folder });
  expect(of('invalid-input')).toMatchObject([{ message: expect.stringContaining('and 2 more'), tests: { length: 5 } }]);
  expect(of('remark')).toMatchObject([{ severity: 'note', message: expect.stringContaining('notes.md') }]);
});

test("a remark on the package is not called a check that wasn't made", async () => {
  const of = await audited(twiceWith({ 'submissions/stray.sh': doubling() }));
  expect(of('remark')).toMatchObject([{ message: expect.stringContaining('stray.sh is not judged') }]);
  expect(JSON.stringify(of('not-checked'))).not.toContain('stray.sh');
});
