import { setImmediate } from 'node:timers/promises';
import type { Candidate, Page, ShrinkStep } from './shrinking.js';

/** Pages are short, because the rest of a page is wasted once a candidate fails. The time cap lets Ctrl-C and the budget be noticed. */
const PAGE = { candidates: 8, ms: 50 };

/** A step over a lazy list of edits. `apply` gives nothing for one that leads to no candidate. */
export function pagedStep<Edit>(edits: () => Iterable<Edit>, apply: (edit: Edit) => Candidate | undefined): ShrinkStep {
  let cursor: { list: Iterator<Edit>; place: number } | undefined;
  return {
    async page(from): Promise<Page> {
      await setImmediate();
      if (!cursor || cursor.place > from) cursor = { list: edits()[Symbol.iterator](), place: 0 };
      const candidates: Page['candidates'][number][] = [];
      const endsAtMs = performance.now() + PAGE.ms;
      for (let next; !(next = cursor.list.next()).done;) {
        const place = cursor.place++;
        if (place < from) continue;
        const candidate = apply(next.value);
        if (candidate) candidates.push({ ...candidate, place });
        if (candidates.length === PAGE.candidates || performance.now() > endsAtMs)
          return { candidates, next: cursor.place };
      }
      return { candidates };
    },
  };
}
