/** A game's jobs as the main thread sees them. */
import type { Jobs } from '../jobs/jobs.js';

export interface Call {
  readonly job: keyof Jobs;
  readonly method: string;
  readonly args: readonly unknown[];
}

type Remote<Method> = Method extends (...args: infer Args) => infer Result ? (...args: Args) => Promise<Result> : never;

/** One job, with each result as a promise. Its functions need no `this`. */
export type Handle<Job extends keyof Jobs> = { readonly [Name in keyof Jobs[Job]]: Remote<Jobs[Job][Name]> };

export type Handles = { readonly [Job in keyof Jobs]: Handle<Job> };

/** Only a worker loads the jobs, so their names are not known here. With a `then`, the object would pass for a promise. */
function withAnyName(valueOf: (name: string) => unknown): object {
  return new Proxy({}, { get: (_, name) => (typeof name === 'string' && name !== 'then' ? valueOf(name) : undefined) });
}

export function handlesOf(send: (call: Call) => Promise<unknown>): Handles {
  const handleOf = (job: keyof Jobs): object =>
    withAnyName(
      (method) =>
        (...args: unknown[]) =>
          send({ job, method, args }),
    );
  return withAnyName((job) => handleOf(job as keyof Jobs)) as Handles;
}
