/** What earlier runs on a package worked out. It lies in the cache: losing it costs time, and changes no test. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, digest } from '../../common/cache.js';
import { writeWhole } from '../../common/whole-file.js';

/** Raise it when a fact changes its form, or the key of a test gives another input. */
const VERSION = '3';

/** A key holds all that its fact depends on. */
type Key = readonly unknown[];

const nameOf = (key: Key): string => digest([JSON.stringify(key)]);

/** A missing or damaged file counts as empty. */
function factsIn(path: string): Map<string, unknown> {
  try {
    return new Map(JSON.parse(readFileSync(path, 'utf8')) as [string, unknown][]);
  } catch {
    return new Map();
  }
}

export class Memo implements Disposable {
  private readonly path: string;
  private readonly earlier: Map<string, unknown>;
  private readonly used = new Map<string, unknown>();

  constructor(packagePath: string) {
    this.path = join(cacheFolder(), 'generated', digest([VERSION, packagePath]), 'facts.json');
    this.earlier = factsIn(this.path);
  }

  get<Fact>(key: Key): Fact | undefined {
    const name = nameOf(key);
    if (!this.used.has(name) && this.earlier.has(name)) this.used.set(name, this.earlier.get(name));
    return this.used.get(name) as Fact | undefined;
  }

  set<Fact>(key: Key, fact: Fact): Fact {
    this.used.set(nameOf(key), fact);
    return fact;
  }

  async once<Fact>(key: Key, work: () => Fact | Promise<Fact>): Promise<Fact> {
    return this.get<Fact>(key) ?? this.set(key, await work());
  }

  /** Called after a whole run, since one that was cut short has not used all the facts that still hold. */
  forgetUnused(): void {
    this.earlier.clear();
  }

  [Symbol.dispose](): void {
    try {
      writeWhole(this.path, JSON.stringify([...new Map([...this.earlier, ...this.used])]));
    } catch {
      // The next run then works it all out again.
    }
  }
}
