import type { Test } from '../package.js';
import type { Insight, Survey } from './insight.js';
import type { Audited } from './subject.js';

/** Surveys each test once, for all the checks that ask. */
export class Surveys {
  private readonly done = new Map<Test, Promise<Survey>>();

  constructor(
    private readonly runner: Audited['runner'],
    readonly insight: Insight,
  ) {}

  of(tests: readonly Test[]): Promise<Survey[]> {
    return this.runner.schedule.map(tests, (test) => {
      this.runner.onProgress({ activity: `Surveying ${test.name}` });
      if (!this.done.has(test)) this.done.set(test, this.insight.survey(test.load()));
      return this.done.get(test)!;
    });
  }
}
