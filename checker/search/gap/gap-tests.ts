import { OnceEach } from '../../common/once-each.js';
import type { Model, Scale, TestInput } from '../../judging/package.js';
import { Refusal } from '../../common/refusal.js';

/** The inputs of each size, made and answered once for all solutions. The model may fail at a smaller size than they do. */
export class GapTests {
  /** The smallest size at which the model failed. It is not asked about larger ones. */
  unanswered: { readonly size: number; readonly reason: string } | undefined;
  private readonly hardBySize = new OnceEach<number, TestInput>();
  private readonly mixedBySize = new OnceEach<number, TestInput[]>();

  constructor(
    private readonly scale: Scale,
    private readonly model: Model,
  ) {}

  hard(size: number): Promise<TestInput> {
    return this.hardBySize.get(size, async () => this.answered(await this.scale.draw(size), size));
  }

  /** Mixed cases only check answers and are not timed, so those without an answer are left out. */
  mixed(size: number): Promise<TestInput[]> {
    return this.mixedBySize.get(size, () => this.makeMixed(size));
  }

  private isBeyondModel(size: number): boolean {
    return size >= (this.unanswered?.size ?? Infinity);
  }

  private async makeMixed(size: number): Promise<TestInput[]> {
    const tests: TestInput[] = [];
    for (const data of this.isBeyondModel(size) ? [] : await this.scale.mixed(size))
      tests.push(await this.answered(data, size));
    return tests.filter(({ answer }) => answer);
  }

  private async answered(data: TestInput, size: number): Promise<TestInput> {
    const { model } = this;
    if (data.answer || this.isBeyondModel(size)) return data;
    const run = await (model.run?.(data.input, Infinity) ?? model.answer(data.input));
    if ('answer' in run) return { ...data, answer: run.answer };
    if (run.verdict === 'JE') throw new Refusal(run.message);
    if (!this.isBeyondModel(size)) this.unanswered = { size, reason: run.message };
    return data;
  }
}
