import type { Measures, Survey, Test } from '../package.js';
import type { Audited } from './subject.js';

/** Surveys each test once, for all the checks that ask. */
export class Surveys {
  private readonly done = new Map<Test, Promise<Survey>>();

  constructor(
    private readonly runner: Audited['runner'],
    readonly measures: Measures,
  ) {}

  of(tests: readonly Test[]): Promise<Survey[]> {
    return this.runner.schedule.map(tests, (test) => {
      this.runner.onProgress({ activity: `Surveying ${test.name}` });
      if (!this.done.has(test)) this.done.set(test, this.measures.survey(test.load()));
      return this.done.get(test)!;
    });
  }
}
