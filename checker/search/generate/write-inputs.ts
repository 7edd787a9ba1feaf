/** Puts each input into its group, and makes only those that are not there already. */
import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { listInWords } from '../../../problem/text.js';
import { entryName } from '../../packages/description/names.js';
import type { ShapeFile } from '../../packages/shape/shape-file.js';
import { validateByShape } from '../../packages/shape/shaped-inputs.js';
import type { SubtaskGroup } from './groups.js';
import type { Job } from './job.js';
import { hashOf } from './ledger.js';
import type { HeldTest } from './hunt.js';
import { withDistinctNames, type WantedTest } from './wanted-test.js';

interface Made {
  readonly hash: string;
  readonly load: () => Promise<Uint8Array>;
}

const answerOf = (input: string): string => input.replace(/\.in$/, '.ans');

export class InputWriter {
  /** For each group, the earlier ones whose tests are all valid for it too. */
  readonly includes = new Map<SubtaskGroup, SubtaskGroup[]>();
  /** For each group, the paths of its inputs by their hashes. */
  private readonly held: Map<SubtaskGroup, Map<string, string>>;
  private readonly inTheWay: string[] = [];

  constructor(
    private readonly job: Job,
    private readonly groups: readonly SubtaskGroup[],
    private readonly shape?: ShapeFile,
  ) {
    this.held = new Map(groups.map((group) => [group, new Map<string, string>()]));
  }

  /** Each goes to the first group that it fits. */
  async writeAnywhere(tests: readonly WantedTest[]): Promise<void> {
    for (const [index, test] of tests.entries()) {
      const made = await this.make(test, index / tests.length);
      if (!made) continue;
      const subtasks = this.groups.length > 1 ? await this.subtasksOf(made) : [];
      await this.write(this.groups.find(({ subtask }) => subtasks.includes(subtask)) ?? this.groups[0]!, test, made);
    }
  }

  /** `choose` gets the tests of earlier groups that count for this one too. Requires: the earlier groups are complete. */
  async writeGroup(
    group: SubtaskGroup,
    choose: (passedWith: HeldTest[]) => Promise<readonly WantedTest[]>,
  ): Promise<void> {
    const included = [];
    for (const earlier of this.groups.slice(0, this.groups.indexOf(group)))
      if (await this.fitsWhole(earlier, group)) included.push(earlier);
    this.includes.set(group, included);
    const tests = await choose(
      this.passedWith(group)
        .filter((other) => this.groups.indexOf(other) < this.groups.indexOf(group))
        .flatMap((other) =>
          [...this.held.get(other)!.values()].map((path) => ({
            name: posix.basename(path, '.in'),
            subtask: other.subtask,
            load: () => this.job.ledger.read(path),
          })),
        ),
    );
    for (const [index, test] of tests.entries()) {
      const made = await this.make(test, index / tests.length);
      if (made) await this.write(group, test, made);
    }
  }

  /** Gives each group copies of the tests of the groups that it includes, the setter's own among them. Requires: all groups are complete. */
  async copyIncluded(): Promise<void> {
    const { ledger, files } = this.job;
    const inputsOf = (group: SubtaskGroup): string[] => [
      ...this.held.get(group)!.values(),
      ...files.folder.files(`data/${group.path}`).filter((path) => path.endsWith('.in') && ledger.isUsers(path)),
    ];
    for (const [group, included] of this.includes) {
      const present = new Set(inputsOf(group).map((path) => ledger.hashAt(path)));
      const copies = [];
      for (const earlier of included)
        for (const path of inputsOf(earlier)) {
          const made = this.madeAt(path);
          if (present.has(made.hash) || !(await this.subtasksOf(made)).includes(group.subtask)) continue;
          present.add(made.hash);
          const name = `0-subtask${this.groups.indexOf(earlier) + 1}-${entryName(posix.basename(path, '.in'))}`;
          copies.push({ name, made });
        }
      for (const { name, made } of withDistinctNames(copies)) await this.put(`data/${group.path}/${name}.in`, made);
    }
  }

  /** An answer is removed with its input. If the setter owns either file of a test, both stay. */
  removeStale(): void {
    const { ledger, notes, files } = this.job;
    const isAnswer = (path: string): boolean => path.endsWith('.ans');
    for (const path of ledger.unwanted().filter((one) => !isAnswer(one)))
      if (!ledger.isUsers(answerOf(path))) ledger.remove(path);
    for (const path of ledger.unwanted().filter(isAnswer))
      if (!files.folder.has(path.replace(/\.ans$/, '.in'))) ledger.remove(path);
    if (this.inTheWay.length > 0)
      notes.add(
        `These tests were not replaced, because you wrote or changed them: ${listInWords(this.inTheWay, 3)}. Delete a test to have it made again.`,
      );
  }

  private async make(test: WantedTest, share: number): Promise<Made | undefined> {
    const { runner, memo, ledger, faults } = this.job;
    runner.onProgress({ activity: `Making ${test.name}`, share });
    await setImmediate(undefined, { signal: runner.signal });
    const known = memo.get<string | null>(test.key);
    if (known === null) return undefined;
    const path = known && ledger.find(known);
    if (path) return this.madeAt(path, known);
    const faultsBefore = faults.length;
    const input = await test.make();
    // A fault is not remembered, so that the next run reports it again.
    if (faults.length === faultsBefore) memo.set(test.key, input ? hashOf(input) : null);
    return input && { hash: hashOf(input), load: () => Promise.resolve(input) };
  }

  private madeAt(path: string, hash = this.job.ledger.hashAt(path)!): Made {
    return { hash, load: () => Promise.resolve(this.job.ledger.read(path)) };
  }

  private subtasksOf({ hash, load }: Made): Promise<readonly string[]> {
    return this.job.memo.once(['subtasks', this.shape!.text, hash], async () => {
      const validation = validateByShape(this.shape!, await load());
      return validation.kind === 'invalid' ? [] : validation.subtasks;
    });
  }

  private async fitsWhole(earlier: SubtaskGroup, { subtask }: SubtaskGroup): Promise<boolean> {
    if (this.shape!.within(subtask) === this.shape!.whole) return true;
    for (const [hash, path] of this.held.get(earlier)!)
      if (!(await this.subtasksOf(this.madeAt(path, hash))).includes(subtask)) return false;
    return true;
  }

  /** The groups that a solution must pass in order to earn this one's points. */
  private passedWith(group: SubtaskGroup): readonly SubtaskGroup[] {
    const { isScored, isLegacy } = this.job.files.metadata;
    if (!isScored) return this.groups;
    return [group, ...(isLegacy ? [] : (this.includes.get(group) ?? []))];
  }

  private async write(group: SubtaskGroup, { name }: WantedTest, made: Made): Promise<void> {
    if (this.passedWith(group).some((one) => this.held.get(one)!.has(made.hash))) return;
    const input = `data/${group.path}/${name}.in`;
    if (await this.put(input, made)) this.held.get(group)!.set(made.hash, input);
  }

  /** Gives false if a file of the setter's is in the way. */
  private async put(input: string, { hash, load }: Made): Promise<boolean> {
    const { ledger } = this.job;
    const answer = answerOf(input);
    ledger.keep(input);
    // Where case does not matter, an old twin is this very file, so it cannot be left for `removeStale`.
    const twins = ledger.twinsOf(input).filter((twin) => !ledger.isUsers(answerOf(twin)));
    const early = twins.length > 0 ? await load() : undefined;
    for (const path of twins.flatMap((twin) => [answerOf(twin), twin])) ledger.remove(path);
    if (ledger.hashAt(input) !== hash) {
      if (ledger.isUsers(input) || ledger.isUsers(answer)) {
        this.inTheWay.push(input);
        return false;
      }
      const content = early ?? (await load());
      // Remove the old answer first, so that an interrupted run cannot leave it beside the new input.
      ledger.remove(answer);
      ledger.put(input, content);
    }
    return true;
  }
}
