import { digest } from '../../common/cache.js';
import type { Test, TestData, TestInput } from '../../judging/package.js';
import type { Audited } from './audited.js';

/** The tests that `--fix` adds: valid, within the audited subtasks, and different from the existing tests. */
export class Additions {
  readonly tests: Test[] = [];
  private readonly inputs: Set<string>;

  constructor(private readonly original: Audited) {
    this.inputs = new Set(original.tests.map((test) => this.keyOf(test.subtask, test.load())));
  }

  /** A package's subtasks are judged apart, so each may need the same input. */
  private keyOf(subtask: string, { input }: TestData): string {
    return digest([this.original.isOwnData ? subtask : '', input]);
  }

  /** The package with the added tests, as the next audit will see it. */
  get audited(): Audited {
    return { ...this.original, tests: [...this.original.tests, ...this.tests] };
  }

  /** A package's own test goes into the `wanted` subtask. In a folder, a test belongs to the first subtask that it fits. */
  async add(wanted: string, purpose: string, given: TestInput): Promise<boolean> {
    const { problem, subtasks, isOwnData } = this.original;
    const data = { ...given, answer: given.answer ?? (await problem.model.answer(given.input)).answer };
    const validation = await problem.inputs.validate(data.input);
    const fitting = validation.kind === 'valid' ? validation.subtasks : [];
    const subtask = fitting.find((name) => !isOwnData || name === wanted) ?? '';
    const key = this.keyOf(subtask, data);
    if (this.inputs.has(key) || !subtasks.includes(subtask)) return false;
    this.inputs.add(key);
    const stem = `audit-${subtask}-${purpose}`
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/-$/, '');
    let name = stem;
    for (let copy = 2; this.tests.some((test) => test.name === name); copy++) name = `${stem}-${copy}`;
    this.tests.push({ name, subtask, load: () => data });
    return true;
  }

  /**
   * Makes sure that `serves` holds for some added test within the subtask. To add few tests, it first tries those already added.
   * Then it adds `inHand`, or else one of the package's own tests.
   */
  async cover(
    subtask: string,
    purpose: string,
    serves: (data: TestData) => Promise<boolean>,
    inHand?: TestInput,
  ): Promise<boolean> {
    const { problem, subtasks, isOwnData } = this.original;
    const within = isOwnData ? [subtask] : subtasks.slice(0, subtasks.indexOf(subtask) + 1).reverse();
    for (const test of this.tests) if (within.includes(test.subtask) && (await serves(test.load()))) return true;
    if (inHand) return this.add(subtask, purpose, inHand);
    for (const name of isOwnData ? [] : within) {
      for (const test of await problem.tests.list([name])) {
        const data = test.load();
        if ((await serves(data)) && (await this.add(subtask, purpose, data))) return true;
      }
    }
    return false;
  }
}
