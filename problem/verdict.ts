/** `JE` is a fault of the judge or the package, and never counts against a solution. */
export type Verdict = 'AC' | 'WA' | 'PE' | 'TLE' | 'MLE' | 'OLE' | 'RE' | 'CE' | 'JE';

/** The verdicts that a solution is permitted, by the name of the subtask. */
export type Expectation = Readonly<Record<string, readonly Verdict[]>>;
