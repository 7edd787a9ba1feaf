import type { Measures, Survey, Test } from '../package.js';
import type { Audited } from './subject.js';

/** Surveys each test once, for all the checks that ask. */
export class Surveys {
  private readonly done = new Map<Measures, Map<Test, Promise<Survey>>>();

  constructor(private readonly runner: Audited['runner']) {}

  of(tests: readonly Test[], measures: Measures): Promise<Survey[]> {
    const done = this.done.get(measures) ?? new Map<Test, Promise<Survey>>();
    this.done.set(measures, done);
    return this.runner.schedule.map(tests, (test) => {
      this.runner.onProgress({ activity: `Surveying ${test.name}` });
      if (!done.has(test)) done.set(test, measures.survey(test.load()));
      return done.get(test)!;
    });
  }
}
