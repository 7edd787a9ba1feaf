import { OnceEach } from '../../common/once-each.js';
import type { Answers } from '../../judging/judge/answers.js';
import type { Scale, TestInput } from '../../judging/package.js';

/** The inputs of each size, made and answered once for all solutions. The model may fail at a smaller size than they do. */
export class GapTests {
  /** The smallest size at which the model failed. It is not asked about larger ones. */
  unanswered: { readonly size: number; readonly reason: string } | undefined;
  private readonly hardBySize = new OnceEach<number, TestInput>();
  private readonly mixedBySize = new OnceEach<number, TestInput[]>();

  constructor(
    readonly scale: Scale,
    private readonly answers: Answers,
  ) {}

  hard(size: number): Promise<TestInput> {
    return this.hardBySize.get(size, async () => this.answered(await this.scale.draw(size), size));
  }

  /** Mixed cases only check answers and are not timed, so those without an answer are left out. */
  mixed(size: number): Promise<TestInput[]> {
    return this.mixedBySize.get(size, async () => {
      const tests: TestInput[] = [];
      for (const data of this.isBeyondModel(size) ? [] : await this.scale.mixed(size))
        tests.push(await this.answered(data, size));
      return tests.filter(({ answer }) => answer);
    });
  }

  private isBeyondModel(size: number): boolean {
    return size >= (this.unanswered?.size ?? Infinity);
  }

  private async answered(data: TestInput, size: number): Promise<TestInput> {
    if (data.answer || this.isBeyondModel(size)) return data;
    const run = await this.answers.ask(data.input, Infinity);
    if ('answer' in run) return { ...data, answer: run.answer };
    if (!this.isBeyondModel(size)) this.unanswered = { size, reason: run.message };
    return data;
  }
}
