/** What is said about a package's files. One fact gets one line, however many files it is true of. */
import { listInWords } from '../../../problem/text.js';

/** What a remark starts with, such as a path: all before its verb or its colon. It is never a whole clause. */
const SUBJECT = /^(?:(?!, | (?:because|that|which) ).)+?(?=: | (?:is|has|cannot|names) )/;

/** Of the remarks that differ only in their subject, the first stays. `more` words the subjects of the others. */
function folded(remarks: Iterable<string>, more: (subjects: string) => string): string[] {
  const facts = new Map<string, { first: string; others: string[] }>();
  for (const remark of remarks) {
    const subject = SUBJECT.exec(remark)?.[0] ?? '';
    const fact = remark.slice(subject.length);
    if (facts.has(fact)) facts.get(fact)!.others.push(subject.replace(/^The /, 'the '));
    else facts.set(fact, { first: remark, others: [] });
  }
  return [...facts.values()].map(({ first, others }) => first + (others.length > 0 ? more(listInWords(others)) : ''));
}

/** Whole sentences. If one starts with the path of a copied file, that path is replaced by the path of the user's own file. */
export class Remarks extends Set<string> {
  origins: ReadonlyMap<string, string> = new Map();

  override add(remark: string): this {
    return super.add(remark.replace(/^[^\s:,]+/, (path) => this.origins.get(path) ?? path));
  }

  get lines(): string[] {
    return folded(this, (subjects) => ` The same is true of ${subjects}.`);
  }
}

/** Phrases, which a message puts into a sentence of its own. */
export class Obstacles extends Set<string> {
  get phrases(): string[] {
    return folded(this, (subjects) => `, and the same is true of ${subjects}`);
  }
}
