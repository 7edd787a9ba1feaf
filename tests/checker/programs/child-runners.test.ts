import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { DEFAULT_LIMITS } from '../../../checker/packages/separate-files/files-package.js';
import { fileWith, folderWith } from '../../support/files.js';
import { sharedWorkspace } from '../../support/workspace.js';
import { MODERN, sh, twiceWith } from '../packages/icpc/packages.js';

const workspace = sharedWorkspace(2, { sandbox: false });
const { runner } = workspace;
const LIMITS = { ...DEFAULT_LIMITS, timeSeconds: 30 };
const NOTHING = new Uint8Array();
const PATIENT = { timeout: 30_000 };

/** Shell code that tells its process id, and then waits until it is let go. */
function gate() {
  const folder = folderWith();
  const tell = `echo $$ > ${folder}/draft; mv ${folder}/draft ${folder}/pid`;
  return {
    tell,
    code: `${tell}; until [ -e ${folder}/open ]; do sleep 0.02; done`,
    reached: () => vi.waitFor(() => `/proc/${readFileSync(join(folder, 'pid'), 'utf8').trim()}`, PATIENT),
    open: () => writeFileSync(join(folder, 'open'), ''),
  };
}

const script = (body: string) => runner.build({ name: 'mine', path: fileWith('mine', sh(body)) });

test("a child's signal ends its own run, and another child's goes on", async () => {
  const [cancelled, other] = [gate(), gate()];
  const build = await script('eval "$1"; echo done');
  const stopper = new AbortController();
  await using first = runner.child(stopper.signal);
  await using second = runner.child(new AbortController().signal);
  const runs = [first.run(build, LIMITS, NOTHING, [cancelled.code]), second.run(build, LIMITS, NOTHING, [other.code])];
  const processes = await Promise.all([cancelled.reached(), other.reached()]);

  stopper.abort('enough');
  await expect(runs[0]).rejects.toBe('enough');
  expect(processes.map((path) => existsSync(path))).toEqual([false, true]);
  other.open();
  expect(String((await runs[1]!).output)).toBe('done\n');
  await expect(first.run(build, LIMITS, NOTHING)).rejects.toBe('enough');
  expect(String((await runner.run(build, LIMITS, NOTHING)).output)).toBe('done\n');
});

test("a child's signal ends its own build, and its folders go with it", async () => {
  const [cancelled, other] = [gate(), gate()];
  const programWith = (code: string) => ({
    name: 'mine',
    path: folderWith({ build: sh(code), run: sh('echo built') }),
    language: 'scripts',
  });
  const stopper = new AbortController();
  const child = runner.child(stopper.signal);
  const scratch = child.scratchFolder();
  const building = child.build(programWith(cancelled.code));
  const compiler = await cancelled.reached();
  const kept = runner.build(programWith(other.code));

  stopper.abort('enough');
  await expect(building).rejects.toBe('enough');
  await child[Symbol.asyncDispose]();
  expect([compiler, scratch].filter((path) => existsSync(path))).toEqual([]);
  other.open();
  expect(String((await runner.run(await kept, LIMITS, NOTHING)).output)).toBe('built\n');
});

test('a cancelled child does not wait for its turn behind the others', async () => {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  const busy = runner.schedule.map([1, 2], () => held);
  const stopper = new AbortController();
  await using child = runner.child(stopper.signal);
  const task = vi.fn();
  const queued = child.schedule(task);

  stopper.abort('enough');
  await expect(queued).rejects.toBe('enough');
  release();
  await busy;
  await runner.schedule(() => undefined);
  expect(task).not.toHaveBeenCalled();
});

test("a cancelled dialogue leaves no interactor waiting in the package's runner", async () => {
  const [solution, interactor] = [gate(), gate()];
  const files = {
    'problem.yaml': `${MODERN}type: interactive`,
    'output_validator/run': sh(`${interactor.tell}; read move; exit 43`),
  };
  const { protocol } = await workspace.problem(twiceWith(files), { timeLimit: 30 });
  const stopper = new AbortController();
  await using child = runner.child(stopper.signal);
  const talking = protocol.run(child, await script(solution.code), { input: NOTHING, answer: NOTHING }, LIMITS);
  const processes = await Promise.all([solution.reached(), interactor.reached()]);

  stopper.abort('enough');
  await expect(talking).rejects.toBe('enough');
  await vi.waitFor(() => expect(processes.filter((path) => existsSync(path))).toEqual([]), PATIENT);
});

test('a child with one job leaves the other core to the rest', async () => {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await using child = runner.child(new AbortController().signal, { jobs: 1 });
  const task = vi.fn(() => held);
  const busy = child.schedule.map([1, 2], task);
  await vi.waitFor(() => expect(task).toHaveBeenCalled());

  expect(await runner.schedule(() => task.mock.calls.length)).toBe(1);
  release();
  await busy;
  expect(task).toHaveBeenCalledTimes(2);
});
