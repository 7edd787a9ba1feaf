import { OnceEach } from '../../common/once-each.js';
import type { InputMeasures, InputSurvey, Test } from '../../judging/package.js';
import type { Runner } from '../../programs/runner.js';

/** Surveys each test once, for all the checks that ask. */
export class Surveys {
  private readonly done = new Map<InputMeasures, OnceEach<Test, InputSurvey>>();

  constructor(private readonly runner: Runner) {}

  of(tests: readonly Test[], measures: InputMeasures): Promise<InputSurvey[]> {
    const done = this.done.get(measures) ?? new OnceEach<Test, InputSurvey>();
    this.done.set(measures, done);
    return this.runner.schedule.map(tests, (test) => {
      this.runner.onProgress({ activity: `Surveying ${test.name}` });
      return done.get(test, () => measures.survey(test.load()));
    });
  }
}
